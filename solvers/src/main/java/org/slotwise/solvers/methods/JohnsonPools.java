package org.slotwise.solvers.methods;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Buckets;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.Simulation;
import org.slotwise.simulator.engine.StageProfile;
import org.slotwise.simulator.engine.StageRun;

/**
 * Jobs in one or two pools, each with its own nodes and in its own order from a two-stage flow shop (Verma, Cherkasova and
 * Campbell, 2013). A job's first time is that of its root stages on the pool's slots, and its second that of all others.
 */
final class JohnsonPools {
    /** The splits that are tried take about so many simulated tasks in all. */
    private static final int SIMULATED_TASKS = 800_000;

    private static final int MOST_SPLITS = 12;

    private final Instance instance;

    /** The jobs and the nodes of the second pool. */
    private final BitSet jobs;

    private final BitSet nodes;
    private final int[] position;

    private JohnsonPools(Instance instance, List<StageProfile> profiles, Inner inner, BitSet jobs, BitSet nodes) {
        this.instance = instance;
        this.jobs = jobs;
        this.nodes = nodes;
        position = new int[instance.jobs().count()];
        double second = (double) nodes.cardinality() / instance.fleet().nodeCount();
        order(IntStream.range(0, position.length).filter(job -> !jobs.get(job)).toArray(), 1 - second, profiles, inner);
        order(jobs.stream().toArray(), second, profiles, inner);
    }

    private void order(int[] members, double part, List<StageProfile> profiles, Inner inner) {
        Workload workload = instance.workload();
        long[] times = new long[2 * members.length];
        for (int i = 0; i < members.length; i++) {
            for (int stage = workload.firstStage(members[i]); stage < workload.firstStage(members[i] + 1); stage++) {
                StageProfile profile = profiles.get(stage);
                boolean root =
                        workload.parents(stage).length == 0 || workload.jobOf(workload.parents(stage)[0]) != members[i];
                times[2 * i + (root ? 0 : 1)] +=
                        Math.round(profile.mean() * Math.ceil(profile.tasks() / Math.max(1, profile.slots() * part)));
            }
        }
        if (members.length > 0) {
            Labels names = new Labels(
                    "job",
                    Arrays.stream(members)
                            .mapToObj(instance.jobs().names()::get)
                            .toList());
            inner.solve(new FlowShopProblem(Scaled.of(times), 2, names), members.length)
                    .ifPresent(solved -> IntStream.range(0, members.length)
                            .forEach(i -> position[members[solved.order().getInt(i)]] = i));
        }
    }

    static JohnsonPools whole(Instance instance, Inner inner) {
        return new JohnsonPools(instance, StageProfile.all(instance), inner, new BitSet(), new BitSet());
    }

    /** For each split of the jobs by their number of tasks, it bisects the nodes until the pools end together, and keeps the best run. */
    static JohnsonPools balanced(Instance instance, Inner inner) {
        List<StageProfile> profiles = StageProfile.all(instance);
        Workload workload = instance.workload();
        int count = instance.jobs().count();
        int fleet = instance.fleet().nodeCount();
        int[] bySize = Buckets.sorted(count, job -> workload.firstTaskOfJob(job + 1) - workload.firstTaskOfJob(job));
        int runs = SIMULATED_TASKS
                / Math.max(1, workload.taskCount())
                / (Integer.SIZE - Integer.numberOfLeadingZeros(fleet));
        int splits = Math.min(count - 1, Math.min(MOST_SPLITS, Math.max(1, runs)));
        JohnsonPools best = whole(instance, inner);
        long least = Arrays.stream(best.poolEnds(inner)).max().orElseThrow();
        for (int split = 1; split <= splits; split++) {
            BitSet small = new BitSet();
            Arrays.stream(bySize).limit((long) split * count / (splits + 1)).forEach(small::set);
            for (int low = 1, high = fleet - 1; low <= high && !inner.isInterrupted(); ) {
                int taken = (low + high) / 2;
                // Every kind of server is shared out alike.
                BitSet own = new BitSet();
                IntStream.range(0, taken).forEach(i -> own.set((int) ((long) i * fleet / taken)));
                JohnsonPools pools = new JohnsonPools(instance, profiles, inner, small, own);
                long[] ends = pools.poolEnds(inner);
                best = Math.max(ends[0], ends[1]) < least ? pools : best;
                least = Math.min(least, Math.max(ends[0], ends[1]));
                low = ends[1] > ends[0] ? taken + 1 : low;
                high = ends[1] > ends[0] ? high : taken - 1;
            }
        }
        return best;
    }

    private long[] poolEnds(Inner inner) {
        if (!(Simulation.run(
                        instance,
                        control -> apply(new Parts(control), control),
                        Disturbances.NONE,
                        0,
                        inner::isInterrupted)
                instanceof Simulation.Done done)) {
            return new long[] {Limits.NONE, Limits.NONE};
        }
        long[] ofJobs = done.plan().jobEnds();
        long[] ends = new long[2];
        IntStream.range(0, ofJobs.length)
                .forEach(job -> ends[jobs.get(job) ? 1 : 0] = Math.max(ends[jobs.get(job) ? 1 : 0], ofJobs[job]));
        return ends;
    }

    /** A stage that no node of its pool allows may use the other's. */
    Parts apply(Parts parts, Control control) {
        parts.order(job -> position[job.number()]);
        if (nodes.isEmpty()) {
            return parts;
        }
        BitSet others = new BitSet();
        others.set(0, control.fleet().nodeCount());
        others.andNot(nodes);
        Function<StageRun, BitSet> own = stage -> jobs.get(stage.job().number()) ? nodes : others;
        Map<StageRun, Boolean> hasHome = new HashMap<>();
        Predicate<StageRun> roams = stage -> control.root().running() == 0
                || !hasHome.computeIfAbsent(
                        stage, key -> own.apply(stage).stream().anyMatch(stage::allows));
        Placement anywhere = Parts.closest(control, Fleet.NO_TIER);
        return parts.placement(stage -> control.rooms()
                                .anyWithRoom(
                                        stage, own.apply(stage), node -> control.start(stage.closestTask(node), node))
                        || (roams.test(stage) && anywhere.place(stage)))
                .share(new Share() {
                    @Override
                    public Pool poolOf(JobRun job, Pool root) {
                        return root.child(jobs.get(job.number()) ? "small" : "large");
                    }

                    @Override
                    public @Nullable String limit(Pool pool, StageRun stage) {
                        return pool.parent() == null
                                        || roams.test(stage)
                                        || control.rooms().anyWithRoom(stage, own.apply(stage), node -> true)
                                ? null
                                : "the nodes";
                    }
                });
    }
}
