package org.slotwise.simulator.parts;

/** Spaces out work that looks at every job, so that a long backlog costs no more for each event than a short one. */
public final class Pacing {
    private static final int JOBS_PER_EVENT = 16;

    private long events;

    /** Counts an event, and says whether enough have passed to pay for a look at so many jobs. */
    public boolean affords(int jobs) {
        events = (events + 1) * JOBS_PER_EVENT >= jobs ? 0 : events + 1;
        return events == 0;
    }
}
