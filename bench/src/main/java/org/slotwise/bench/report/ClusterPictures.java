package org.slotwise.bench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;
import org.slotwise.model.Violation;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.plan.PlanViolation;

/** The charts and the jobs table of a cluster's plan, which may break any rule. */
final class ClusterPictures {
    private static final List<String> LOCALITIES = List.of("on the node", "in the rack", "remote");

    private final Plan plan;
    private final Instance instance;
    private final Fleet fleet;
    private final JobGraph jobs;
    private final long[] ends;
    private final long span;
    private final Ruler ruler;

    ClusterPictures(Plan plan) {
        this.plan = plan;
        span = IntStream.range(0, plan.size()).mapToLong(plan::end).max().orElse(0);
        instance = plan.instance();
        fleet = instance.fleet();
        jobs = instance.jobs();
        ends = plan.jobEnds();
        ruler = Ruler.ofTime(span);
    }

    List<Section> all(List<Violation> violations) {
        List<Section> sections = new ArrayList<>();
        sections.add(Section.wide(
                "Schedule",
                "Each bar is one attempt at a task, on its node."
                        + (jobs.hasDeadlines() ? " Dashed lines are deadlines, red if missed." : ""),
                gantt(violations)));
        sections.addAll(use());
        sections.add(Section.wide("Jobs", "Slack is the time left to the deadline.", table()));
        return sections;
    }

    private Strips gantt(List<Violation> violations) {
        Workload workload = instance.workload();
        List<Strips.Bar> bars = IntStream.range(0, plan.size())
                .mapToObj(attempt -> new Strips.Bar(plan.node(attempt), plan.start(attempt), plan.end(attempt)))
                .toList();
        return new Strips(
                        IntStream.range(0, fleet.nodeCount())
                                .mapToObj(fleet.nodeNames()::get)
                                .toList(),
                        bars,
                        ruler)
                .colouredBy(
                        "job",
                        attempt -> jobs.spec(workload.jobOf(workload.stageOf(plan.task(attempt))))
                                .name())
                .colouredBy("tier", attempt -> tierName(plan.tier(attempt)))
                .colouredBy("locality", this::locality)
                .detailedBy(
                        "stage",
                        attempt -> workload.jobName(workload.stageOf(plan.task(attempt))) + "/"
                                + workload.spec(workload.stageOf(plan.task(attempt)))
                                        .name())
                .detailedBy("task", attempt -> String.valueOf(workload.indexOf(plan.task(attempt))))
                .killed(plan::isKilled)
                .faults(faults(violations))
                .marks(IntStream.range(0, jobs.count())
                        .filter(this::isDue)
                        .mapToObj(job -> new Strips.Mark(
                                jobs.names().get(job),
                                jobs.deadline(job),
                                plan.isRejected(job) || jobs.lateness(job, ends[job]) > 0))
                        .toList());
    }

    private boolean isDue(int job) {
        return jobs.deadline(job) != Limits.NONE;
    }

    private String tierName(int tier) {
        return tier == Fleet.NO_TIER ? "no tier" : fleet.tierNames().get(tier);
    }

    private String locality(int attempt) {
        int task = plan.task(attempt);
        return instance.durations().bestReplica(task, plan.node(attempt)) < 0
                ? "no replicas"
                : LOCALITIES.get(instance.storage().distance(task, plan.node(attempt)));
    }

    private Map<Integer, String> faults(List<Violation> violations) {
        Map<Plan.Attempt, String> byAttempt = new HashMap<>();
        for (Violation violation : violations) {
            if (violation instanceof PlanViolation broken && broken.attempt() != null) {
                byAttempt.merge(broken.attempt(), broken.message(), (one, other) -> one + "\n" + other);
            }
        }
        Map<Integer, String> faults = new TreeMap<>();
        for (int attempt = 0; attempt < plan.size() && !byAttempt.isEmpty(); attempt++) {
            String fault = byAttempt.get(plan.attempt(attempt));
            if (fault != null) {
                faults.put(attempt, fault);
            }
        }
        return faults;
    }

    private List<Section> use() {
        Usage usage = new Usage(plan, span, ruler);
        Plot.Axis time = new Plot.Axis(ruler.name(), Plot.Range.TIMELINE);
        Plot held = new Plot(time, new Plot.Axis("in use (%)", Plot.Range.PERCENT))
                .add("cores", Plot.Style.STEPS, usage.of(Resources.CORES, fleet.millicores(), attempt -> true));
        if (fleet.memory() != Limits.NONE) {
            held.add("memory", Plot.Style.STEPS, usage.of(Resources.MEMORY, fleet.memory(), attempt -> true));
        }
        String title = "Cores and memory";
        String note = "What running tasks hold, of all that the nodes offer them.";
        if (fleet.tierNames().size() == 0) {
            return List.of(Section.wide(title, note, held));
        }
        Plot tiers = new Plot(time, new Plot.Axis("cores (%)", Plot.Range.PERCENT));
        IntStream.range(0, plan.size())
                .map(plan::tier)
                .distinct()
                .boxed()
                .sorted(Comparator.comparing(this::tierName))
                .forEachOrdered(tier -> tiers.add(
                        tierName(tier),
                        Plot.Style.STACKED,
                        usage.of(Resources.CORES, fleet.millicores(), attempt -> plan.tier(attempt) == tier)));
        return List.of(
                Section.half(title, note, held),
                Section.half("Storage tiers", "The busy cores, by the tier that their tasks write to.", tiers));
    }

    private Listing table() {
        Workload workload = instance.workload();
        long[] starts = new long[jobs.count()];
        int[] finished = new int[jobs.count()];
        int[] killed = new int[jobs.count()];
        Arrays.fill(starts, Limits.NONE);
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            int job = workload.jobOf(workload.stageOf(plan.task(attempt)));
            starts[job] = Math.min(starts[job], plan.start(attempt));
            (plan.isKilled(attempt) ? killed : finished)[job]++;
        }
        Listing table = new Listing(
                "job", "tasks", "killed", "release", "start", "end", "response", "deadline", "slack", "outcome");
        for (int job = 0; job < jobs.count(); job++) {
            int tasks = workload.firstTaskOfJob(job + 1) - workload.firstTaskOfJob(job);
            boolean done = !plan.isRejected(job) && finished[job] >= tasks;
            table.add(
                    jobs.names().get(job),
                    tasks,
                    killed[job],
                    Listing.Cell.time(jobs.release(job)),
                    timeIf(starts[job] != Limits.NONE, starts[job]),
                    timeIf(done, ends[job]),
                    timeIf(done, ends[job] - jobs.release(job)),
                    timeIf(isDue(job), jobs.deadline(job)),
                    timeIf(done && isDue(job), jobs.deadline(job) - ends[job]),
                    outcome(job, done));
        }
        return table;
    }

    private static Listing.@Nullable Cell timeIf(boolean known, long millis) {
        return known ? Listing.Cell.time(millis) : null;
    }

    private String outcome(int job, boolean done) {
        if (!done) {
            return plan.isRejected(job) ? "rejected" : "unfinished";
        }
        return !isDue(job) ? "done" : jobs.lateness(job, ends[job]) > 0 ? "late" : "on time";
    }
}
