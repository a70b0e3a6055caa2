package org.slotwise.instances.formal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Tokens;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.Vectors;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.WorkflowProblem;

/** The formats of the public benchmark sets. The best values that some of them carry are passed over. */
public final class PublicForms {
    private static final List<String> COMPUTER = List.of("cpupower", "memory", "networkbandwidth");

    private static final int BRAUN_TASKS = 512;
    private static final int BRAUN_PROCESSORS = 16;

    private PublicForms() {}

    /** The side, then the costs row by row. */
    public static MatchingProblem orlibAssign(Tokens in) {
        int side = in.count("the number of rows");
        return MatchingProblem.dense(in.numbers((long) side * side, "a cost"), side);
    }

    /** A line with the count and the capacity, a profit and a weight for each item, and perhaps a solution. */
    public static KnapsackProblem pisinger(Tokens in) {
        int items = Limits.items(in.count("the number of items"));
        if (in.isLineOver()) {
            throw new InputException("the capacity is missing after the number of items; put both on the first line");
        }
        Scaled capacity = in.numbers(1, "the capacity");
        Scaled.Builder profits = Scaled.builder();
        Scaled.Builder weights = Scaled.builder();
        for (int i = 0; i < items; i++) {
            profits.add(in.decimal("a profit"));
            weights.add(in.decimal("a weight"));
        }
        if (in.hasNext()
                && Arrays.stream(in.numbers(items, "the solution").array()).anyMatch(mark -> mark != 0 && mark != 1)) {
            throw new InputException("more items follow than the first line counts; correct the count");
        }
        return KnapsackProblem.of(profits.build(), weights.build(), capacity);
    }

    /** A count of instances; then for each: items, dimensions, a best value, profits, sizes by dimension, capacities. */
    public static List<Named<KnapsackProblem>> orlibMknap(Tokens in) {
        return several(in, index -> {
            int items = Limits.items(in.count("the number of items"));
            int dimensions = in.count("the number of dimensions");
            in.decimal("the best value");
            Scaled profits = in.numbers(items, "a profit");
            Scaled byDimension = in.numbers((long) items * dimensions, "a size");
            Scaled byItem = transposed(byDimension, dimensions);
            return new Named<>(
                    Integer.toString(index), KnapsackProblem.of(profits, byItem, in.numbers(dimensions, "a capacity")));
        });
    }

    /** The number of items on a line of its own, the capacity, the sizes. */
    public static PackingProblem bpp(Tokens in) {
        int items = Limits.items(in.count("the number of items"));
        Scaled capacity = in.numbers(1, "the capacity");
        return PackingProblem.of(in.numbers(items, "a size"), capacity);
    }

    /** A count of instances; then for each: a name, the capacity, the number of items, a best value, the sizes. */
    public static List<Named<PackingProblem>> orlibBinpack(Tokens in) {
        return several(in, index -> {
            String name = in.word("an instance's name");
            Scaled capacity = in.numbers(1, "the capacity");
            int items = Limits.items(in.count("the number of items"));
            in.decimal("the best value");
            return new Named<>(name, PackingProblem.of(in.numbers(items, "a size"), capacity));
        });
    }

    /** The dimensions, the capacities, the number of kinds; then for each its sizes and its demand. */
    public static PackingProblem vbp(Tokens in) {
        int dimensions = in.count("the number of dimensions");
        Scaled capacity = in.numbers(dimensions, "a capacity");
        Scaled.Builder sizes = Scaled.builder();
        IntArrayList demands = new IntArrayList();
        for (int kinds = Limits.items(in.count("the number of items")); kinds > 0; kinds--) {
            for (int d = 0; d < dimensions; d++) {
                sizes.add(in.decimal("a size"));
            }
            demands.add(in.count("a demand"));
        }
        return PackingProblem.of(
                new Vectors(sizes.build(), dimensions, Labels.numbered("item")).repeated(demands.toIntArray()),
                capacity);
    }

