package org.slotwise.model.cluster.bound;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.instance.Workload;

/**
 * A scarce part of the cluster, seen as one machine: tasks that run within an interval have no more work on it,
 * together, than the interval is long.
 */
public final class Bottleneck {
    private static final int MOST_SUBSETS = 8;

    private final String name;
    private final double[] work;

    private Bottleneck(String name, double[] work) {
        this.name = name;
        this.work = work;
    }

    /** Each resource; the cores of the groups to which some stages are confined; and last the LP's blend of all. */
    static List<Bottleneck> all(Relaxation relaxation, double[] lpPrices) {
        Instance instance = relaxation.instance();
        Fleet fleet = instance.fleet();
        List<String> names = new ArrayList<>();
        List<Pricing> pricings = new ArrayList<>();
        for (int resource : IntStream.range(0, relaxation.rowCount())
                .map(relaxation::resource)
                .distinct()
                .toArray()) {
            names.add(instance.resources().name(resource));
            pricings.add(Pricing.of(relaxation, Pricing.bySpeed(relaxation, resource, group -> true)));
        }
        IntStream.range(0, instance.workload().stageCount())
                .mapToObj(instance.eligibility()::groups)
                .filter(groups -> groups.length > 0 && groups.length < fleet.groupCount())
                .map(IntArrayList::wrap)
                .distinct()
                .limit(MOST_SUBSETS)
                .forEachOrdered(groups -> {
                    names.add("cores of "
                            + Names.list(groups.intStream()
                                    .mapToObj(fleet.groupNames()::get)
                                    .toList()));
                    pricings.add(
                            Pricing.of(relaxation, Pricing.bySpeed(relaxation, Resources.CORES, groups::contains)));
                });
        names.add(dearest(relaxation, lpPrices));
        pricings.add(Pricing.of(relaxation, lpPrices));
        double[][] work = Pricing.byStage(relaxation, pricings);
        return IntStream.range(0, work.length)
                .mapToObj(i -> new Bottleneck(names.get(i), work[i]))
                .toList();
    }

    /** The resources that carry a tenth or more of the prices. */
    private static String dearest(Relaxation relaxation, double[] prices) {
        Resources resources = relaxation.instance().resources();
        double[] sums = new double[resources.count()];
        for (int row = 0; row < prices.length; row++) {
            sums[relaxation.resource(row)] += prices[row];
        }
        double enough = Math.min(0.1, Arrays.stream(sums).max().orElse(0));
        return IntStream.range(0, sums.length)
                .filter(resource -> sums[resource] >= enough)
                .mapToObj(resources::name)
                .collect(Collectors.joining(" and "));
    }

    String name() {
        return name;
    }

    /** In milliseconds of the whole bottleneck. */
    public double work(int stage) {
        return work[stage];
    }

    public double workOfJob(Workload workload, int job) {
        double sum = 0;
        for (int stage = workload.firstStage(job); stage < workload.firstStage(job + 1); stage++) {
            sum += work[stage];
        }
        return sum;
    }
}
