package org.slotwise.solvers.methods;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.simulator.engine.Admission;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.Pacing;

/**
 * EFS (Shao and others): a job claims the cores and memory of the fewest slots that meet its deadline. Of the jobs that
 * wait, a knapsack admits those that fit what is unclaimed, the most urgent being worth most. Tasks fill the first nodes,
 * so that the others can stay off.
 */
final class KnapsackAdmission implements Admission, Placement {
    private static final int MOST_ITEMS = 100;
    private static final long TOP_PROFIT = 1_000_000;

    private final Control control;
    private final Inner inner;
    private final Set<JobRun> waiting =
            new TreeSet<>(Comparator.comparingLong(JobRun::deadline).thenComparingInt(JobRun::rank));
    private final Map<JobRun, long[]> claims = new HashMap<>();
    private final long[] whole;
    private final long[] unclaimed;
    private final Pacing pacing = new Pacing();

    KnapsackAdmission(Control control, Inner inner) {
        this.control = control;
        this.inner = inner;
        whole = new long[] {
            control.fleet().millicores(),
            Math.min(Limits.SUM / MOST_ITEMS, control.fleet().memory())
        };
        unclaimed = whole.clone();
    }

    /** Jobs that arrive at one moment are judged together. */
    private void chooseSoon() {
        pacing.call(control, Math.min(waiting.size(), claims.size()), this::choose);
    }

    @Override
    public void decide(JobRun job) {
        waiting.add(job);
        chooseSoon();
    }

    @Override
    public void finished(JobRun job) {
        long[] claim = requireNonNull(claims.remove(job));
        Arrays.setAll(unclaimed, d -> unclaimed[d] + claim[d]);
        chooseSoon();
    }

    /** A job without a deadline claims one slot, and takes what is free. */
    private long[] claim(JobRun job) {
        long slots = job.deadline() == Limits.NONE ? 1 : job.slotsForDeadline(control.now());
        StageRun first = job.stages().get(0);
        return new long[] {
            Math.min(whole[0], Exact.multiply(slots, first.millicores())),
            Math.min(whole[1], Exact.multiply(slots, first.memory()))
        };
    }

    private void choose() {

        List<JobRun> jobs = waiting.stream().limit(MOST_ITEMS).toList();
        if (jobs.isEmpty()) {
            return;
        }
        List<long[]> wanted = jobs.stream().map(this::claim).toList();
        // Urgency is the share of the time left that the job needs.
        long[] profits = jobs.stream()
                .mapToLong(job -> 1
                        + (long) (TOP_PROFIT
                                * Math.min(1000, job.weight())
                                * Math.min(
                                        1,
                                        job.left(control.now()).lower()
                                                / Math.max(1, (double) (job.deadline() - control.now())))))
                .toArray();
        IntList chosen = inner.solve(
                        KnapsackProblem.of(
                                Scaled.of(profits),
                                Scaled.of(wanted.stream()
                                        .flatMapToLong(Arrays::stream)
                                        .toArray()),
                                Scaled.of(unclaimed)),
                        jobs.size())
                .map(Selection::items)
                .filter(items -> !items.isEmpty())
                .orElse(claims.isEmpty() ? IntList.of(0) : IntList.of());
        chosen.forEach(item -> {
            waiting.remove(jobs.get(item));
            claims.put(jobs.get(item), wanted.get(item));
            Arrays.setAll(unclaimed, d -> unclaimed[d] - wanted.get(item)[d]);
            control.admit(jobs.get(item));
        });
        if (chosen.size() == MOST_ITEMS) {
            control.at(control.now(), this::choose);
        }
    }

    @Override
    public boolean place(StageRun stage) {
        return control.rooms().firstWithRoom(stage, node -> control.start(stage.closestTask(node), node));
    }
}