    /** Each computer is a type of bin with a supply of 1. */
    public static PackingProblem cloudBalancing(Cursor cursor) {
        Scaled.Builder capacities = Scaled.builder();
        Scaled.Builder costs = Scaled.builder();
        Scaled.Builder sizes = Scaled.builder();
        List<String> required = COMPUTER.stream().map(key -> "required" + key).toList();
        new Fields<Boolean>()
                .on(
                        "computerlist",
                        (none, in) -> in.items(() -> {
                            List<BigDecimal> computer = numbers(
                                    in,
                                    Stream.concat(COMPUTER.stream(), Stream.of("cost"))
                                            .toList());
                            computer.subList(0, COMPUTER.size()).forEach(capacities::add);
                            costs.add(computer.get(COMPUTER.size()));
                        }))
                .on(
                        "processlist",
                        (none, in) -> in.items(() -> numbers(in, required).forEach(sizes::add)))
                .ignoringOthers()
                .read(cursor, true);
        return new PackingProblem(
                new Vectors(sizes.build(), COMPUTER.size(), Labels.numbered("process")),
                new Vectors(capacities.build(), COMPUTER.size(), Labels.numbered("computer")),
                costs.build(),
                MatchingProblem.single(costs.size()),
                new Labels("dimension", List.of("CPU power", "memory", "network bandwidth")));
    }

    private static List<BigDecimal> numbers(Cursor in, List<String> keys) {
        Map<String, BigDecimal> found = Fields.ofValues(Units::decimal, keys.toArray(String[]::new))
                .ignoringOthers()
                .read(in, new HashMap<>());
        return keys.stream().map(key -> Fields.required(found.get(key), key)).toList();
    }

    private static <P> List<Named<P>> several(Tokens in, IntFunction<Named<P>> instance) {
        int count = (int) Limits.positive(in.count("the number of instances"), "the number of instances");
        List<Named<P>> instances = new ArrayList<>();
        while (instances.size() < count) {
            instances.add(instance.apply(instances.size()));
        }
        return instances;
    }

    /** One instance in a file of several. */
    public record Named<P>(String name, P problem) {}

    /** For each instance a line with jobs, stages and perhaps more, then a row for each stage. Lines of words are passed over. */
    public static List<Named<FlowShopProblem>> taillard(Tokens in) {
        List<Named<FlowShopProblem>> instances = new ArrayList<>();
        do {
            in.skipLinesOfWords();
            int jobs = Limits.items(in.count("the number of jobs"));
            if (in.isLineOver()) {
                throw new InputException(
                        "the number of stages is missing after the number of jobs; put both on one line");
            }
            int stages = in.count("the number of stages");
            for (int extra = 0; extra < 3 && !in.isLineOver(); extra++) { // A 0 after the counts marks an ETC file.
                Limits.positive(in.decimal("the seed or a bound").signum(), "the seed or bound in the header");
            }
            in.skipLinesOfWords();
            Scaled byStage = in.numbers((long) jobs * stages, "a time");
            if (!in.isLineOver()) {
                throw new InputException("the row has more times than the header counts; correct the count");
            }
            instances.add(new Named<>(
                    Integer.toString(instances.size()), FlowShopProblem.of(transposed(byStage, stages), stages)));
        } while (in.hasNext());
        return instances;
    }

    /** A line with tasks, processors and 0, then the times task by task. Without that line, the 512 by 16 of Braun's own files. */
    public static WorkflowProblem etc(Tokens in) {
        BigDecimal first = in.decimal("the number of tasks");
        if (in.isLineOver()) {
            Scaled.Builder times = Scaled.builder().add(first);
            while (times.size() < BRAUN_TASKS * BRAUN_PROCESSORS) {
                times.add(in.decimal("a time (without a header, there must be 512 by 16)"));
            }
            return WorkflowProblem.etc(times.build(), BRAUN_PROCESSORS);
        }
        int tasks = Limits.tasks(Units.count(first.toPlainString()));
        int processors = in.count("the number of processors");
        if (in.isLineOver() || in.count("the header's 0") != 0) {
            throw new InputException("the header must be the tasks, the processors and 0; write it like 512 16 0");
        }
        return WorkflowProblem.etc(in.numbers((long) tasks * processors, "a time"), processors);
    }

    private static Scaled transposed(Scaled numbers, int rows) {
        int columns = numbers.size() / Math.max(1, rows);
        return numbers.select(IntStream.range(0, numbers.size()).map(i -> i % rows * columns + i / rows));
    }
}
