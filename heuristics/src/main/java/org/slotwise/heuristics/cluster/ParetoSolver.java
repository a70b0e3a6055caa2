package org.slotwise.heuristics.cluster;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slotwise.heuristics.cluster.build.ListScheduler;
import org.slotwise.heuristics.cluster.build.RecipeGenes;
import org.slotwise.heuristics.cluster.build.Recipes;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.Score;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Fronts;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.heuristics.engine.Search;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.bound.Analysis;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;

/** NSGA-II on the {@link RecipeGenes} of two objectives. It keeps every schedule that no other beats on both. */
public final class ParetoSolver implements Solver<ClusterProblem, Plan> {
    private static final int MOST_POINTS = 50;

    /** All points' plans together have at most so many tasks. */
    private static final int MOST_TASKS = 2_000_000;

    private record Point(Schedule schedule, double first, double second) {}

    @Override
    public String name() {
        return "nsga2";
    }

    @Override
    public String description() {
        return "NSGA-II: the Pareto front of two objectives, as in --objective makespan,cost";
    }

    @Override
    public String kind() {
        return ClusterProblem.KIND;
    }

    @Override
    public Outcome<Plan> search(ClusterProblem problem, Settings settings, Meter meter) {
        Optional<String> refusal = GeneSolver.tooManyJobs(problem);
        if (refusal.isPresent()) {
            return new Outcome.GaveUp<>(refusal.get(), null);
        }
        Objective other = problem.secondObjective()
                .orElse(problem.objective() == Objective.MAKESPAN ? Objective.RESPONSE : Objective.MAKESPAN);
        ClusterProblem first = new ClusterProblem(problem.instance(), problem.objective());
        Outcome<Plan> listed = new ListSolver().search(first, settings, meter);
        if (!(listed instanceof Outcome.Found<Plan> found)) {
            return listed;
        }
        // The starts below cannot be cut short, and take about as long again as that plan did.
        if (meter.isInterrupted() || (!meter.isCounted() && meter.progress() > 0.5)) {
            return new Outcome.Found<>(found.solution(), found.bound(), List.of(found.solution()));
        }
        Analysis analysis = new Analysis(problem.instance());
        List<SearchSpace> spaces = List.of(
                new SearchSpace(first, analysis),
                new SearchSpace(new ClusterProblem(problem.instance(), other), analysis));
        // A point that meets the first objective's bound does not end the search, so this one is given no bound.
        Search<SearchSpace, Schedule> search =
                new Search<>(spaces.get(0), new ScheduleYardstick(first.scoring(), false), settings, meter);
        List<List<Point>> fronts = Stream.<List<Point>>generate(ArrayList::new)
                .limit(settings.threads())
                .toList();
        for (SearchSpace space : spaces) {
            new ListScheduler(space)
                    .build(new Recipes(space).standard())
                    .ifPresent(schedule -> search.begin(
                            () -> Optional.of(
                                    judge(schedule, spaces, fronts.get(0)).schedule()),
                            () -> BigInteger.ZERO));
        }
        if (problem.instance().jobs().count() > 0) {
            search.round(1, thread -> turn -> evolve(turn, spaces, fronts.get(thread)));
        }
        List<Point> front = new ArrayList<>();
        fronts.forEach(ofThread -> ofThread.forEach(point -> admit(point, front)));
        List<Plan> plans = front.stream()
                .map(point -> point.schedule().toPlan(problem.instance()))
                .toList();
        return plans.isEmpty() ? listed : new Outcome.Found<>(plans.get(0), found.bound(), plans);
    }

    /** The last gene says whose recipes the others vary. */
    private static void evolve(Turn<SearchSpace, Schedule> turn, List<SearchSpace> spaces, List<Point> front) {
        List<RecipeGenes> decoders = spaces.stream().map(RecipeGenes::new).toList();
        int genes = decoders.get(0).count() + 1;
        Genetic.runPareto(
                genes,
                1,
                values -> decoders.get(values[genes - 1] < 0.5 ? 0 : 1)
                        .decode(values, turn.meter())
                        .map(schedule -> {
                            Point point = judge(schedule, spaces, front);
                            turn.offer(point.schedule());
                            return new double[] {point.first(), point.second()};
                        })
                        .orElse(new double[] {Double.MAX_VALUE, Double.MAX_VALUE}),
                turn.meter(),
                turn.random());
    }

    /** The first objective says whether deadlines are constraints. */
    private static Point judge(Schedule built, List<SearchSpace> spaces, List<Point> front) {
        Schedule schedule = built.scoredBy(spaces.get(0).scorer());
        Score second = new Score(
                schedule.score().lateness(),
                built.scoredBy(spaces.get(1).scorer()).score().units());
        Point point = new Point(schedule, schedule.score().asOneNumber(), second.asOneNumber());
        admit(point, front);
        return point;
    }

    private static void admit(Point point, List<Point> front) {
        Fronts.admit(
                point,
                front,
                Point::first,
                Point::second,
                Math.min(MOST_POINTS, MOST_TASKS / Math.max(1, point.schedule().size())));
    }
}
