package org.slotwise.solvers.workflow;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.CumulativeConstraint;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.workflow.Layout;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowBound;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.solvers.ortools.CpSat;
import org.slotwise.solvers.ortools.Goal;
import org.slotwise.solvers.ortools.OrTools;

/**
 * A workflow in CP-SAT, as a search for a chart shorter than the best so far. Identical processors without delays are
 * one cumulative resource. Otherwise each task has an optional interval on each processor, and processors that are
 * interchangeable are taken into use in order.
 */
final class WorkflowModel {
    private final WorkflowProblem problem;
    private final TaskGraph graph;
    private final CpModel model = OrTools.newModel();
    private final IntVar makespan;
    private final IntVar[] starts;
    private final LinearArgument[] ends;
    private final Literal[][] on;
    private final boolean pooled;

    private WorkflowModel(WorkflowProblem problem, long bound, long horizon) {
        this.problem = problem;
        graph = problem.graph();
        pooled = isPooled(problem);
        makespan = model.newIntVar(bound, horizon, "");
        starts = new IntVar[problem.tasks()];
        ends = new LinearArgument[starts.length];
        on = new Literal[starts.length][pooled ? 0 : problem.processorCount()];
        long[] heads = WorkflowBound.tails(problem.mirrored());
        long[] tails = WorkflowBound.tails(problem);
        for (int task = 0; task < starts.length; task++) {
            starts[task] = model.newIntVar(Math.min(heads[task], horizon), horizon, "");
            ends[task] = problem.kinds() == 1
                    ? LinearExpr.affine(starts[task], 1, problem.shortest(task))
                    : model.newIntVar(0, horizon, "");
            model.addLessOrEqual(LinearExpr.affine(ends[task], 1, tails[task]), makespan);
        }
        if (!pooled) {
            addProcessors();
        }
        if (problem.kinds() == 1) {
            CumulativeConstraint pool = model.addCumulative(problem.processorCount());
            timed(0).forEach(task ->
                    pool.addDemand(model.newFixedSizeIntervalVar(starts[task], problem.shortest(task), ""), 1));
        }
        IntStream.range(0, graph.edges()).forEach(this::addEdge);
    }

    private static boolean isPooled(WorkflowProblem problem) {
        return problem.kinds() == 1 && !problem.hasDelays() && problem.graph().edges() > 0;
    }

    static long size(WorkflowProblem problem) {
        long edges = problem.graph().edges();
        return isPooled(problem)
                ? problem.tasks() + edges
                : (problem.tasks() + (problem.hasDelays() ? edges : 0)) * problem.processorCount() + edges;
    }

    static Tactic<WorkflowProblem, Costed<Timetable>> tactic(int workers) {
        return turn -> {
            WorkflowProblem problem = turn.space();
            long known = turn.best().orElseThrow().cost();
            if (known <= turn.bound().longValue()
                    || Exact.multiply(known, size(problem)) >= Limits.SUM / 4
                    || known >= CpSat.EXACT_OBJECTIVE) {
                return;
            }
            WorkflowModel exact = new WorkflowModel(problem, turn.bound().longValue(), known - 1);
            Goal goal = new Goal(1);
            goal.add(exact.makespan, known - 1, BigInteger.ONE);
            goal.minimise(exact.model, turn.bound(), null);
            CpSat.Ending ending = CpSat.solve(
                    exact.model,
                    turn.meter(),
                    workers,
                    turn.random().nextInt(),
                    parameters -> parameters.setLinearizationLevel(problem.kinds() == 1 ? 0 : 1),
                    value -> turn.offer(exact.layout(value).costed(problem)));
            if (ending.status() == CpSolverStatus.INFEASIBLE) {
                turn.prove(BigInteger.valueOf(known));
            } else if (ending.hasSolution()) {
                turn.prove(goal.units(ending.bound()));
            }
        };
    }

    /** The tasks that would hold the processor. */
    private IntStream timed(int p) {
        return IntStream.range(0, starts.length).filter(task -> problem.time(task, p) > 0);
    }

