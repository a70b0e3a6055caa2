package org.slotwise.model.workflow;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;

/**
 * Runs one task at a time.
 *
 * @param kind processors of one kind take the same time for every task; kinds count from 0
 * @param node transfers within a node take no time; nodes count from 0
 * @param rack transfers between racks take an edge's remote delay
 */
public record Processor(String name, int kind, int node, int rack) {
    /** So many of one kind, each a node of its own, in one rack. */
    public static List<Processor> identical(int count) {
        return separate(count, processor -> 0);
    }

    /** So many, each a kind and a node of its own, in one rack. */
    public static List<Processor> unrelated(int count) {
        return separate(count, processor -> processor);
    }

    private static List<Processor> separate(int count, IntUnaryOperator kind) {
        return IntStream.range(0, Limits.nodes(count))
                .mapToObj(p -> new Processor("processor " + p, kind.applyAsInt(p), p, 0))
                .toList();
    }
}
