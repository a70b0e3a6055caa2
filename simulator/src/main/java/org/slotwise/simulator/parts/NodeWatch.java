package org.slotwise.simulator.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.TaskRun;

/** What runs on each node, and when it should end. */
public final class NodeWatch implements Part {
    private final Control control;
    private final List<List<TaskRun>> running;

    private NodeWatch(Control control) {
        this.control = control;
        running = Stream.<List<TaskRun>>generate(ArrayList::new)
                .limit(control.fleet().nodeCount())
                .toList();
    }

    public static NodeWatch joining(Parts parts, Control control) {
        NodeWatch watch = new NodeWatch(control);
        parts.listener(watch);
        return watch;
    }

    @Override
    public void started(TaskRun attempt) {
        running.get(attempt.node()).add(attempt);
    }

    @Override
    public void ended(TaskRun attempt) {
        running.get(attempt.node()).remove(attempt);
    }

    public int count(int node) {
        return running.get(node).size();
    }

    public int count(int node, Predicate<TaskRun> test) {
        int count = 0;
        for (TaskRun attempt : running.get(node)) {
            count += test.test(attempt) ? 1 : 0;
        }
        return count;
    }

    /** The time until its next task should end; one that is overdue is given as long again. Infinite if none runs. */
    public double untilFree(int node) {
        double least = Double.POSITIVE_INFINITY;
        for (TaskRun attempt : running.get(node)) {
            least = Math.min(
                    least, Math.abs(attempt.start() + attempt.stage().on(node).total() - control.now()));
        }
        return least;
    }
}
