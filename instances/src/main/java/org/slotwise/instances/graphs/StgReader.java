package org.slotwise.instances.graphs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import org.slotwise.instances.text.Tokens;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** The Standard Task Graph Set. */
public final class StgReader {
    private StgReader() {}

    /** The number of tasks besides two dummies; then for each its number, its time, and its parents with their count. */
    public static WorkflowProblem read(Tokens in, Platform platform) {
        int tasks = Limits.tasks(in.count("the number of tasks") + 2L);
        Scaled.Builder work = Scaled.builder();
        Scaled.Builder delays = Scaled.builder();
        IntArrayList from = new IntArrayList();
        IntArrayList to = new IntArrayList();
        for (int task = 0; task < tasks; task++) {
            int number = in.count("a task's number");
            if (number != task) {
                throw new InputException("task " + number + " stands where task " + task
                        + " should; list them in order, and check the count of parents above");
            }
            work.add(Limits.nonNegative(in.decimal("a time"), "the time of task " + task));
            int parents = in.count("a count of parents");
            // In the set's form with communication, each parent has a line of its own with the delay.
            boolean delayed = in.isLineOver();
            for (int i = 0; i < parents; i++) {
                int parent = in.count("a parent");
                if (parent >= tasks) {
                    throw new InputException(
                            "parent " + parent + " is no task; they are numbered from 0 to " + (tasks - 1));
                }
                from.add(parent);
                to.add(task);
                delays.add(delayed && !in.isLineOver() ? in.decimal("a delay") : BigDecimal.ZERO);
            }
        }
        return platform.withDelays(
                new TaskGraph(TaskGraph.numbered(tasks), from.toIntArray(), to.toIntArray()),
                work.build(),
                delays.build());
    }
}
