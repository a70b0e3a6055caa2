package org.slotwise.solvers.matching;

import org.slotwise.model.Limits;

/** A binary heap of numbers by key, in which a key can be lowered. */
final class Frontier {
    final long[] keys;

    private final int[] heap;
    /** One more than the place in the heap; 0 if absent. */
    private final int[] places;

    private int size;

    Frontier(int capacity) {
        keys = new long[capacity];
        heap = new int[capacity];
        places = new int[capacity];
    }

    /** The least key, or {@link Limits#NONE}. */
    long least() {
        return size == 0 ? Limits.NONE : keys[heap[0]];
    }

    /** Adds the item, or lowers its key. */
    void put(int item, long key) {
        int at = places[item] == 0 ? size++ : places[item] - 1;
        keys[item] = key;
        for (; at > 0 && keys[heap[(at - 1) / 2]] > key; at = (at - 1) / 2) {
            set(at, heap[(at - 1) / 2]);
        }
        set(at, item);
    }

    int take() {
        int top = heap[0];
        int last = heap[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && keys[heap[child + 1]] < keys[heap[child]] ? 1 : 0;
            if (keys[heap[child]] >= keys[last]) {
                break;
            }
            set(at, heap[child]);
            at = child;
        }
        set(at, last);
        places[top] = 0;
        return top;
    }

    void clear() {
        while (size > 0) {
            places[heap[--size]] = 0;
        }
    }

    private void set(int at, int item) {
        heap[at] = item;
        places[item] = at + 1;
    }
}
