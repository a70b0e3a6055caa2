package org.slotwise.simulator.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Job;

/** A job that has arrived. */
public final class JobRun extends Usage {
    final int number;
    final StageRun[] stages;

    /** Its stages that have a task waiting, in the order in which they became ready. */
    final List<StageRun> ready = new ArrayList<>(2);

    Pool pool;
    double key;
    boolean admitted;
    int unfinishedStages;

    /** Its place in its pool's heap, or -1. */
    int position = -1;

    /** Whether it has had its turn in this round. */
    boolean passed;

    private final Job spec;
    private final long deadline;
    private final long arrival;
    private final int rank;
    private final double weight;

    JobRun(Instance instance, int number, int rank, long arrival, Pool root) {
        this.number = number;
        this.rank = rank;
        this.arrival = arrival;
        pool = root;
        spec = instance.jobs().spec(number);
        deadline = instance.jobs().deadline(number);
        weight = spec.weight().doubleValue();
        int first = instance.workload().firstStage(number);
        stages = new StageRun[spec.stages().size()];
        Arrays.setAll(stages, i -> new StageRun(instance, first + i, this));
        unfinishedStages = stages.length;
    }

    /** Its number in the instance, for a scheduler that works from a plan. */
    public int number() {
        return number;
    }

    /** How many jobs arrived before it. */
    public int rank() {
        return rank;
    }

    public String name() {
        return spec.name();
    }

    public long arrival() {
        return arrival;
    }

    /** May be {@link Limits#NONE}. */
    public long deadline() {
        return deadline;
    }

    /** Also its priority. */
    public double weight() {
        return weight;
    }

    /** The time between its copies, or else from its arrival to its deadline; may be {@link Limits#NONE}. */
    public long period() {
        return spec.period() != null
                ? spec.period().every()
                : deadline == Limits.NONE ? Limits.NONE : Math.max(0, deadline - arrival);
    }

    public Optional<String> user() {
        return Optional.ofNullable(spec.user());
    }

    public Optional<String> queue() {
        return Optional.ofNullable(spec.queue());
    }

    /** The tier that its tasks must use. */
    public Optional<String> tag() {
        return Optional.ofNullable(spec.storage());
    }

    public Pool pool() {
        return pool;
    }

    /** Each after those that it follows. */
    public List<StageRun> stages() {
        return Collections.unmodifiableList(Arrays.asList(stages));
    }

    /** The first of its stages that has a task waiting. */
    public Optional<StageRun> firstReady() {
        return waiting() == 0
                ? Optional.empty()
                : Arrays.stream(stages).filter(stage -> stage.waiting() > 0).findFirst();
    }

    boolean precedes(JobRun other) {
        return key != other.key ? key < other.key : rank < other.rank;
    }
}
