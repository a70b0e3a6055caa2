package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Scaled;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.Pacing;

/**
 * HybS (Nguyen and others): a job's priority is its wait, over its task length and its work left. The free cores are the
 * knapsack, and each job's waiting tasks an item, cut down to what is free; the job of the highest priority fills what is left.
 */
final class PriorityKnapsack implements Placement {
    private static final int MOST_ITEMS = 16;
    private static final int MOST_BIDDERS = 32;
    private static final long TOP_PROFIT = 1_000_000;
    private static final Comparator<Bid> HIGHEST =
            Comparator.comparingDouble(Bid::priority).reversed();

    private record Bid(StageRun stage, double priority) {}

    private final Control control;
    private final Inner inner;
    private final Placement closest;
    private final Pacing pacing = new Pacing();

    /** The jobs by their priorities when they were last ranked. */
    private Deque<JobRun> ranked = new ArrayDeque<>();

    PriorityKnapsack(Control control, Inner inner) {
        this.control = control;
        this.inner = inner;
        closest = Parts.closest(control, Fleet.NO_TIER);
    }

    private Bid bid(StageRun stage) {
        JobRun job = stage.job();
        return new Bid(
                stage,
                job.weight()
                                * (1000 + control.now() - job.arrival())
                                / (Math.max(1, stage.meanTime()) * Math.max(1, stage.meanTime()) * job.tasksLeft())
                        + Double.MIN_NORMAL);
    }

    /** The stages that may bid: all, or the leaders of a long backlog. */
    private Stream<StageRun> bidders() {
        if (pacing.affords(control.jobs().size())) {
            ranked = control.jobs().stream()
                    .flatMap(job -> job.firstReady().stream())
                    .map(this::bid)
                    .sorted(HIGHEST)
                    .map(bid -> bid.stage().job())
                    .collect(Collectors.toCollection(ArrayDeque::new));
        }
        while (!ranked.isEmpty() && ranked.element().waiting() == 0) {
            ranked.remove();
        }
        return ranked.stream().limit(MOST_BIDDERS).flatMap(job -> job.firstReady().stream());
    }

    @Override
    public boolean place(StageRun offered) {
        List<Bid> bids = Stream.concat(Stream.of(offered), bidders())
                .distinct()
                .filter(control.rooms()::isOpen)
                .map(this::bid)
                .sorted(HIGHEST)
                .limit(MOST_ITEMS)
                .toList();
        LongArrayList free = new LongArrayList();
        control.rooms().anyWithRoom(offered, node -> !free.add(control.rooms().freeMillicores(node)));
        long capacity = free.longStream().sum();
        long[] tasks = bids.stream()
                .mapToLong(bid -> Math.max(
                        1,
                        Math.min(
                                bid.stage().waiting(),
                                capacity / Math.max(1, bid.stage().millicores()))))
                .toArray();
        long[] sizes = IntStream.range(0, tasks.length)
                .mapToLong(i -> tasks[i] * bids.get(i).stage().millicores())
                .toArray();
        long[] profits = IntStream.range(0, tasks.length)
                .mapToLong(i -> 1
                        + (long) (TOP_PROFIT
                                * (bids.get(i).priority() / bids.get(0).priority())
                                * (sizes[i] / 1000.0)))
                .toArray();
        IntList chosen = inner.solve(
                        KnapsackProblem.of(Scaled.of(profits), Scaled.of(sizes), Scaled.of(capacity)), tasks.length)
                .map(Selection::items)
                .orElse(IntList.of());
        boolean any = false;
        for (int item :
                IntStream.concat(chosen.intStream().sorted(), IntStream.of(0)).toArray()) {
            StageRun stage = bids.get(item).stage();
            for (long i = 0; i < tasks[item] && stage.waiting() > 0 && closest.place(stage); i++) {
                any = true;
            }
        }
        return any || closest.place(offered);
    }
}
