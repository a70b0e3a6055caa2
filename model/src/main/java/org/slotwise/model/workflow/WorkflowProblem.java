package org.slotwise.model.workflow;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Problem;
import org.slotwise.model.Scaled;
import org.slotwise.model.Verdict;

/** Gives each task of a graph a processor and a start, for the earliest last end. Without edges it is the ETC problem. */
public final class WorkflowProblem implements Problem<Timetable> {
    public static final String KIND = "workflow";

    private final TaskGraph graph;
    private final List<Processor> processors;
    private final Scaled times;
    private final Scaled delays;
    private final int kinds;
    private final int[] kindOf;
    private final int[] nodeOf;
    private final int[] rackOf;
    private final int[] ofKind;

    /**
     * A negative time is an {@link InputException} that names the task.
     *
     * @param times task by task, one for each kind of processor
     * @param delays edge by edge, two each: between nodes of a rack, and between racks
     */
    public WorkflowProblem(TaskGraph graph, List<Processor> processors, Scaled times, Scaled delays) {
        Limits.nodes(Limits.positive(processors.size(), "the number of processors"));
        this.graph = graph;
        this.processors = List.copyOf(processors);
        kindOf = processors.stream().mapToInt(Processor::kind).toArray();
        nodeOf = processors.stream().mapToInt(Processor::node).toArray();
        rackOf = processors.stream().mapToInt(Processor::rack).toArray();
        kinds = 1 + Arrays.stream(kindOf).max().orElseThrow();
        ofKind = new int[kinds];
        Arrays.stream(kindOf).forEach(kind -> ofKind[kind]++);
        if (times.size() != (long) graph.tasks() * kinds
                || delays.size() != 2 * graph.edges()
                || Arrays.stream(ofKind).anyMatch(count -> count == 0)) {
            throw new InputException(
                    "a workflow needs a processor of each kind, a time for each task on each kind, and two delays for each edge");
        }
        this.times = times.alignedWith(delays).nonNegative(cell -> "the time of task " + name(cell / kinds));
        this.delays = delays.alignedWith(times)
                .nonNegative(
                        cell -> "the delay from " + name(graph.from(cell / 2)) + " to " + name(graph.to(cell / 2)));
        long serial = Arrays.stream(this.delays.array()).reduce(0, Exact::add);
        for (int task = 0; task < graph.tasks(); task++) {
            long longest = 0;
            for (int kind = 0; kind < kinds; kind++) {
                longest = Math.max(longest, timeOnKind(task, kind));
            }
            serial = Exact.add(serial, longest);
        }
        this.times.requireSum(serial, "the times and delays");
    }

    /** Where all processors are in one rack, each edge has one delay. */
    public static WorkflowProblem inOneRack(TaskGraph graph, List<Processor> processors, Scaled times, Scaled delays) {
        return new WorkflowProblem(
                graph,
                processors,
                times,
                delays.select(IntStream.range(0, 2 * delays.size()).map(i -> i / 2)));
    }

    /** Independent tasks, with their times task by task. */
    public static WorkflowProblem etc(Scaled times, int processors) {
        return new WorkflowProblem(
                TaskGraph.independent(times.size() / Math.max(1, processors)),
                Processor.unrelated(processors),
                times,
                Scaled.of());
    }

    /** The same problem with time running backwards. */
    public WorkflowProblem mirrored() {
        return new WorkflowProblem(graph.mirrored(), processors, times, delays);
    }

    String name(int task) {
        return Names.quote(graph.names().get(task));
    }

    public TaskGraph graph() {
        return graph;
    }

    public int tasks() {
        return graph.tasks();
    }

    public int processorCount() {
        return kindOf.length;
    }

    public List<Processor> processors() {
        return processors;
    }

    public int kinds() {
        return kinds;
    }

    public int kindOf(int processor) {
        return kindOf[processor];
    }

    public int countOfKind(int kind) {
        return ofKind[kind];
    }

    public Scaled times() {
        return times;
    }

    public long time(int task, int processor) {
        return timeOnKind(task, kindOf[processor]);
    }

    public long timeOnKind(int task, int kind) {
        return times.get(task * kinds + kind);
    }

    /** The task's least time anywhere. */
    public long shortest(int task) {
        long least = Limits.NONE;
        for (int kind = 0; kind < kinds; kind++) {
            least = Math.min(least, timeOnKind(task, kind));
        }
        return least;
    }

    /** The edge's delay between two processors. */
    public long delay(int edge, int from, int to) {
        return nodeOf[from] == nodeOf[to] ? 0 : delay(edge, rackOf[from] != rackOf[to]);
    }

    /** The edge's delay between two nodes. */
    public long delay(int edge, boolean remote) {
        return delays.get(2 * edge + (remote ? 1 : 0));
    }

    public boolean hasDelays() {
        return Arrays.stream(delays.array()).anyMatch(delay -> delay > 0)
                && Arrays.stream(nodeOf).anyMatch(node -> node != nodeOf[0]);
    }

    public BigDecimal value(long units) {
        return times.decimal(units);
    }

    /** Each task on its processor from its start, for just as long as it takes. */
    public Timetable timetable(int[] processor, long[] start) {
        long[] runs = new long[2 * tasks()];
        for (int task = 0; task < processor.length; task++) {
            runs[2 * task] = start[task];
            runs[2 * task + 1] = start[task] + time(task, processor[task]);
        }
        return new Timetable(
                IntStream.range(0, tasks()).toArray(), processor.clone(), times.inSameUnit(runs), List.of());
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String objectiveName() {
        return "makespan";
    }

    @Override
    public String describe() {
        return Amounts.count(tasks(), "task") + ", " + Amounts.count(graph.edges(), "edge") + ", "
                + Amounts.count(processorCount(), "processor");
    }

    @Override
    public Verdict check(Timetable timetable) {
        return new TimetableChecker(this, timetable.alignedWith(times)).check();
    }

    @Override
    public Stream<String> outline(Timetable timetable) {
        int[] byStart = Buckets.sorted(timetable.size(), run -> (double) timetable.start(run));
        int[][] runs = Buckets.of(byStart.length, processorCount(), i -> timetable.processor(byStart[i]));
        Labels tasks = graph.names().labels();
        return IntStream.range(0, runs.length)
                .filter(p -> runs[p].length > 0)
                .mapToObj(p -> processors.get(p).name() + " runs "
                        + tasks.list(Arrays.stream(runs[p]).map(i -> timetable.task(byStart[i]))));
    }
}
