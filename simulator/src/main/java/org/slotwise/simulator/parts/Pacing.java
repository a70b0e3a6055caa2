package org.slotwise.simulator.parts;

import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Control;

/** Spaces out work that looks at every job, so that a long backlog costs no more for each event than a short one. */
public final class Pacing {
    private static final int JOBS_PER_EVENT = 16;

    private long events;
    private long dueAt = Limits.NONE;

    /** Counts an event, and says whether enough have passed to pay for a look at so many jobs. */
    public boolean affords(int jobs) {
        events = (events + 1) * JOBS_PER_EVENT >= jobs ? 0 : events + 1;
        return events == 0;
    }

    /** Counts an event, and runs the look once: after this instant's events if they afford it, and else no later than a review would come. */
    public void call(Control control, int jobs, Runnable look) {
        long time = control.now() + (affords(jobs) ? 0 : control.reviewPause());
        if (time < dueAt) {
            dueAt = time;
            control.at(time, () -> {
                if (dueAt == time) {
                    dueAt = Limits.NONE;
                    look.run();
                }
            });
        }
    }
}
