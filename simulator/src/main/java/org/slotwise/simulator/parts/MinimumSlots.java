package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.TaskRun;

/** The fewest slots with which each job meets its deadline, by its {@link JobBounds}. As a share, it is each job's quota. */
public final class MinimumSlots implements Share {
    private record Need(int slots, long at) {}

    private final Control control;
    private final long heartbeat;
    private final Int2ObjectMap<Need> needs = new Int2ObjectOpenHashMap<>();

    public MinimumSlots(Control control) {
        this.control = control;
        heartbeat = Math.max(1, control.settings().millis(Setting.HEARTBEAT));
    }

    /** For its first unfinished stage; 0 without a deadline. It is worked out at most once a heartbeat. */
    public int of(JobRun job) {
        if (job.deadline() == Limits.NONE) {
            return 0;
        }
        Need need = needs.get(job.number());
        if (need == null || control.now() - need.at() >= heartbeat) {
            need = new Need(job.slotsForDeadline(control.now()), control.now());
            needs.put(job.number(), need);
        }
        return need.slots();
    }

    @Override
    public int quota(JobRun job) {
        return job.deadline() == Limits.NONE ? Integer.MAX_VALUE : of(job);
    }

    @Override
    public void ended(TaskRun attempt) {
        if (attempt.stage().finished() == attempt.stage().tasks()) {
            needs.remove(attempt.stage().job().number());
        }
    }
}
