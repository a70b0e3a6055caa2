package org.slotwise.solvers.workflow;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.JobClass;
import org.slotwise.model.classes.Shares;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.solvers.classes.ClassesSolvers;

/** The duals of the LP that shares tasks out over kinds of processor, which is COSHH's LP with a class for each task. */
final class ProcessorPrices {
    private static final long MOST_SHARES = 200_000;

    private ProcessorPrices() {}

    /** A price for each kind; empty if there is but one kind, or the LP is too large or is not solved in time. */
    static Optional<double[]> of(WorkflowProblem problem, Meter meter) {
        int[] tasks = IntStream.range(0, problem.tasks())
                .filter(task -> problem.shortest(task) > 0)
                .toArray();
        if (problem.kinds() == 1 || tasks.length == 0 || (long) tasks.length * problem.kinds() > MOST_SHARES) {
            return Optional.empty();
        }
        double unit = Arrays.stream(tasks).mapToLong(problem::shortest).sum() / (double) problem.processorCount();
        ClassesProblem lp = new ClassesProblem(
                Arrays.stream(tasks)
                        .mapToObj(task -> new JobClass(
                                "task " + task,
                                1,
                                IntStream.range(0, problem.kinds())
                                        .mapToObj(kind -> unit / problem.timeOnKind(task, kind))
                                        .toList()))
                        .toList(),
                IntStream.range(0, problem.kinds())
                        .mapToObj(kind -> new ClassesProblem.Server("kind " + kind, problem.countOfKind(kind)))
                        .toList());
        Outcome<Shares> outcome = ClassesSolvers.all().get(0).search(lp, Settings.ofEffort(0), meter);
        return outcome instanceof Outcome.Found<Shares> found
                        && !found.solution().classPrices().isEmpty()
                ? Optional.of(IntStream.range(0, problem.kinds())
                        .mapToDouble(kind -> lp.serverPrice(found.solution().classPrices(), kind))
                        .toArray())
                : Optional.empty();
    }
}
