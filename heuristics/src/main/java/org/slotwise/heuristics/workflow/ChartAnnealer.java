package org.slotwise.heuristics.workflow;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.slotwise.heuristics.engine.Annealing;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowBound;
import org.slotwise.model.workflow.WorkflowProblem;

/**
 * Anneals a list of all tasks, each after its parents, and a processor for each. A task starts as soon as its data and
 * the task before it on its processor allow, so every optimal chart has such a list.
 */
public final class ChartAnnealer implements Annealing.Walk {
    /** The weight of the processors' mean end, which gives a slope where the makespan is flat. */
    private static final double SLOPE = 0.1;

    private static final int VISITS_PER_STEP = 250;
    private static final double CYCLE_STEPS_PER_TASK = 2000;

    private final Turn<WorkflowProblem, Costed<Timetable>> turn;
    private final WorkflowProblem problem;
    private final TaskGraph graph;
    private final long[] tails;
    private final int[] position;
    private final long[] free;
    private final int[] lastOn;
    private final IntArrayList critical = new IntArrayList();
    private State kept;
    private State tried;
    private double cost = Double.POSITIVE_INFINITY;
    private double meanEnd;
    private long least;
    private int visits;

    /** No task before this position is changed by the move under trial. */
    private int changedFrom;

    private static final class State {
        private final int[] order;
        private final int[] processor;
        private final long[] end;

        /** By task, the one that it waits for last, or -1. */
        private final int[] cause;

        State(int tasks) {
            order = new int[tasks];
            processor = new int[tasks];
            end = new long[tasks];
            cause = new int[tasks];
        }

        void copy(State other) {
            System.arraycopy(other.order, 0, order, 0, order.length);
            System.arraycopy(other.processor, 0, processor, 0, order.length);
            System.arraycopy(other.end, 0, end, 0, order.length);
            System.arraycopy(other.cause, 0, cause, 0, order.length);
        }
    }

    private ChartAnnealer(Turn<WorkflowProblem, Costed<Timetable>> turn) {
        this.turn = turn;
        problem = turn.space();
        graph = problem.graph();
        tails = WorkflowBound.tails(problem);
        position = new int[problem.tasks()];
        free = new long[problem.processorCount()];
        lastOn = new int[free.length];
        kept = new State(position.length);
        tried = new State(position.length);
    }

    /** Anneals the best chart so far, in as many cycles as fit, each at a heat of its own. */
    public static void search(Turn<WorkflowProblem, Costed<Timetable>> turn) {
        ChartAnnealer walk = new ChartAnnealer(turn);
        double typical = OrderSearch.typicalTime(turn.space());
        int tasks = turn.space().tasks();
        long cycle = (long) (CYCLE_STEPS_PER_TASK * tasks * (1 + tasks / 100.0));
        while (!turn.meter().isOver()) {
            walk.least = turn.best().orElseThrow().cost();
            walk.load(Layout.of(turn.best().orElseThrow().solution()));
            double afford = Math.min(1, (double) turn.meter().room() / cycle);
            double hot = typical
                    * (afford < 1 ? 0.02 * afford : Draws.logUniform(turn.random(), 0.003, tasks <= 40 ? 3 : 0.3));
            Annealing.run(walk, hot, hot / 30, turn.meter().slice(1, cycle), turn.random());
        }
    }

    private void load(Layout layout) {
        System.arraycopy(graph.orderBy(layout.starts()), 0, tried.order, 0, position.length);
        System.arraycopy(layout.processor(), 0, tried.processor, 0, position.length);
        changedFrom = 0;
        evaluate(Double.POSITIVE_INFINITY);
    }

    /** Tasks that are near in the list should be near in time. */
    @Override
    public void cool(double progress) {
        load(layout());
    }

    private Layout layout() {
        long[] start = new long[position.length];
        Arrays.setAll(start, task -> kept.end[task] - problem.time(task, kept.processor[task]));
        return new Layout(kept.processor.clone(), start);
    }

    @Override
    public int move(SplittableRandom random, double allowedRise) {
        tried.copy(kept);
        int task = random.nextBoolean()
                ? critical.getInt(Draws.below(random, critical.size()))
                : Draws.below(random, position.length);
        changedFrom = position[task];
        int kind = Draws.below(random, 20);
        if (kind < 7) {
            tried.processor[task] = processorFor(task, random);
            if (kind < 4) {
                shift(task, random);
            }
        } else if (kind < 10) {
            shift(task, random);
        } else {
            int other = kept.order[near(position[task], 0, position.length - 1, random)];
            changedFrom = Math.min(changedFrom, position[other]);
            if (kind < 18) {
                exchange(task, other);
            } else {
                exchangeRests(kept.processor[task], kept.processor[other]);
            }
        }
        evaluate(cost + allowedRise);
        int steps = 1 + visits / VISITS_PER_STEP;
        visits %= VISITS_PER_STEP;
        return steps;
    }

