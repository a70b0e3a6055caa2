package org.slotwise.model.cluster.bound;

import java.util.Arrays;
import java.util.Random;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Scoring;

/**
 * The LP that splits tasks over server groups, solved in its dual by multiplicative ascent: a row that is loaded more
 * than the others gets dearer. It has a variable a row, so it needs no LP solver; a large instance is sampled.
 */
final class GroupLp {
    private static final int SAMPLED_CHOICES = 24_000;
    private static final int ROUNDS = 160;
    private static final double FIRST_STEP = 0.5;
    private static final double LAST_STEP = 2e-4;
    /** Keeps a row without a price from staying without one. */
    private static final double SEED_SHARE = 1e-3;

    private final Relaxation relaxation;
    private final Choices choices;
    private final int groups;

    GroupLp(Relaxation relaxation) {
        this.relaxation = relaxation;
        groups = relaxation.instance().fleet().groupCount();
        choices = new Choices(relaxation);
        Workload workload = relaxation.instance().workload();
        int stride = (int) Exact.ceilDiv((long) workload.taskCount() * groups + 1, SAMPLED_CHOICES);
        Random random = new Random(0);
        for (int from = 0; from < workload.taskCount(); from += stride) {
            int width = Math.min(stride, workload.taskCount() - from);
            choices.add(from + random.nextInt(width), width);
        }
    }

    /** Prices that sum to 1, under which the tasks pay as much as can be found: no plan is shorter than that sum. */
    double[] forMakespan() {
        double[] prices = seeded(Pricing.bySpeed(relaxation, Resources.CORES, group -> true));
        Pricing.scale(prices, 0, prices.length, 1);
        Pricing start = Pricing.of(relaxation, prices);
        return ascend(start, 0, (loads, step) -> shift(prices, loads, 0, prices.length, 1, step))
                .always();
    }

    /**
     * Prices that share each group's rate for its span among its rows, plus what the deadlines make scarce.
     *
     * @param window the time from the first release to the last deadline of the jobs that have one
     */
    Pricing forSpans(Scoring scoring, long window) {
        Fleet fleet = relaxation.instance().fleet();
        double[] rates = new double[groups];
        double[] busy = new double[groups];
        Arrays.setAll(rates, group -> scoring.spanRate(group).doubleValue() * fleet.groupSize(group));
        Arrays.setAll(busy, group -> scoring.busyRate(group).doubleValue());
        double[] prices = seeded(Pricing.bySpeed(relaxation, Resources.CORES, group -> true));
        double[] scarcity = new double[prices.length];
        for (int group = 0; group < groups; group++) {
            Pricing.scale(prices, relaxation.firstRow(group), relaxation.firstRow(group + 1), rates[group]);
        }
        Arrays.fill(
                scarcity,
                window > 0 ? SEED_SHARE * Arrays.stream(rates).average().orElse(0) : 0);
        return ascend(new Pricing(prices, scarcity, busy), window, (loads, step) -> {
            for (int group = 0; group < groups; group++) {
                shift(prices, loads, relaxation.firstRow(group), relaxation.firstRow(group + 1), rates[group], step);
            }
        });
    }

    private interface Step {
        void take(double[] loads, double size);
    }

    private Pricing ascend(Pricing pricing, long window, Step step) {
        Pricing best = pricing;
        double most = Double.NEGATIVE_INFINITY;
        double[] scarcity = pricing.ifDue();
        for (int round = 0; round < ROUNDS; round++) {
            double[] loads = new double[scarcity.length];
            double[] dueLoads = new double[scarcity.length];
            double value = choices.pay(pricing, loads, dueLoads)
                    - window * Arrays.stream(scarcity).sum();
            if (value > most) {
                most = value;
                best = new Pricing(pricing.always().clone(), scarcity.clone(), pricing.busy());
            }
            double size =
                    FIRST_STEP * StrictMath.pow(LAST_STEP / FIRST_STEP, StrictMath.pow((double) round / ROUNDS, 2));
            step.take(loads, size);
            for (int row = 0; row < scarcity.length && window > 0; row++) {
                scarcity[row] *= growth(dueLoads[row], window, size);
            }
        }
        return best;
    }

    private static void shift(double[] prices, double[] loads, int from, int to, double total, double step) {
        double mean = 0;
        for (int row = from; row < to && total > 0; row++) {
            mean += prices[row] / total * loads[row];
        }
        for (int row = from; row < to; row++) {
            prices[row] *= growth(loads[row], mean, step);
        }
        Pricing.scale(prices, from, to, total);
    }

    private static double growth(double load, double norm, double step) {
        return load == norm ? 1 : StrictMath.exp(step * Math.min(2, load / norm - 1));
    }

    private static double[] seeded(double[] prices) {
        return Arrays.stream(prices)
                .map(price -> price + SEED_SHARE / prices.length)
                .toArray();
    }
}
