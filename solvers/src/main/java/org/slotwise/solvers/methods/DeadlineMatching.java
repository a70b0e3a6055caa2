package org.slotwise.solvers.methods;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;

/**
 * BGMRS (Chen and others): tasks go to slots for the least time in all, but never to one that would miss the stage's part of
 * the deadline while a busy group of nodes could still keep it. Busy nodes are judged by their groups, for scale.
 */
final class DeadlineMatching implements Placement {
    private final Control control;
    private final Forecast forecast;
    private final Inner inner;

    DeadlineMatching(Control control, Forecast forecast, Inner inner) {
        this.control = control;
        this.forecast = forecast;
        this.inner = inner;
    }

    @Override
    public boolean place(StageRun stage) {
        Instance instance = forecast.instance();
        long left = forecast.due(stage) - control.now();
        IntPredicate canKeep = task -> Arrays.stream(instance.eligibility().groups(stage.number()))
                .anyMatch(group -> forecast.time(task, instance.fleet().firstNode(group)) <= left);
        Wave wave = new Wave(control, stage).add(stage, task -> true);
        return wave.start(
                        inner,
                        (task, node) -> forecast.time(task, node) > left && canKeep.test(task)
                                ? Limits.NONE
                                : forecast.time(task, node))
                || (control.root().running() == 0 && wave.start(inner, forecast::time));
    }
}
