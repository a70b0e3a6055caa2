package org.slotwise.simulator.resources;

import java.util.function.ToDoubleFunction;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.Terms;

/** What a whole job spends its time on, in milliseconds on one slot. */
public record Appetite(double compute, double disk, double shuffle, double maps) {
    public static Appetite of(JobRun job) {
        ToDoubleFunction<ToDoubleFunction<StageRun>> sum = term -> job.stages().stream()
                .mapToDouble(stage -> stage.tasks() * term.applyAsDouble(stage))
                .sum();
        return new Appetite(
                sum.applyAsDouble(stage -> stage.typical().compute()),
                sum.applyAsDouble(stage -> stage.typical().disk()),
                sum.applyAsDouble(stage -> stage.typical().shuffle()),
                sum.applyAsDouble(
                        stage -> stage.isReduce() ? 0 : stage.typical().total()));
    }

    boolean isCpuBound() {
        return new Terms(compute, disk, shuffle).isCpuBound();
    }
}
