package org.slotwise.solvers.workflow;

import static java.util.Objects.requireNonNull;
import static org.slotwise.heuristics.workflow.WorkflowRule.FRAME;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.ScriptedSolver;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.workflow.ChartAnnealer;
import org.slotwise.heuristics.workflow.LoadAnnealer;
import org.slotwise.heuristics.workflow.OrderSearch;
import org.slotwise.heuristics.workflow.WorkflowRule;
import org.slotwise.model.solve.Solver;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowBound;
import org.slotwise.model.workflow.WorkflowProblem;

/** The solvers of workflows, besides those that decode genes. */
public final class WorkflowSolvers {
    /** Up to the first size the exact model nearly always finishes; up to the second it sometimes does. */
    private static final int FEW_TASKS = 12;

    private static final int SOME_TASKS = 120;
    private static final long MOST_CHOICES = 300_000;
    private static final long BURST_STEPS = 100_000;

    private WorkflowSolvers() {}

    public static List<Solver<WorkflowProblem, Timetable>> all() {
        List<Solver<WorkflowProblem, Timetable>> all = new ArrayList<>();
        all.add(ScriptedSolver.of(
                FRAME,
                "auto",
                "The best list rule, then local search, and CP-SAT where it can finish",
                search -> improve(search, true)));
        WorkflowRule.ALL.forEach(rule -> all.add(ScriptedSolver.ofRule(
                        FRAME, rule.name(), rule.description(), problem -> Optional.of(rule.apply(problem)))
                .upTo(WorkflowRule.MOST_TRIALS, "placements to try", rule::trials)));
        all.add(ScriptedSolver.of(
                        FRAME,
                        "cpsat",
                        "An exact CP-SAT model",
                        search -> search.alone(1, WorkflowModel.tactic(search.threads())))
                .upTo(MOST_CHOICES, "choices", WorkflowModel::size));
        all.add(ScriptedSolver.of(
                FRAME,
                "local-search",
                "Forward-backward passes and annealing; without edges, annealing at the LP's prices",
                search -> improve(search, false)));
        return all;
    }

    private static void improve(Search<WorkflowProblem, Costed<Timetable>> search, boolean exact) {
        WorkflowProblem problem = search.space();
        search.round(0.6, thread -> WorkflowRule.slowOnes(thread, search.threads()));
        AtomicReference<double[]> prices = new AtomicReference<>(WorkflowBound.speeds(problem));
        if (problem.tasks() > FEW_TASKS) {
            search.alone(
                    0.3,
                    turn -> ProcessorPrices.of(problem, turn.meter()).ifPresent(found -> {
                        prices.set(found);
                        turn.prove(BigInteger.valueOf(WorkflowBound.of(problem, found)));
                    }));
        }
        IntFunction<Tactic<WorkflowProblem, Costed<Timetable>>> mixed =
                thread -> problem.graph().edges() == 0 ? LoadAnnealer.at(requireNonNull(prices.get())) : both(thread);
        long burst = Math.min(BURST_STEPS, 200L * problem.tasks() * problem.tasks());
        search.round(
                0.05,
                thread -> turn -> turn.run(mixed.apply(thread), turn.meter().slice(1, burst)));
        if (exact && problem.tasks() <= SOME_TASKS && WorkflowModel.size(problem) <= MOST_CHOICES / 30) {
            if (problem.tasks() > FEW_TASKS) {
                search.round(0.1, mixed);
            }
            search.round(problem.tasks() <= FEW_TASKS ? 1 : 0.4, WorkflowModel.tactic(1), mixed);
        }
        // Each round starts from the best chart of all threads.
        for (int left = problem.graph().edges() == 0 ? 2 : 3; left > 0; left--) {
            search.round(1.0 / left, mixed);
        }
    }

    private static Tactic<WorkflowProblem, Costed<Timetable>> both(int thread) {
        Tactic<WorkflowProblem, Costed<Timetable>> orders = OrderSearch::search;
        return orders.then(thread % 2 == 0 ? 0.2 : 0.7, ChartAnnealer::search);
    }
}
