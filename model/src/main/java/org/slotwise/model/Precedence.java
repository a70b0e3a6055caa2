package org.slotwise.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Orders things that must follow one another. */
public final class Precedence {
    private static final int FINISHED = Integer.MAX_VALUE;

    private Precedence() {}

    /**
     * All indices, each after its parents and otherwise as given, in O(vertices + edges).
     *
     * @throws InputException with the cycle, if there is one
     */
    public static int[] order(int[][] parents, IntFunction<String> name) {
        IntArrayList order = new IntArrayList(parents.length);
        IntArrayList path = new IntArrayList();
        // 0 before the first visit, then one more than the parents visited, then FINISHED.
        int[] visits = new int[parents.length];
        for (int root = 0; root < parents.length; root++) {
            if (visits[root] == 0) {
                path.push(root);
            }
            while (!path.isEmpty()) {
                int top = path.topInt();
                int next = visits[top]++;
                if (next == parents[top].length) {
                    visits[top] = FINISHED;
                    order.add(path.popInt());
                } else if (visits[parents[top][next]] == 0) {
                    path.push(parents[top][next]);
                } else if (visits[parents[top][next]] != FINISHED) {
                    throw cycle(path, parents[top][next], name);
                }
            }
        }
        return order.toIntArray();
    }

    /** The same edges, the other way round. */
    public static int[][] reverse(int[][] edges) {
        int[] counts = new int[edges.length];
        for (int[] targets : edges) {
            for (int target : targets) {
                counts[target]++;
            }
        }
        int[][] reversed = new int[edges.length][];
        Arrays.setAll(reversed, v -> counts[v] == 0 ? IntArrays.EMPTY_ARRAY : new int[counts[v]]);
        for (int from = edges.length - 1; from >= 0; from--) {
            for (int target : edges[from]) {
                reversed[target][--counts[target]] = from;
            }
        }
        return reversed;
    }

    private static InputException cycle(IntArrayList path, int first, IntFunction<String> name) {
        String chain = path.subList(path.indexOf(first), path.size())
                .intStream()
                .mapToObj(name)
                .collect(Collectors.joining(" after "));
        return new InputException(
                "there is a cycle: " + chain + " after " + name.apply(first) + "; remove one of these dependencies");
    }
}
