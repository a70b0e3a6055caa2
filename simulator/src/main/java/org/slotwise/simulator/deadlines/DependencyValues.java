package org.slotwise.simulator.deadlines;

import java.util.HashMap;
import java.util.Map;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.TwoPasses;

/** IVH. A stage's value is the longest chain of stages that wait for it. Over all workflows, the highest is released first. */
public final class DependencyValues implements JobOrder, Placement {
    private final Map<JobRun, int[]> values = new HashMap<>();
    private final Placement placement;

    public DependencyValues(Control control) {
        Placement closest = Parts.closest(control, Fleet.NO_TIER);
        placement = new TwoPasses(
                control, stage -> of(stage.job())[stage.index()] >= -key(stage.job()) && closest.place(stage), closest);
    }

    private int[] of(JobRun job) {
        return values.computeIfAbsent(job, key -> {
            int[] chains = new int[job.stages().size()];
            for (int i = chains.length - 1; i >= 0; i--) {
                chains[i] = job.stages()
                        .get(i)
                        .followers()
                        .mapToInt(next -> 1 + chains[next.index()])
                        .max()
                        .orElse(0);
            }
            return chains;
        });
    }

    @Override
    public double key(JobRun job) {
        int[] chains = of(job);
        return -job.underWay().stream()
                .filter(stage -> stage.waiting() > 0)
                .mapToInt(stage -> chains[stage.index()])
                .max()
                .orElse(0);
    }

    @Override
    public boolean place(StageRun stage) {
        return placement.place(stage);
    }

    @Override
    public void finished(JobRun job) {
        values.remove(job);
    }
}
