package org.slotwise.model.cluster.bound;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Workload;

/**
 * Prices for the rows of a {@link Relaxation}: a point of its LP's dual. Each task pays for its cheapest place, so
 * any prices give a valid bound, and better ones only a stronger bound.
 *
 * @param always what every task pays for a millisecond of a whole row
 * @param ifDue what a task pays on top if its job has a deadline
 * @param busy by group, what a task pays for a millisecond of a millicore
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in inner loops.
record Pricing(double[] always, double[] ifDue, double[] busy) {
    static Pricing of(Relaxation relaxation, double[] prices) {
        return new Pricing(
                prices,
                new double[prices.length],
                new double[relaxation.instance().fleet().groupCount()]);
    }

    /** Prices that sum to 1, on one resource of the given groups, by capacity times speed; zeros if they have none. */
    static double[] bySpeed(Relaxation relaxation, int resource, IntPredicate groups) {
        Fleet fleet = relaxation.instance().fleet();
        double[] prices = new double[relaxation.rowCount()];
        for (int group = 0; group < fleet.groupCount(); group++) {
            for (int row = relaxation.firstRow(group); row < relaxation.firstRow(group + 1); row++) {
                if (relaxation.resource(row) == resource && groups.test(group)) {
                    prices[row] = relaxation.capacity(row)
                            * fleet.group(group).speed().approximate();
                }
            }
        }
        scale(prices, 0, prices.length, 1);
        return prices;
    }

    /** Makes a range of prices sum to the given total, unless they are all 0. */
    static void scale(double[] prices, int from, int to, double total) {
        double sum = Arrays.stream(prices, from, to).sum();
        for (int row = from; row < to && sum > 0; row++) {
            prices[row] = prices[row] / sum * total;
        }
    }

    /** What each stage's tasks pay together, under each of the pricings. */
    static double[][] byStage(Relaxation relaxation, List<Pricing> pricings) {
        Workload workload = relaxation.instance().workload();
        double[][] paid = new double[pricings.size()][workload.stageCount()];
        Choices choices = new Choices(relaxation);
        for (int task = 0; task < workload.taskCount(); task++) {
            choices.clear();
            choices.add(task, 1);
            for (int p = 0; p < paid.length; p++) {
                paid[p][workload.stageOf(task)] += choices.pay(pricings.get(p));
            }
        }
        return paid;
    }
}
