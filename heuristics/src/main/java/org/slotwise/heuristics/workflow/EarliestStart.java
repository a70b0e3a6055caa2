package org.slotwise.heuristics.workflow;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.workflow.TaskGraph;

/**
 * ETF (Hwang and others, 1989): the ready task that can start first; on a tie, the one of the highest upward rank. Each
 * processor keeps the ready tasks in two heaps, so it takes O(p n log n) however many are ready.
 */
final class EarliestStart {
    private final Chart chart;
    private final double[] ranks;

    /** By task, from when it is ready until it is placed, when its data is on each processor. */
    private final long[][] arrivals;

    private final List<Queue> queues;

    /** One processor's view. Tasks that were placed elsewhere are dropped as they are met. */
    private final class Queue {
        private final int processor;
        private final IntHeapPriorityQueue present = new IntHeapPriorityQueue(EarliestStart.this::byRank);
        private final PriorityQueue<Bid> coming = new PriorityQueue<>(EarliestStart.this::byStart);

        Queue(int processor) {
            this.processor = processor;
        }

        @Nullable
        Bid first() {
            long free = chart.free[processor];
            while (!coming.isEmpty()
                    && (waitsOnlyForRoom(coming.element())
                            || isPlaced(coming.element().task()))) {
                present.enqueue(coming.remove().task());
            }
            while (!present.isEmpty() && isPlaced(present.firstInt())) {
                present.dequeueInt();
            }
            Bid next = coming.peek();
            Bid here = present.isEmpty() ? null : new Bid(present.firstInt(), free);
            return here == null || (next != null && byStart(next, here) < 0) ? next : here;
        }

        /** A task of no duration needs none. */
        private boolean waitsOnlyForRoom(Bid bid) {
            return bid.start() <= chart.free[processor] && chart.problem.time(bid.task(), processor) > 0;
        }
    }

    private record Bid(int task, long start) {}

    private EarliestStart(Chart chart) {
        this.chart = chart;
        ranks = new Ranks(chart.problem).upward();
        arrivals = new long[ranks.length][];
        queues = IntStream.range(0, chart.problem.processorCount())
                .mapToObj(Queue::new)
                .toList();
    }

    static void place(Chart chart) {
        new EarliestStart(chart).run();
    }

    private int byRank(int a, int b) {
        return ranks[a] != ranks[b] ? Double.compare(ranks[b], ranks[a]) : a - b;
    }

    private int byStart(Bid a, Bid b) {
        return a.start() != b.start() ? Long.compare(a.start(), b.start()) : byRank(a.task(), b.task());
    }

    private boolean isPlaced(int task) {
        return arrivals[task].length == 0;
    }

    private void open(int task) {
        arrivals[task] = chart.ready(task).clone();
        queues.forEach(queue -> queue.coming.add(new Bid(task, arrivals[task][queue.processor])));
    }

    private void run() {
        TaskGraph graph = chart.problem.graph();
        int[] waiting = new int[graph.tasks()];
        Arrays.setAll(waiting, task -> graph.in(task).length);
        IntStream.range(0, waiting.length).filter(task -> waiting[task] == 0).forEach(this::open);
        for (int placed = 0; placed < waiting.length; placed++) {
            int task = queues.stream()
                    .map(Queue::first)
                    .filter(Objects::nonNull)
                    .min(this::byStart)
                    .orElseThrow()
                    .task();
            BatchRules.putEarliest(chart, task, arrivals[task]);
            arrivals[task] = LongArrays.EMPTY_ARRAY;
            Arrays.stream(graph.out(task))
                    .map(graph::to)
                    .filter(child -> --waiting[child] == 0)
                    .forEach(this::open);
        }
    }
}
