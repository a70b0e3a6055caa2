package org.slotwise.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.slotwise.model.Scaled;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.solvers.Solvers;

/** Times {@code heft}, with its bound and its check, on random graphs of three parents a task and 64 unrelated processors. */
public final class HeftBenchmark {
    private static final int PROCESSORS = 64;
    private static final int WIDTH = 500;

    private HeftBenchmark() {}

    public static void main(String[] args) {
        for (int tasks : new int[] {100_000, 10_000, 100_000, 1_000_000}) {
            Random random = new Random(tasks);
            int[] to =
                    IntStream.range(3 * WIDTH, 3 * tasks).map(edge -> edge / 3).toArray();
            int[] from = Arrays.stream(to)
                    .map(child -> child - 1 - random.nextInt(WIDTH))
                    .toArray();
            WorkflowProblem problem = WorkflowProblem.inOneRack(
                    new TaskGraph(TaskGraph.numbered(tasks), from, to),
                    Processor.unrelated(PROCESSORS),
                    Scaled.of(random.longs((long) tasks * PROCESSORS, 50, 150).toArray()),
                    Scaled.of(random.longs(to.length, 0, 200).toArray()));
            Result<Timetable> result = Solvers.solve(problem, "heft", Settings.ofEffort(0));
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.3f s%n",
                    problem.describe(),
                    result.time().toMillis() / 1000.0);
        }
    }
}
