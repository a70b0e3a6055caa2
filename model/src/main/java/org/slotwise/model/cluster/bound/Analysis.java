package org.slotwise.model.cluster.bound;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import org.slotwise.model.cluster.instance.Instance;

/** What the relaxations say of an instance: shared by the bounds, and by the heuristics that steer by them. */
public final class Analysis {
    private final Relaxation relaxation;
    private final double[] prices;
    private final List<Bottleneck> bottlenecks;
    private final Paths paths;

    /** Every task must fit some node; {@link Obstacles} says whether they do. */
    public Analysis(Instance instance) {
        this(new Relaxation(instance));
    }

    private Analysis(Relaxation relaxation) {
        this.relaxation = relaxation;
        prices = new GroupLp(relaxation).forMakespan();
        bottlenecks = Bottleneck.all(relaxation, prices);
        paths = new Paths(relaxation, bottlenecks);
    }

    /** The analysis for plans whose jobs end by the given times, if that forces any shuffle across the network. */
    Optional<Analysis> supposing(IntToLongFunction endOfJob) {
        FetchFloor floor = new FetchFloor(relaxation, endOfJob);
        Relaxation tighter = new Relaxation(instance(), floor);
        return floor.isEmpty() || !Obstacles.everyTaskFits(tighter)
                ? Optional.empty()
                : Optional.of(new Analysis(tighter));
    }

    public Instance instance() {
        return relaxation.instance();
    }

    Relaxation relaxation() {
        return relaxation;
    }

    List<Bottleneck> bottlenecks() {
        return bottlenecks;
    }

    /** All resources of all groups, at the LP's prices. */
    public Bottleneck blend() {
        return bottlenecks.get(bottlenecks.size() - 1);
    }

    public Paths paths() {
        return paths;
    }

    /** The part of the cluster's power that lies in one node of the group, by the LP. */
    public double nodeWorth(int group) {
        return Arrays.stream(prices, relaxation.firstRow(group), relaxation.firstRow(group + 1))
                        .sum()
                / Math.max(1, instance().fleet().groupSize(group));
    }
}
