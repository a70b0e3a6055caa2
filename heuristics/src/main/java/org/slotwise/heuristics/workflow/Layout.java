package org.slotwise.heuristics.workflow;

import java.util.Arrays;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowProblem;

/** A processor and a start for every task of a workflow, that keep all rules. The arrays must not be changed. */
@SuppressWarnings("ArrayRecordComponent") // Handed on, never compared.
public record Layout(int[] processor, long[] start) {
    static Layout of(Timetable timetable) {
        int[] processor = new int[timetable.size()];
        long[] start = new long[processor.length];
        Arrays.setAll(processor, timetable::processor);
        Arrays.setAll(start, timetable::start);
        return new Layout(processor, start);
    }

    long end(int task, WorkflowProblem problem) {
        return start[task] + problem.time(task, processor[task]);
    }

    long makespan(WorkflowProblem problem) {
        long last = 0;
        for (int task = 0; task < start.length; task++) {
            last = Math.max(last, end(task, problem));
        }
        return last;
    }

    /** The same runs with time turned round, which suits the mirrored problem. */
    Layout mirrored(WorkflowProblem problem) {
        long last = makespan(problem);
        long[] turned = new long[start.length];
        Arrays.setAll(turned, task -> last - end(task, problem));
        return new Layout(processor, turned);
    }

    double[] starts() {
        return Arrays.stream(start).asDoubleStream().toArray();
    }

    public Costed<Timetable> costed(WorkflowProblem problem) {
        return new Costed<>(problem.timetable(processor, start), makespan(problem));
    }
}
