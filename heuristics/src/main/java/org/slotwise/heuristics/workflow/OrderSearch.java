package org.slotwise.heuristics.workflow;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Annealing;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.heuristics.engine.Encoding;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowProblem;

/**
 * Searches the order in which tasks are placed at their earliest end. Each move schedules the last chart anew from its
 * other end, in a slightly shaken order, which closes its gaps (forward-backward improvement; Li and Willis, 1992).
 */
public final class OrderSearch implements Annealing.Walk {
    /** Temperatures, in typical times. */
    private static final double HOT = 0.08;

    private static final double COLD = 0.01;

    private final Turn<WorkflowProblem, Costed<Timetable>> turn;
    private final WorkflowProblem problem;
    private final Chart[] charts;
    private final double typical;
    private Layout current;
    private int direction;
    private long makespan;
    private long least;

    private OrderSearch(Turn<WorkflowProblem, Costed<Timetable>> turn) {
        this.turn = turn;
        problem = turn.space();
        charts = new Chart[] {new Chart(problem), new Chart(problem.mirrored())};
        current = Layout.of(turn.best().orElseThrow().solution());
        makespan = current.makespan(problem);
        least = makespan;
        typical = typicalTime(problem);
    }

    /** The scale of shifts and temperatures. */
    static double typicalTime(WorkflowProblem problem) {
        return Math.max(
                1,
                IntStream.range(0, problem.tasks())
                        .mapToLong(problem::shortest)
                        .average()
                        .orElse(0));
    }

    public static void search(Turn<WorkflowProblem, Costed<Timetable>> turn) {
        OrderSearch search = new OrderSearch(turn);
        Annealing.run(search, HOT * search.typical, COLD * search.typical, turn.meter(), turn.random());
    }

    @Override
    public int move(SplittableRandom random, double allowedRise) {
        Chart chart = charts[1 - direction];
        double[] keys = current.mirrored(problem).starts();
        double reach = typical * Draws.logUniform(random, 0.02, 4);
        double share = Draws.logUniform(random, Math.min(1, 2.0 / keys.length), 1);
        for (int task = 0; task < keys.length; task++) {
            keys[task] += (Draws.chance(random, share) ? reach : 1e-3) * (random.nextDouble() - 0.5);
        }
        chart.clear();
        // Leaning to where a task was keeps what the last chart knew about transfers and unlike processors.
        double loyalty = random.nextBoolean() ? 0.5 : typical * Draws.logUniform(random, 0.01, 10);
        int[] was = current.processor();
        for (int task : chart.problem.graph().orderBy(keys)) {
            chart.placeEarliest(task, was[task], p -> p == was[task] ? 0 : loyalty);
        }
        if (chart.makespan() <= makespan + allowedRise) {
            current = chart.layout();
            makespan = chart.makespan();
            direction = 1 - direction;
        }
        if (makespan < least) {
            least = makespan;
            turn.offer((direction == 0 ? current : current.mirrored(problem)).costed(problem));
        }
        return chart.steps();
    }

    /** Two genes a task: one shifts it in the order of the best chart so far, and one may send it to another processor. */
    public static Encoding encoding(Turn<WorkflowProblem, Costed<Timetable>> turn) {
        WorkflowProblem problem = turn.space();
        Layout base = Layout.of(turn.best().orElseThrow().solution());
        Chart chart = new Chart(problem);
        double typical = typicalTime(problem);
        int processors = problem.processorCount();
        return new Encoding(2 * problem.tasks(), chart.steps(), genes -> {
            double[] keys = base.starts();
            Arrays.setAll(keys, task -> keys[task] + 4 * typical * Encoding.shift(genes[2 * task]));
            chart.clear();
            for (int task : problem.graph().orderBy(keys)) {
                // From one half down the task cares less and less for its old processor, and in the end shuns it.
                double gene = genes[2 * task + 1];
                int liked = gene < 0.75 ? base.processor()[task] : (int) ((gene - 0.75) * 4 * processors) % processors;
                double liking = 4 * typical * Math.min(1, Math.pow(4 * gene - 1, 3));
                chart.placeEarliest(task, liked, p -> p == liked ? 0 : liking);
            }
            if (chart.makespan() < turn.best().orElseThrow().cost()) {
                turn.offer(chart.layout().costed(problem));
            }
            return chart.makespan() + 0.2 * Arrays.stream(chart.free).average().orElse(0);
        });
    }
}
