package org.slotwise.heuristics.cluster.state;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.bound.Analysis;
import org.slotwise.model.cluster.bound.Paths;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Stage;

/** A cluster problem prepared for search. Immutable, and shared by all threads. */
public final class SearchSpace {
    public static final int SHAPES = 8;

    private static final double LEAST_WORTH = 0.05;

    private final ClusterProblem problem;
    private final Analysis analysis;
    private final NodePacking packing;
    private final Scorer scorer;
    private final double[] worth;
    private final double[] perCore;
    private final double[] perByte;
    private final int[] longestFirst;
    private final int[] shape;
    private final long[] latestEnd;
    private final double lanes;
    private final double typicalDuration;

    private record Shape(long millicores, long memory, String kind) {}

    public SearchSpace(ClusterProblem problem, Analysis analysis) {
        this.problem = problem;
        this.analysis = analysis;
        packing = new NodePacking(problem.instance());
        scorer = new Scorer(problem);
        Fleet fleet = problem.instance().fleet();
        Workload workload = problem.instance().workload();
        Paths paths = analysis.paths();
        int groups = fleet.groupCount();
        perCore = IntStream.range(0, groups)
                .mapToDouble(g -> 1.0 / Math.max(1, fleet.group(g).usableMillicores()))
                .toArray();
        perByte = IntStream.range(0, groups)
                .mapToDouble(g -> 1.0 / Math.max(1, fleet.group(g).usableMemory()))
                .toArray();
        worth = IntStream.range(0, groups)
                .mapToDouble(g -> Math.max(analysis.nodeWorth(g), LEAST_WORTH / fleet.nodeCount()))
                .toArray();
        longestFirst = IntStream.range(0, workload.taskCount()).toArray();
        shape = shapes(workload);
        latestEnd = new long[workload.stageCount()];
        double time = 0;
        double work = 0;
        for (int stage = latestEnd.length - 1; stage >= 0; stage--) {
            int from = workload.firstTask(stage);
            int to = workload.firstTask(stage + 1);
            IntArrays.mergeSort(longestFirst, from, to, (a, b) -> Long.compare(paths.shortest(b), paths.shortest(a)));
            latestEnd[stage] = Math.min(Limits.SUM, workload.jobs().deadline(workload.jobOf(stage)));
            for (int child : workload.children(stage)) {
                latestEnd[stage] = Math.min(
                        latestEnd[stage],
                        latestEnd[child]
                                - paths.span(child)
                                - workload.spec(child).delay());
            }
            for (int task = from; task < to; task++) {
                time += (double) paths.shortest(task);
            }
            work += analysis.blend().work(stage);
        }
        typicalDuration = Math.max(1, time / Math.max(1, workload.taskCount()));
        lanes = work == 0 ? 1 : Math.max(1, time / work);
    }

    private static int[] shapes(Workload workload) {
        Map<Shape, Integer> numbers = new HashMap<>();
        int[] shapes = new int[workload.stageCount()];
        Arrays.setAll(
                shapes,
                stage -> numbers.computeIfAbsent(
                        new Shape(
                                workload.spec(stage).millicores(),
                                workload.spec(stage).memory(),
                                workload.kind(stage)),
                        key -> numbers.size() % SHAPES));
        return shapes;
    }

    public ClusterProblem problem() {
        return problem;
    }

    public Instance instance() {
        return problem.instance();
    }

    public Objective objective() {
        return problem.objective();
    }

    public Analysis analysis() {
        return analysis;
    }

    public Paths paths() {
        return analysis.paths();
    }

    public NodePacking packing() {
        return packing;
    }

    public Scorer scorer() {
        return scorer;
    }

    public int taskCount() {
        return longestFirst.length;
    }

    /** The part of the cluster's power that lies in one node of the group; never 0. */
    public double worth(int group) {
        return worth[group];
    }

    /** The larger of the parts of a node's cores and memory that one of the stage's tasks takes. */
    public double share(int stage, int group) {
        Stage spec = problem.instance().workload().spec(stage);
        return Math.max(spec.millicores() * perCore[group], spec.memory() * perByte[group]);
    }

    /** The task at that position, when each stage's tasks are sorted longest first. */
    public int longestFirst(int position) {
        return longestFirst[position];
    }

    /** Below {@link #SHAPES}, and the same for stages whose tasks take the same cores, memory and slot. */
    public int shape(int stage) {
        return shape[stage];
    }

    /** A later end of the stage makes some job late; huge if it cannot. */
    public long latestEnd(int stage) {
        return latestEnd[stage];
    }

    /** About how many tasks run at once, at their best speed, on the full cluster. */
    public double lanes() {
        return lanes;
    }

    /** The mean of the tasks' least durations: the scale of temperatures and tolerances. */
    public double typicalDuration() {
        return typicalDuration;
    }
}
