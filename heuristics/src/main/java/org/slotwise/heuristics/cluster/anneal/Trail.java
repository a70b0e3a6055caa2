package org.slotwise.heuristics.cluster.anneal;

import java.util.Arrays;

/** The numbers that a move has touched, each once, in order. Clearing it takes no time. */
final class Trail {
    private final int[] stamps;
    private int[] items = new int[16];
    private int size;
    private int stamp = 1;

    Trail(int capacity) {
        stamps = new int[capacity];
    }

    /** Returns whether the item is new. */
    boolean add(int item) {
        if (stamps[item] == stamp) {
            return false;
        }
        stamps[item] = stamp;
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
        return true;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return items[index];
    }

    void clear() {
        size = 0;
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }
}
