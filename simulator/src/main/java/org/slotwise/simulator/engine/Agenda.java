package org.slotwise.simulator.engine;

import java.util.PriorityQueue;
import org.slotwise.model.Limits;

/** Actions by their times, and those of one time in the order in which they were given. */
final class Agenda {
    private record Entry(long time, long turn, Runnable action, boolean idle) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return time != other.time ? Long.compare(time, other.time) : Long.compare(turn, other.turn);
        }
    }

    private final PriorityQueue<Entry> entries = new PriorityQueue<>();
    private long turns;
    private int pressing;

    /** An {@code idle} action is one that goes on for ever, and so is no reason to keep a run going. */
    void add(long time, Runnable action, boolean idle) {
        entries.add(new Entry(time, turns++, action, idle));
        pressing += idle ? 0 : 1;
    }

    /** {@link Limits#NONE} if there is none. */
    long firstTime() {
        return entries.isEmpty() ? Limits.NONE : entries.element().time;
    }

    boolean isIdle() {
        return pressing == 0;
    }

    void runFirst() {
        Entry entry = entries.remove();
        pressing -= entry.idle ? 0 : 1;
        entry.action.run();
    }
}