    /** Any processor, or that of a parent or a child. */
    private int processorFor(int task, SplittableRandom random) {
        int[] in = graph.in(task);
        int[] out = graph.out(task);
        int pick = Draws.below(random, 2 * (in.length + out.length) + 1);
        if (pick >= in.length + out.length) {
            return Draws.below(random, free.length);
        }
        return kept.processor[pick < in.length ? graph.from(in[pick]) : graph.to(out[pick - in.length])];
    }

    private static int near(int at, int first, int last, SplittableRandom random) {
        boolean back = at == last || (at > first && random.nextBoolean());
        int room = back ? at - first : last - at;
        return room == 0
                ? at
                : at
                        + (back ? -1 : 1)
                                * (1 + (random.nextBoolean() ? Draws.small(random, room) : Draws.below(random, room)));
    }

    private int earliestPosition(int task) {
        int first = 0;
        for (int edge : graph.in(task)) {
            first = Math.max(first, position[graph.from(edge)] + 1);
        }
        return first;
    }

    private int latestPosition(int task) {
        int last = position.length - 1;
        for (int edge : graph.out(task)) {
            last = Math.min(last, position[graph.to(edge)] - 1);
        }
        return last;
    }

    private void shift(int task, SplittableRandom random) {
        int from = position[task];
        int to = near(from, earliestPosition(task), latestPosition(task), random);
        System.arraycopy(
                kept.order, to < from ? to : from + 1, tried.order, to < from ? to + 1 : from, Math.abs(to - from));
        tried.order[to] = task;
        changedFrom = Math.min(from, to);
    }

    /** The two change processors, and places in the list too if their edges allow. */
    private void exchange(int task, int other) {
        tried.processor[task] = kept.processor[other];
        tried.processor[other] = kept.processor[task];
        int early = position[task] < position[other] ? task : other;
        int late = task + other - early;
        if (latestPosition(early) >= position[late] && earliestPosition(late) <= position[early]) {
            tried.order[position[early]] = late;
            tried.order[position[late]] = early;
        }
    }

    private void exchangeRests(int one, int other) {
        for (int i = changedFrom; i < position.length; i++) {
            int p = kept.processor[kept.order[i]];
            tried.processor[kept.order[i]] = p == one ? other : p == other ? one : p;
        }
    }

    /** Keeps the state under trial if it costs no more than the limit. */
    private void evaluate(double limit) {
        Arrays.fill(free, 0);
        Arrays.fill(lastOn, -1);
        // With the mean end about as it was, a longer makespan than this cannot be made up for.
        double hopeless = limit - SLOPE * 0.9 * meanEnd;
        int last = tried.order[0];
        for (int i = 0; i < position.length; i++) {
            int task = tried.order[i];
            int p = tried.processor[task];
            long time = problem.time(task, p);
            if (i >= changedFrom) {
                tried.end[task] = start(task, p, time) + time;
                if (tried.end[task] + tails[task] > hopeless) {
                    return;
                }
            }
            if (time > 0) {
                free[p] = tried.end[task];
                lastOn[p] = task;
            }
            last = tried.end[task] > tried.end[last] ? task : last;
        }
        double sum = 0;
        for (long end : free) {
            sum += (double) end;
        }
        if (tried.end[last] + SLOPE * sum / free.length <= limit) {
            meanEnd = sum / free.length;
            keep(last);
        }
    }

    private long start(int task, int p, long time) {
        long start = time == 0 ? 0 : free[p];
        int cause = time == 0 ? -1 : lastOn[p];
        for (int edge : graph.in(task)) {
            int parent = graph.from(edge);
            long arrival = tried.end[parent] + problem.delay(edge, tried.processor[parent], p);
            cause = arrival > start ? parent : cause;
            start = Math.max(start, arrival);
        }
        visits += 2 + graph.in(task).length;
        tried.cause[task] = cause;
        return start;
    }

    private void keep(int last) {
        State former = kept;
        kept = tried;
        tried = former;
        cost = kept.end[last] + SLOPE * meanEnd;
        for (int i = changedFrom; i < position.length; i++) {
            position[kept.order[i]] = i;
        }
        critical.clear();
        for (int task = last; task >= 0; task = kept.cause[task]) {
            critical.add(task);
        }
        if (kept.end[last] < least) {
            least = kept.end[last];
            turn.offer(layout().costed(problem));
        }
    }
}
