package org.slotwise.solvers;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.cluster.ListSolver;
import org.slotwise.heuristics.cluster.LocalSearchSolver;
import org.slotwise.heuristics.cluster.ParetoSolver;
import org.slotwise.heuristics.flowshop.FlowShopRules;
import org.slotwise.heuristics.flowshop.FlowShopSpace;
import org.slotwise.heuristics.workflow.OrderSearch;
import org.slotwise.heuristics.workflow.WorkflowRule;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.solvers.classes.ClassesSolvers;
import org.slotwise.solvers.cluster.AutoSolver;
import org.slotwise.solvers.cluster.CpSatSolver;
import org.slotwise.solvers.flowshop.FlowShopSolvers;
import org.slotwise.solvers.knapsack.KnapsackSolvers;
import org.slotwise.solvers.matching.MatchingSolvers;
import org.slotwise.solvers.methods.Method;
import org.slotwise.solvers.methods.Methods;
import org.slotwise.solvers.packing.PackingSolvers;
import org.slotwise.solvers.workflow.WorkflowSolvers;

/** Every solver, by problem and name. A new solver is one line here, or in its problem's list. */
public final class Solvers {
    public static final String DEFAULT = "auto";

    private static final List<Solver<?, ?>> FORMAL = Stream.<List<? extends Solver<?, ?>>>of(
                    MatchingSolvers.all(),
                    KnapsackSolvers.all(),
                    PackingSolvers.all(),
                    ClassesSolvers.all(),
                    FlowShopSolvers.all(),
                    GeneEngines.of(
                            FlowShopSpace.FRAME,
                            "each job's shift from NEH's order",
                            FlowShopRules::encoding,
                            "jobs",
                            FlowShopProblem::jobs),
                    WorkflowSolvers.all(),
                    GeneEngines.of(
                            WorkflowRule.FRAME,
                            "each task's priority and favourite processor",
                            OrderSearch::encoding,
                            "tasks",
                            WorkflowProblem::tasks))
            .<Solver<?, ?>>flatMap(List::stream)
            .toList();

    private static final List<Method> METHODS = Methods.all(FORMAL);

    private static final List<Solver<?, ?>> ALL = Stream.<List<? extends Solver<?, ?>>>of(
                    List.of(new AutoSolver(), new ListSolver(), new LocalSearchSolver(), new CpSatSolver()),
                    GeneEngines.forClusters(),
                    List.of(new ParetoSolver()),
                    Schedulers.all(),
                    METHODS,
                    FORMAL)
            .<Solver<?, ?>>flatMap(List::stream)
            .toList();

    private Solvers() {}

    public static List<Solver<?, ?>> all() {
        return ALL;
    }

    /** The solvers of the problem's kind. */
    @SuppressWarnings("unchecked") // A kind has one class of problem, and its solvers take that class.
    public static <P extends Problem<S>, S> List<Solver<P, S>> of(P problem) {
        return ALL.stream()
                .filter(solver -> solver.kind().equals(problem.kind()))
                .map(solver -> (Solver<P, S>) solver)
                .toList();
    }

    /** The solver of that name, or of the form {@code method:inner}; an {@link InputException} if the problem has none. */
    @SuppressWarnings("unchecked") // A method with another inner solver takes the same problems.
    public static <P extends Problem<S>, S> Solver<P, S> named(String name, P problem) {
        List<Solver<P, S>> solvers = of(problem);
        Names names = new Names(
                problem.kind() + " solver", solvers.stream().map(Solver::name).toList());
        String[] parts = name.toLowerCase(Locale.ROOT).split(":", 2);
        Solver<P, S> solver = solvers.get(names.require(parts[0]));
        if (parts.length == 1) {
            return solver;
        }
        if (solver instanceof Method method) {
            return (Solver<P, S>) method.withInner(parts[1]);
        }
        throw new InputException(parts[0] + " has no inner solver; those that do are "
                + Names.list(METHODS.stream().map(Method::name).toList()));
    }

    /** The method of that name, or else the first, of those that build that kind of problem. */
    public static Method method(String kind, @Nullable String name) {
        Names kinds = new Names(
                "formal problem",
                METHODS.stream().map(Method::formalKind).distinct().toList());
        String known = kinds.get(kinds.require(kind.toLowerCase(Locale.ROOT)));
        List<Method> methods = METHODS.stream()
                .filter(method -> method.formalKind().equals(known))
                .toList();
        return methods.get(
                name == null
                        ? 0
                        : new Names(
                                        known + " method",
                                        methods.stream().map(Method::name).toList())
                                .require(name.toLowerCase(Locale.ROOT)));
    }

    /** The solver of that name, if it can be simulated: an online scheduler, or a method with the budget of the settings. */
    public static Optional<Scheduler> scheduler(String name, ClusterProblem problem, Settings settings) {
        Solver<ClusterProblem, Plan> solver = named(name, problem);
        return solver instanceof Method method
                ? Optional.of(method.on(problem.instance(), settings))
                : solver instanceof Scheduler scheduler ? Optional.of(scheduler) : Optional.empty();
    }

    /** Solves the problem with its default solver. */
    public static <S> Result<S> solve(Problem<S> problem, Settings settings) {
        return solve(problem, DEFAULT, settings);
    }

    public static <S> Result<S> solve(Problem<S> problem, String solver, Settings settings) {
        return Solvers.<Problem<S>, S>named(solver, problem).solve(problem, settings);
    }
}
