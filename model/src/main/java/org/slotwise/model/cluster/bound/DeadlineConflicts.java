package org.slotwise.model.cluster.bound;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.Safely;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.instance.Workload;

/** Proves that deadlines cannot be met: by a critical path, or by a window with more work than a bottleneck can do. */
public final class DeadlineConflicts {
    /** Stages visited, in all, while shrinking a conflict. */
    private static final long SHRINKING_WORK = 500_000;

    private final Analysis analysis;
    private final Workload workload;
    private final JobGraph jobs;
    private final Paths paths;

    public DeadlineConflicts(Analysis analysis) {
        this.analysis = analysis;
        workload = analysis.instance().workload();
        jobs = workload.jobs();
        paths = analysis.paths();
    }

    /** The smallest conflict found among all deadlines. */
    public Optional<Conflict> find() {
        AtomicLong tries = new AtomicLong(SHRINKING_WORK / Math.max(1, workload.stageCount()));
        return among(withDeadlines(jobs)).map(found -> found.shrink(this::among, () -> tries.getAndDecrement() > 0));
    }

    public static List<Integer> withDeadlines(JobGraph jobs) {
        return IntStream.range(0, jobs.count())
                .filter(job -> jobs.deadline(job) != Limits.NONE)
                .boxed()
                .toList();
    }

    private Optional<Conflict> among(List<Integer> due) {
        for (int job : due) {
            if (jobs.lateness(job, paths.jobEnd(job)) > 0) {
                return Optional.of(new Conflict(List.of(job), alone(job)));
            }
        }
        Windows windows = new Windows(due);
        return analysis.bottlenecks().stream()
                .flatMap(bottleneck -> windows.overload(bottleneck).stream())
                .min(Comparator.comparingInt(conflict -> conflict.jobs().size()));
    }

    private String alone(int job) {
        long[] ends = new long[workload.stageCount()];
        Arrays.setAll(ends, stage -> workload.ready(stage, ends) + paths.longest(stage));
        String facts = "it is due at " + Amounts.time(jobs.deadline(job)) + " and, even alone, cannot end before "
                + Amounts.time(paths.jobEnd(job));
        if (workload.jobEnd(job, ends) > jobs.deadline(job)) {
            return facts + ", because of its critical path";
        }
        // The first of the bottlenecks that are about as tight as the tightest has the plainest name.
        ToDoubleFunction<Bottleneck> load = bottleneck -> bottleneck.workOfJob(workload, job);
        double most = analysis.bottlenecks().stream().mapToDouble(load).max().orElse(0);
        return facts + ", for want of "
                + analysis.bottlenecks().stream()
                        .filter(bottleneck -> load.applyAsDouble(bottleneck) >= 0.99 * most)
                        .map(Bottleneck::name)
                        .findFirst()
                        .orElse("cores");
    }

    /** When each stage must end for the given jobs to be on time, and for which job's sake. */
    private final class Windows {
        private final long[] heads = new long[workload.stageCount()];
        private final long[] dues = new long[heads.length];
        private final int[] owners = new int[heads.length];

        Windows(List<Integer> due) {
            Arrays.setAll(heads, paths::head);
            Arrays.setAll(owners, workload::jobOf);
            Arrays.fill(dues, Limits.NONE);
            due.forEach(job ->
                    Arrays.fill(dues, workload.firstStage(job), workload.firstStage(job + 1), jobs.deadline(job)));
            for (int stage = dues.length - 1; stage >= 0; stage--) {
                for (int child : workload.children(stage)) {
                    long latest = dues[child]
                            - paths.span(child)
                            - workload.spec(child).delay();
                    if (dues[child] != Limits.NONE && latest < dues[stage]) {
                        dues[stage] = latest;
                        owners[stage] = owners[child];
                    }
                }
            }
        }

        /** Earliest deadline first is late only if some window is overloaded, and shows where that window ends. */
        Optional<Conflict> overload(Bottleneck bottleneck) {
            double[] sizes = IntStream.range(0, dues.length)
                    .mapToDouble(s -> Safely.lower(bottleneck.work(s)))
                    .toArray();
            int[] stages = IntStream.range(0, dues.length)
                    .filter(s -> dues[s] != Limits.NONE && sizes[s] > 0)
                    .toArray();
            FluidMachine machine = new FluidMachine(stages, heads, sizes, (stage, left) -> (double) dues[stage]);
            OptionalLong end = Arrays.stream(stages)
                    .filter(s -> machine.end(s) > dues[s])
                    .mapToLong(s -> dues[s])
                    .min();
            if (end.isEmpty()) {
                return Optional.empty();
            }
            int[] inside = Arrays.stream(stages)
                    .filter(stage -> dues[stage] <= end.getAsLong())
                    .toArray();
            IntArrays.stableSort(inside, (a, b) -> Long.compare(heads[b], heads[a]));
            double work = 0;
            for (int i = 0; i < inside.length; i++) {
                work += sizes[inside[i]];
                long from = heads[inside[i]];
                if (work > end.getAsLong() - from && (i + 1 == inside.length || heads[inside[i + 1]] < from)) {
                    return Optional.of(fewest(Arrays.copyOf(inside, i + 1), sizes, from, end.getAsLong(), bottleneck));
                }
            }
            return Optional.empty();
        }

        private Conflict fewest(int[] stages, double[] sizes, long from, long to, Bottleneck bottleneck) {
            double[] byOwner = new double[jobs.count()];
            for (int stage : stages) {
                byOwner[owners[stage]] += sizes[stage];
            }
            List<Integer> chosen = new ArrayList<>();
            double work = 0;
            for (int job : Buckets.sorted(byOwner.length, owner -> -byOwner[owner])) {
                if (byOwner[job] > 0 && (chosen.isEmpty() || work <= to - from)) {
                    chosen.add(job);
                    work += byOwner[job];
                }
            }
            return new Conflict(
                    chosen,
                    "between " + Amounts.time(from) + " and " + Amounts.time(to) + " they need all " + bottleneck.name()
                            + " for " + Amounts.time((long) Math.ceil(work)));
        }
    }
}
