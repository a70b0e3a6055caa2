package org.slotwise.simulator.engine;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;

/**
 * The running attempts by their ends. Those that end soon hang on a wheel with a slot for each millisecond, where adding
 * and removing take constant time; the others wait in a heap. A killed one stays until its end comes.
 */
final class Endings {
    private static final int MOST_SLOTS = 1 << 17;

    private final @Nullable TaskRun[] wheel;
    private final BitSet filled = new BitSet();
    private final PriorityQueue<TaskRun> distant =
            new PriorityQueue<>(Comparator.comparingLong(attempt -> attempt.end));

    /** Every attempt on the wheel ends at this time or within one turn after it. */
    private long firstOnWheel = Limits.NONE;

    private int onWheel;

    Endings(int tasks) {
        wheel = new TaskRun[Integer.highestOneBit((int) Math.min(MOST_SLOTS, 64 + 16L * tasks))];
    }

    /** {@link Limits#NONE} if there is none. */
    long firstTime() {
        return distant.isEmpty() ? firstOnWheel : Math.min(firstOnWheel, distant.element().end);
    }

    private int slot(long time) {
        return (int) time & (wheel.length - 1);
    }

    /** It starts now. */
    void add(TaskRun attempt) {
        if (attempt.end - attempt.start() >= wheel.length) {
            distant.add(attempt);
            return;
        }
        int slot = slot(attempt.end);
        attempt.nextToEnd = filled.get(slot) ? wheel[slot] : null;
        wheel[slot] = attempt;
        onWheel++;
        filled.set(slot);
        // It keeps the set from looking for its highest bit each time that one is cleared.
        filled.set(wheel.length);
        firstOnWheel = Math.min(firstOnWheel, attempt.end);
    }

    TaskRun removeFirst() {
        if (firstOnWheel != firstTime()) {
            return distant.remove();
        }
        int slot = slot(firstOnWheel);
        TaskRun first = requireNonNull(wheel[slot]);
        wheel[slot] = first.nextToEnd;
        onWheel--;
        if (first.nextToEnd == null) {
            filled.clear(slot);
            firstOnWheel = onWheel == 0 ? Limits.NONE : firstOnWheel + slot(nextFilled(slot) - slot);
        }
        return first;
    }

    private int nextFilled(int from) {
        int next = filled.nextSetBit(from);
        return next == wheel.length ? filled.nextSetBit(0) : next;
    }
}
