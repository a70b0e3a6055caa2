package org.slotwise.heuristics.workflow;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import org.slotwise.model.Limits;

/**
 * The idle gaps of every processor, each as a treap by start in which a gap knows the longest one below it. Finding the
 * first gap that holds a task takes O(log n), however many short ones come before it.
 */
final class Gaps {
    static final long NONE = Limits.NONE;

    /** Gap 0 stands for no gap. */
    private final long[] from;

    private final long[] to;
    private final long[] longest;
    private final int[] left;
    private final int[] right;
    private final int[] roots;
    private final long[] lastEnd;
    private int count;

    Gaps(int tasks, int processors) {
        from = new long[tasks + 1];
        to = new long[from.length];
        longest = new long[from.length];
        left = new int[from.length];
        right = new int[from.length];
        roots = new int[processors];
        lastEnd = new long[processors];
    }

    void clear() {
        count = 0;
        Arrays.fill(roots, 0);
        Arrays.fill(lastEnd, 0);
    }

    /** The first start in a gap, from {@code ready} on and before {@code before}, for a duration above 0; or {@link #NONE}. */
    long earliest(int processor, long ready, long duration, long before) {
        return ready + duration > lastEnd[processor] ? NONE : earliestBelow(roots[processor], ready, duration, before);
    }

    private long earliestBelow(int top, long ready, long duration, long before) {
        for (int gap = top; longest[gap] >= duration; gap = right[gap]) {
            if (to[gap] >= ready + duration) {
                long sooner = from[gap] <= ready ? NONE : earliestBelow(left[gap], ready, duration, before);
                if (sooner != NONE || from[gap] >= before) {
                    return sooner;
                }
                if (to[gap] - from[gap] >= duration) {
                    return Math.max(ready, from[gap]);
                }
            }
        }
        return NONE;
    }

    void add(int processor, long start, long end) {
        if (start < end) {
            count++;
            from[count] = start;
            to[count] = end;
            longest[count] = end - start;
            left[count] = 0;
            right[count] = 0;
            roots[processor] = insert(roots[processor], count);
            lastEnd[processor] = Math.max(lastEnd[processor], end);
        }
    }

    /** Takes that time out of the gap that holds it. */
    void fill(int processor, long start, long end) {
        add(processor, end, shorten(roots[processor], start, end));
    }

    /** Returns the end of what is left behind the run and still needs a gap of its own. */
    private long shorten(int gap, long start, long end) {
        long rest;
        if (start < from[gap] || start >= to[gap]) {
            rest = shorten(start < from[gap] ? left[gap] : right[gap], start, end);
        } else if (start == from[gap]) {
            from[gap] = end;
            rest = end;
        } else {
            rest = to[gap];
            to[gap] = start;
        }
        measure(gap);
        return rest;
    }

    private int insert(int top, int gap) {
        if (top == 0) {
            return gap;
        }
        int[] near = from[gap] < from[top] ? left : right;
        int[] far = from[gap] < from[top] ? right : left;
        int child = insert(near[top], gap);
        boolean rises = HashCommon.murmurHash3(child) > HashCommon.murmurHash3(top);
        near[top] = rises ? far[child] : child;
        measure(top);
        if (rises) {
            far[child] = top;
            measure(child);
        }
        return rises ? child : top;
    }

    private void measure(int gap) {
        longest[gap] = Math.max(to[gap] - from[gap], Math.max(longest[left[gap]], longest[right[gap]]));
    }
}
