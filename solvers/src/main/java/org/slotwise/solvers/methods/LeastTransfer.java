package org.slotwise.solvers.methods;

import org.slotwise.model.Limits;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;

/** OptLTS (Fu and others): the waiting tasks of all stages that need the same go to the free slots for the least transfer in all. */
final class LeastTransfer implements Placement {
    private final Control control;
    private final Forecast forecast;
    private final Inner inner;

    LeastTransfer(Control control, Forecast forecast, Inner inner) {
        this.control = control;
        this.forecast = forecast;
        this.inner = inner;
    }

    @Override
    public boolean place(StageRun stage) {
        Wave wave = new Wave(control, stage).add(stage, task -> true);
        control.jobs().stream()
                .takeWhile(job -> !wave.isFull())
                .flatMap(job -> job.firstReady().stream())
                .filter(other -> other.millicores() == stage.millicores()
                        && other.memory() == stage.memory()
                        && other.kind().equals(stage.kind()))
                .forEach(other -> wave.add(other, task -> true));
        return wave.start(
                inner,
                (task, node) -> forecast.time(task, node) == Limits.NONE ? Limits.NONE : forecast.transfer(task, node));
    }
}
