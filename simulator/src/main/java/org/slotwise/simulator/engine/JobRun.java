package org.slotwise.simulator.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
    boolean rejected;

    /** In its pool's line. */
    final Line.Place place;

    /** Whether it has had its turn in this round. */
    boolean passed;

    private final Job spec;
    private final long deadline;
    private final long arrival;
    private final int rank;
    private final double weight;
    private final int tasks;
    private int tasksLeft;

    /** The stages before the first have finished, and those from the second on have never been ready. */
    private int firstUnfinished;

    private int firstUnreleased;

    /** By stage, the bounds of it and all later ones, before any has started. */
    private JobBounds @Nullable [] untouched;

    JobRun(Instance instance, int number, int rank, long arrival, Pool root) {
        this.number = number;
        this.rank = rank;
        this.arrival = arrival;
        pool = root;
        place = new Line.Place(this);
        spec = instance.jobs().spec(number);
        deadline = instance.jobs().deadline(number);
        weight = spec.weight().doubleValue();
        int first = instance.workload().firstStage(number);
        stages = new StageRun[spec.stages().size()];
        Arrays.setAll(stages, i -> new StageRun(instance, first + i, this));
        tasks = instance.workload().firstTaskOfJob(number + 1)
                - instance.workload().firstTaskOfJob(number);
        tasksLeft = tasks;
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
                : underWay().stream().filter(stage -> stage.waiting() > 0).findFirst();
    }

    /** A run of its stages that holds all with a task waiting or running. Those before it have finished. */
    public List<StageRun> underWay() {
        return stages().subList(firstUnfinished, Math.max(firstUnfinished, firstUnreleased));
    }

    public int tasks() {
        return tasks;
    }

    /** Those that have not finished. */
    public int tasksLeft() {
        return tasksLeft;
    }

    /** Whether it has finished or was rejected. */
    public boolean isOver() {
        return rejected || tasksLeft == 0;
    }

    /** What is left of it, by what its finished tasks took and how long the others have run. */
    public JobBounds left(long now) {
        JobBounds[] later = untouched == null ? sumUntouched() : untouched;
        if (running() == 0 && tasksLeft == tasks) {
            return later[0];
        }
        JobBounds sum = later[firstUnreleased];
        for (int i = firstUnfinished; i < firstUnreleased; i++) {
            sum = stages[i].finished() < stages[i].tasks() ? sum.plus(JobBounds.of(stages[i].left(now))) : sum;
        }
        return sum;
    }

    private JobBounds[] sumUntouched() {
        JobBounds[] sums = new JobBounds[stages.length + 1];
        sums[stages.length] = JobBounds.NOTHING;
        for (int i = stages.length - 1; i >= 0; i--) {
            sums[i] = sums[i + 1].plus(JobBounds.of(stages[i].profile()));
        }
        untouched = sums;
        return sums;
    }

    /** The fewest slots for its first unfinished stage with which it meets its deadline. */
    public int slotsForDeadline(long now) {
        return left(now).slots(stages[firstUnfinished].left(now), (double) (deadline - now));
    }

    void released(StageRun stage) {
        firstUnreleased = Math.max(firstUnreleased, stage.index() + 1);
    }

    void finishTask() {
        tasksLeft--;
        while (firstUnfinished < stages.length - 1
                && stages[firstUnfinished].finished() == stages[firstUnfinished].tasks()) {
            firstUnfinished++;
        }
    }

    /** The kinds of its ready stages, as an {@link Opening} has them. */
    long readyKinds() {
        long kinds = 0;
        for (int i = 0; i < ready.size(); i++) {
            kinds |= requireNonNull(ready.get(i).vacancies).bit;
        }
        return kinds;
    }

    long leastReadyMemory() {
        long least = Limits.NONE;
        for (int i = 0; i < ready.size(); i++) {
            least = Math.min(least, ready.get(i).memory());
        }
        return least;
    }

    boolean precedes(JobRun other) {
        return key != other.key ? key < other.key : rank < other.rank;
    }
}
