package org.slotwise.model.cluster.bound;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;

/** The columns of the LP for some tasks: each place that a task could take, with the load that it puts on each row. */
final class Choices {
    private final Relaxation relaxation;
    private final Instance instance;
    private final IntArrayList firstColumn = IntArrayList.of(0);
    private final BitSet due = new BitSet();
    private final IntArrayList groups = new IntArrayList();
    private final IntArrayList firstLoad = new IntArrayList();
    private final DoubleArrayList coreTimes = new DoubleArrayList();
    private final DoubleArrayList loads = new DoubleArrayList();

    Choices(Relaxation relaxation) {
        this.relaxation = relaxation;
        instance = relaxation.instance();
    }

    void clear() {
        firstColumn.size(1);
        groups.clear();
        firstLoad.clear();
        coreTimes.clear();
        loads.clear();
    }

    /** Adds a task that stands for so many like it. */
    void add(int task, double copies) {
        int stage = instance.workload().stageOf(task);
        due.set(
                firstColumn.size() - 1,
                instance.jobs().deadline(instance.workload().jobOf(stage)) != Limits.NONE);
        for (int group : instance.eligibility().groups(stage)) {
            long onGroup = relaxation.leastOnGroup(task, group);
            for (int place : relaxation.places(group)) {
                long least = relaxation.least(task, place, onGroup);
                if (least != Limits.NONE) {
                    groups.add(group);
                    firstLoad.add(loads.size());
                    coreTimes.add(
                            copies * least * instance.workload().spec(stage).millicores());
                    for (int row = relaxation.firstRow(group); row < relaxation.firstRow(group + 1); row++) {
                        loads.add(copies * least * relaxation.share(task, place, row));
                    }
                }
            }
        }
        firstColumn.add(groups.size());
    }

    /** What the tasks pay together. */
    double pay(Pricing pricing) {
        return pay(pricing, null, null);
    }

    /** The same, adding the loads of the cheapest places to {@code all}, and those of due jobs to {@code ofDue}. */
    double pay(Pricing pricing, double @Nullable [] all, double @Nullable [] ofDue) {
        double paid = 0;
        for (int task = 0; task + 1 < firstColumn.size(); task++) {
            boolean isDue = due.get(task);
            int cheapest = -1;
            double lowest = 0;
            for (int column = firstColumn.getInt(task); column < firstColumn.getInt(task + 1); column++) {
                double price = coreTimes.getDouble(column) * pricing.busy()[groups.getInt(column)]
                        + dot(column, pricing.always())
                        + (isDue ? dot(column, pricing.ifDue()) : 0);
                if (cheapest < 0 || price < lowest) {
                    cheapest = column;
                    lowest = price;
                }
            }
            paid += lowest;
            if (cheapest >= 0) {
                addLoads(cheapest, all);
                addLoads(cheapest, isDue ? ofDue : null);
            }
        }
        return paid;
    }

    private double dot(int column, double[] prices) {
        int group = groups.getInt(column);
        double[] values = loads.elements();
        double sum = 0;
        int at = firstLoad.getInt(column);
        for (int row = relaxation.firstRow(group); row < relaxation.firstRow(group + 1); row++) {
            sum += prices[row] * values[at++];
        }
        return sum;
    }

    private void addLoads(int column, double @Nullable [] sums) {
        int group = groups.getInt(column);
        int at = firstLoad.getInt(column);
        for (int row = relaxation.firstRow(group); sums != null && row < relaxation.firstRow(group + 1); row++) {
            sums[row] += loads.getDouble(at++);
        }
    }
}
