package org.slotwise.simulator.parts;

import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;

/** Every job has its preferred placements first. The room that is then left is offered again, at the same instant, on looser terms. */
public final class TwoPasses implements Placement {
    private final Control control;
    private final Placement preferred;
    private final Placement fallback;
    private long secondPassAt = -1;
    private boolean isCalled;

    public TwoPasses(Control control, Placement preferred, Placement fallback) {
        this.control = control;
        this.preferred = preferred;
        this.fallback = fallback;
    }

    @Override
    public boolean place(StageRun stage) {
        if (preferred.place(stage)) {
            return true;
        }
        if (secondPassAt == control.now()) {
            return fallback.place(stage);
        }
        if (!isCalled) {
            isCalled = true;
            control.at(control.now(), () -> {
                isCalled = false;
                secondPassAt = control.now();
            });
        }
        return false;
    }
}