    private void addProcessors() {
        int[] longestFirst = Buckets.sorted(starts.length, task -> (double) -problem.shortest(task));
        Map<Integer, Long> nodeSizes =
                problem.processors().stream().collect(Collectors.groupingBy(Processor::node, Collectors.counting()));
        Map<List<Integer>, Integer> lastAlike = new HashMap<>();
        for (int p = 0; p < problem.processorCount(); p++) {
            Processor processor = problem.processors().get(p);
            boolean alone = Objects.equals(nodeSizes.get(processor.node()), 1L);
            Integer twin = lastAlike.put(
                    problem.hasDelays()
                            ? List.of(processor.kind(), processor.rack(), alone ? -1 : processor.node())
                            : List.of(processor.kind()),
                    p);
            addProcessor(p, twin, longestFirst);
        }
        for (int task = 0; task < starts.length; task++) {
            model.addExactlyOne(on[task]);
            if (problem.kinds() > 1) {
                LinearExprBuilder end = LinearExpr.newBuilder().add(starts[task]);
                for (int p = 0; p < problem.processorCount(); p++) {
                    end.addTerm(
                            on[task][p],
                            Math.min(problem.time(task, p), makespan.getDomain().max() + 1));
                }
                model.addEquality(ends[task], end);
            }
        }
    }

    private void addProcessor(int p, @Nullable Integer twin, int[] longestFirst) {
        Literal twinInUse = model.falseLiteral();
        for (int task : longestFirst) {
            on[task][p] = model.newBoolVar("");
            if (twin != null) {
                model.addImplication(on[task][p], twinInUse);
                Literal since = model.newBoolVar("");
                model.addBoolOr(new Literal[] {since.not(), twinInUse, on[task][twin]});
                twinInUse = since;
            }
        }
        LinearExprBuilder load = LinearExpr.newBuilder();
        long tooLong = makespan.getDomain().max() + 1;
        timed(p).forEach(task -> load.addTerm(on[task][p], Math.min(tooLong, problem.time(task, p))));
        model.addLessOrEqual(load, makespan);
        if (graph.edges() > 0) {
            model.addNoOverlap(timed(p).mapToObj(task -> model.newOptionalFixedSizeIntervalVar(
                            starts[task], Math.min(tooLong, problem.time(task, p)), on[task][p], ""))
                    .toList());
        }
    }

    private void addEdge(int edge) {
        LinearArgument end = ends[graph.from(edge)];
        IntVar start = starts[graph.to(edge)];
        model.addLessOrEqual(end, start);
        if (!problem.hasDelays()) {
            return;
        }
        long tooLong = makespan.getDomain().max() + 1;
        Literal sameNode = together(edge, Processor::node);
        Literal sameRack = together(edge, Processor::rack);
        model.addLessOrEqual(LinearExpr.affine(end, 1, Math.min(tooLong, problem.delay(edge, false))), start)
                .onlyEnforceIf(new Literal[] {sameNode.not(), sameRack});
        model.addLessOrEqual(LinearExpr.affine(end, 1, Math.min(tooLong, problem.delay(edge, true))), start)
                .onlyEnforceIf(sameRack.not());
    }

    /** True just if both ends of the edge are on processors with the same key. */
    private Literal together(int edge, Function<Processor, Integer> key) {
        Collection<List<Integer>> groups = IntStream.range(0, problem.processorCount())
                .boxed()
                .collect(Collectors.groupingBy(
                        p -> key.apply(problem.processors().get(p)), TreeMap::new, Collectors.toList()))
                .values();
        if (groups.size() == 1) {
            return model.trueLiteral();
        }
        Literal same = model.newBoolVar("");
        for (List<Integer> group : groups) {
            LinearExpr parent = LinearExpr.sum(
                    group.stream().map(p -> on[graph.from(edge)][p]).toArray(Literal[]::new));
            LinearExpr child = LinearExpr.sum(
                    group.stream().map(p -> on[graph.to(edge)][p]).toArray(Literal[]::new));
            model.addEquality(parent, child).onlyEnforceIf(same);
            model.addLessOrEqual(LinearExpr.sum(new LinearArgument[] {parent, child}), 1)
                    .onlyEnforceIf(same.not());
        }
        return same;
    }

    private Layout layout(ToLongFunction<LinearArgument> value) {
        long[] start = Arrays.stream(starts).mapToLong(value).toArray();
        int[] processor = new int[start.length];
        long[] free = new long[problem.processorCount()];
        int[] byStart = IntStream.range(0, start.length).toArray();
        LongArrays.radixSortIndirect(byStart, start, true);
        for (int task : byStart) {
            int p = pooled
                    ? IntStream.range(0, free.length)
                            .filter(q -> free[q] <= start[task])
                            .findFirst()
                            .orElse(0)
                    : CpSat.chosen(on[task], value);
            // Without edges only the loads are modelled.
            start[task] = graph.edges() == 0 ? free[p] : start[task];
            processor[task] = p;
            free[p] = Math.max(free[p], start[task] + problem.time(task, p));
        }
        return new Layout(processor, start);
    }
}
