package org.slotwise.simulator.parts;

import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.Usage;

/** Measures cores and memory as parts of the cluster. */
public final class Gauge {
    private final double millicores;
    private final double memory;
    private final double perMillicore;
    private final double perByte;

    public Gauge(Fleet fleet) {
        millicores = Math.max(1, (double) fleet.millicores());
        memory = fleet.memory() == Limits.NONE ? Double.POSITIVE_INFINITY : Math.max(1, (double) fleet.memory());
        perMillicore = 1 / millicores;
        perByte = 1 / memory;
    }

    /** Hadoop goes by memory unless the policy is DRF. Cores stand in where no memory is known. */
    double of(double heldMillicores, double heldMemory, JobQueue.@Nullable Policy policy) {
        double byMemory = heldMemory * perByte;
        return policy == JobQueue.Policy.DRF || byMemory == 0
                ? Math.max(byMemory, heldMillicores * perMillicore)
                : byMemory;
    }

    public double held(Usage usage, JobQueue.@Nullable Policy policy) {
        return of((double) usage.millicores(), (double) usage.memory(), policy);
    }

    double demand(Usage usage, JobQueue.@Nullable Policy policy) {
        return of(
                (double) usage.millicores() + usage.waitingMillicores(),
                (double) usage.memory() + usage.waitingMemory(),
                policy);
    }

    double task(StageRun stage, JobQueue.@Nullable Policy policy) {
        return of((double) stage.millicores(), (double) stage.memory(), policy);
    }

    /** A minimum as one number, in the measure that the pool's own tasks are taken in. */
    double minimum(Pool pool, JobQueue.@Nullable Policy policy) {
        JobQueue.Portion ofCores = pool.rules().min().cores();
        JobQueue.Portion ofMemory = pool.rules().min().memory();
        boolean knowsMemory = memory < Double.POSITIVE_INFINITY && pool.memory() + pool.waitingMemory() > 0;
        return of(
                ofCores == null ? 0 : ofCores.of(millicores),
                ofMemory == null || !knowsMemory ? 0 : ofMemory.of(memory),
                policy);
    }

    /** Whether one more task would take the pool past its maximum. */
    boolean exceeds(Pool pool, StageRun stage) {
        JobQueue.Portion ofCores = pool.rules().max().cores();
        JobQueue.Portion ofMemory = pool.rules().max().memory();
        return (ofCores != null && pool.millicores() + stage.millicores() > ofCores.of(millicores) + 1e-6)
                || (ofMemory != null && pool.memory() + stage.memory() > ofMemory.of(memory) + 0.5);
    }
}
