package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Comparator;
import java.util.List;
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
import org.slotwise.simulator.parts.DeadlineOrder;

/**
 * HybS (Nguyen and others): a job's priority is its wait, over its task length and its work left. The free cores are the
 * knapsack, and each job's waiting tasks an item, cut down to what is free; the job of the highest priority fills what is left.
 */
final class PriorityKnapsack implements Placement {
    private static final int MOST_ITEMS = 16;
    private static final long TOP_PROFIT = 1_000_000;

    private record Bid(StageRun stage, double priority) {}

    private final Control control;
    private final Inner inner;
    private final Placement closest;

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
                                / (Math.max(1, stage.meanTime())
                                        * Math.max(1, stage.meanTime())
                                        * DeadlineOrder.byTasksLeft(job))
                        + Double.MIN_NORMAL);
    }

    @Override
    public boolean place(StageRun offered) {
        List<Bid> bids = Stream.concat(
                        Stream.of(offered), control.jobs().stream().flatMap(job -> job.firstReady().stream()))
                .distinct()
                .filter(control.rooms()::isOpen)
                .map(this::bid)
                .sorted(Comparator.comparingDouble(Bid::priority).reversed())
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
