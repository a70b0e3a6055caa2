package org.slotwise.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.slotwise.model.Labels;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.flowshop.Permutation;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowProblem;

/** Gantt charts of flow shops and workflows. */
final class TimetablePictures {
    private TimetablePictures() {}

    static List<Section> of(FlowShopProblem problem, Permutation permutation) {
        int[] order = permutation
                .order()
                .intStream()
                .filter(Pictures.below(problem.jobs()))
                .toArray();
        long[] ends = new long[problem.stages()];
        List<Strips.Bar> bars = new ArrayList<>();
        Listing table = new Listing("position", "job", "start", "end");
        for (int position = 0; position < order.length; position++) {
            int job = order[position];
            problem.append(job, ends);
            for (int stage = 0; stage < ends.length; stage++) {
                bars.add(new Strips.Bar(stage, ends[stage] - problem.time(job, stage), ends[stage]));
            }
            table.add(
                    position,
                    problem.labels().of(job),
                    problem.value(ends[0] - problem.time(job, 0)),
                    problem.value(ends[ends.length - 1]));
        }
        Strips gantt = new Strips(
                        Pictures.names(ends.length, Labels.numbered("stage")::of), bars, Ruler.ofUnit(problem.value(1)))
                .colouredBy("job", bar -> problem.labels().of(order[bar / ends.length]));
        return List.of(
                Section.wide("Schedule", "Every stage takes the jobs in the same order.", gantt),
                Section.wide("Jobs", "", table));
    }

    static List<Section> of(WorkflowProblem problem, Timetable timetable) {
        int[] runs = IntStream.range(0, timetable.size())
                .filter(run -> Pictures.below(problem.tasks()).test(timetable.task(run))
                        && Pictures.below(problem.processorCount()).test(timetable.processor(run)))
                .toArray();
        List<String> processors =
                problem.processors().stream().map(Processor::name).toList();
        Names tasks = problem.graph().names();
        int[] levels = problem.graph().levels();
        Scaled times = timetable.times();
        Listing table = new Listing("task", "processor", "start", "end");
        List<Strips.Bar> bars = new ArrayList<>();
        for (int run : runs) {
            bars.add(new Strips.Bar(timetable.processor(run), timetable.start(run), timetable.end(run)));
            table.add(
                    tasks.get(timetable.task(run)),
                    processors.get(timetable.processor(run)),
                    times.decimal(timetable.start(run)),
                    times.decimal(timetable.end(run)));
        }
        Strips gantt = new Strips(processors, bars, Ruler.ofUnit(times.decimal(1)))
                .colouredBy("task", bar -> tasks.get(timetable.task(runs[bar])))
                .colouredBy("depth", bar -> "depth " + levels[timetable.task(runs[bar])]);
        return List.of(
                Section.wide(
                        "Schedule",
                        "Each bar is a task on its processor. Its depth is the most edges on a path to it.",
                        gantt),
                Section.wide("Tasks", "", table));
    }
}
