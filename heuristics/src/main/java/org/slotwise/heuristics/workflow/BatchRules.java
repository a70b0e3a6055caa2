package org.slotwise.heuristics.workflow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.model.workflow.TaskGraph;

/** The rules that look at every ready task before they place one. They never insert. */
final class BatchRules {
    /** A ready task, with its best two places. */
    private static final class Offer {
        private final int task;
        private final long[] ready;
        private int best;
        private int second;
        private long least;
        private long nextLeast;

        Offer(int task, long[] ready) {
            this.task = task;
            this.ready = ready;
        }
    }

    private BatchRules() {}

    /** On the processor where it starts first, and on a tie runs quickest. */
    static void putEarliest(Chart chart, int task, long[] ready) {
        put(chart, weighed(new Offer(task, ready), chart, false));
    }

    private static void put(Chart chart, Offer offer) {
        chart.put(offer.task, offer.best, chart.appended(offer.task, offer.best, offer.ready[offer.best]));
    }

    /** Ibarra and Kim (1977): the task that can end first. */
    static void minMin(Chart chart) {
        run(chart, Comparator.comparingLong(offer -> offer.least));
    }

    /** The same paper: the task whose earliest end is latest. */
    static void maxMin(Chart chart) {
        run(chart, Comparator.comparingLong(offer -> -offer.least));
    }

    /** Maheswaran and others (1999): the task that would lose most on its second-best processor. */
    static void sufferage(Chart chart) {
        run(
                chart,
                Comparator.comparingLong(offer -> offer.nextLeast == Limits.NONE ? 0 : offer.least - offer.nextLeast));
    }

    private static void run(Chart chart, Comparator<Offer> preference) {
        TaskGraph graph = chart.problem.graph();
        int[] waiting = new int[graph.tasks()];
        Arrays.setAll(waiting, task -> graph.in(task).length);
        List<Offer> offers = new ArrayList<>();
        IntConsumer open =
                task -> offers.add(weighed(new Offer(task, chart.ready(task).clone()), chart, true));
        IntStream.range(0, waiting.length).filter(task -> waiting[task] == 0).forEach(open);
        while (!offers.isEmpty()) {
            Offer chosen = Collections.min(offers, preference);
            offers.remove(chosen);
            int p = chosen.best;
            put(chart, chosen);
            for (Offer offer : offers) {
                if (offer.best == p || offer.second == p) {
                    weighed(offer, chart, true);
                }
            }
            Arrays.stream(graph.out(chosen.task))
                    .map(graph::to)
                    .filter(child -> --waiting[child] == 0)
                    .forEach(open);
        }
    }

    private static Offer weighed(Offer offer, Chart chart, boolean byEnd) {
        offer.least = Limits.NONE;
        offer.nextLeast = Limits.NONE;
        for (int p = 0; p < offer.ready.length; p++) {
            long time = chart.appended(offer.task, p, offer.ready[p]) + (byEnd ? chart.problem.time(offer.task, p) : 0);
            if (time < offer.least
                    || (time == offer.least
                            && chart.problem.time(offer.task, p) < chart.problem.time(offer.task, offer.best))) {
                offer.nextLeast = offer.least;
                offer.second = offer.best;
                offer.least = time;
                offer.best = p;
            } else if (time < offer.nextLeast) {
                offer.nextLeast = time;
                offer.second = p;
            }
        }
        return offer;
    }
}
