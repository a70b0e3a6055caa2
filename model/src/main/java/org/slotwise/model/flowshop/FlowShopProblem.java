package org.slotwise.model.flowshop;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.Fault;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Problem;
import org.slotwise.model.Scaled;
import org.slotwise.model.Verdict;

/** Orders jobs that all pass through the same stages, one job a stage at a time, for the earliest last end. */
public final class FlowShopProblem implements Problem<Permutation> {
    public static final String KIND = "flowshop";

    private final Scaled times;
    private final int stages;
    private final Labels jobs;
    private final long total;

    /** The times are given job by job. */
    public FlowShopProblem(Scaled times, int stages, Labels jobs) {
        if (stages < 2 || stages > Limits.DIMENSIONS || times.size() % stages != 0) {
            throw new InputException("a flow shop needs 2 to " + Limits.DIMENSIONS
                    + " stages, and a time on each for every job; this has " + Amounts.count(stages, "stage"));
        }
        this.times = times.nonNegative(cell -> "the time of " + jobs.of(cell / stages) + " on stage " + cell % stages);
        this.stages = stages;
        this.jobs = jobs;
        total = times.requireSum(Arrays.stream(times.array()).reduce(0, Exact::add), "the times");
        Limits.items(jobs());
    }

    public static FlowShopProblem of(Scaled times, int stages) {
        return new FlowShopProblem(times, stages, Labels.numbered("job"));
    }

    public int jobs() {
        return times.size() / stages;
    }

    public int stages() {
        return stages;
    }

    public Labels labels() {
        return jobs;
    }

    public long time(int job, int stage) {
        return times.get(job * stages + stage);
    }

    /** The job's time on the stages from {@code from} to {@code to - 1}. */
    public long time(int job, int from, int to) {
        long sum = 0;
        for (int stage = from; stage < to; stage++) {
            sum += time(job, stage);
        }
        return sum;
    }

    /** The sum of all times. */
    public long total() {
        return total;
    }

    public BigDecimal value(long units) {
        return times.decimal(units);
    }

    /** Moves each stage's last end on by the job. */
    public void append(int job, long[] ends) {
        long end = 0;
        for (int stage = 0; stage < stages; stage++) {
            end = Math.max(end, ends[stage]) + time(job, stage);
            ends[stage] = end;
        }
    }

    public long makespan(int[] order) {
        long[] ends = new long[stages];
        for (int job : order) {
            append(job, ends);
        }
        return ends[stages - 1];
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String objectiveName() {
        return "makespan";
    }

    @Override
    public String describe() {
        return Amounts.count(jobs(), "job") + ", " + Amounts.count(stages, "stage");
    }

    @Override
    public Verdict check(Permutation permutation) {
        List<Fault> faults = new ArrayList<>();
        int[] uses = new int[jobs()];
        permutation
                .order()
                .intStream()
                .filter(job -> Fault.exists(job, uses.length, "job", faults))
                .forEach(job -> uses[job]++);
        for (int job = 0; job < uses.length; job++) {
            if (uses[job] != 1) {
                faults.add(
                        new Fault("completion", jobs.of(job) + " is in the order " + Amounts.count(uses[job], "time")));
            }
        }
        return Verdict.of(
                faults,
                () -> new Verdict.Valid(value(makespan(permutation.order().toIntArray())), null, Map.of()));
    }

    @Override
    public Stream<String> outline(Permutation permutation) {
        return Stream.of("in the order " + jobs.list(permutation.order().intStream()));
    }
}
