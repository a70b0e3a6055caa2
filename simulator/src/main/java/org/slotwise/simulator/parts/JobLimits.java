package org.slotwise.simulator.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Admission;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Pool;

/** Holds a job back while its user, or any pool above it, runs as many jobs as it may. */
public final class JobLimits implements Admission {
    private static final class Gate {
        private final int most;
        private final PriorityQueue<JobRun> held = new PriorityQueue<>(Comparator.comparingInt(JobRun::rank));
        private int running;

        Gate(int most) {
            this.most = most;
        }
    }

    private final Control control;
    private final int ofUser;
    private final Map<Pool, Gate> pools = new HashMap<>();
    private final Map<String, Gate> users = new HashMap<>();

    public JobLimits(Control control) {
        this.control = control;
        ofUser = (int) control.settings().get(Setting.USER_JOBS);
    }

    private List<Gate> gates(JobRun job) {
        List<Gate> gates = new ArrayList<>();
        if (ofUser > 0) {
            gates.add(users.computeIfAbsent(job.user().orElse(""), user -> new Gate(ofUser)));
        }
        for (Pool pool = job.pool(); pool != null; pool = pool.parent()) {
            if (pool.rules().jobs() < Integer.MAX_VALUE) {
                gates.add(pools.computeIfAbsent(
                        pool, limited -> new Gate(limited.rules().jobs())));
            }
        }
        return gates;
    }

    @Override
    public void decide(JobRun job) {
        List<Gate> gates = gates(job);
        for (Gate gate : gates) {
            if (gate.running >= gate.most) {
                gate.held.add(job);
                return;
            }
        }
        gates.forEach(gate -> gate.running++);
        control.admit(job);
    }

    @Override
    public void finished(JobRun job) {
        List<Gate> gates = gates(job);
        gates.forEach(gate -> gate.running--);
        for (Gate gate : gates) {
            while (gate.running < gate.most && !gate.held.isEmpty()) {
                decide(gate.held.remove());
            }
        }
    }
}
