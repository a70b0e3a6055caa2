package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.cluster.state.Destinations;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Annealing;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.cluster.bound.Paths;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.instance.Suppliers;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.solve.Meter;

/**
 * Chooses each task's node with no regard to order, so that the busiest resource of the busiest node has the least to
 * do. A move costs O(1), which lets annealing find what list scheduling cannot see: the tasks that suit a kind of
 * server, and the rack or node that a job should keep its shuffle in.
 *
 * <p>The cost is an augmented Lagrangian: a price for each resource of each node, which follows its excess load, plus
 * the square of that excess.
 */
final class LoadBalancer implements Annealing.Walk {
    private static final double HOT = 0.3;
    private static final double COLD = 0.005;

    /** Memory, slots and tiers are never used to the full, since tasks come in whole pieces. */
    private static final double FRAGMENTATION = 1.18;

    private static final double TIER_FRAGMENTATION = 1.4;

    /** The excess load, in typical durations, that doubles a price. */
    private static final double SOFTNESS = 5;

    private static final double PRICE_DRIFT = 0.15;

    /** The part of the time left after its release that a chain of slowly placed tasks may take. */
    private static final double CHAIN_SHARE = 0.7;

    private static final int MOVES_PER_STEP = 8;

    private final SearchSpace space;
    private final Instance instance;
    private final Fleet fleet;
    private final Workload workload;
    private final Durations durations;
    private final Suppliers suppliers;
    private final int[] place;
    private final long[] duration;
    private final int[] firstRow;
    private final int[] rowResource;
    private final double[] rowScale;
    private final double[] stiffness;
    private final double[] load;
    private final double[] price;
    private final double[] longest;
    /** By reading stage: what its tasks gain from one more supplier on a node, or (complemented) in a rack. */
    private final @Nullable Int2DoubleOpenHashMap[] pull;

    private final IntUnaryOperator nodeOfTask;
    private double level;

    private LoadBalancer(SearchSpace space, Schedule from) {
        this.space = space;
        instance = space.instance();
        fleet = instance.fleet();
        workload = instance.workload();
        durations = instance.durations();
        suppliers = new Suppliers(instance);
        place = IntStream.range(0, workload.taskCount()).map(from::place).toArray();
        nodeOfTask = task -> fleet.nodeOf(place[task]);
        duration = new long[place.length];
        pull = new Int2DoubleOpenHashMap[workload.stageCount()];
        longest = new double[workload.stageCount()];
        firstRow = new int[fleet.nodeCount() + 1];
        rowResource = IntStream.range(0, fleet.nodeCount())
                .flatMap(node -> Arrays.stream(space.packing().scarce(node)))
                .toArray();
        rowScale = new double[rowResource.length];
        stiffness = new double[rowResource.length];
        load = new double[rowResource.length];
        price = new double[rowResource.length];
        for (int node = 0; node < fleet.nodeCount(); node++) {
            firstRow[node + 1] = firstRow[node] + space.packing().scarce(node).length;
            priceRows(node);
        }
        for (int task = 0; task < place.length; task++) {
            suppliers.add(task, fleet.nodeOf(place[task]));
        }
    }

    static Allocation balance(SearchSpace space, Schedule from, Meter meter, SplittableRandom random) {
        LoadBalancer balancer = new LoadBalancer(space, from);
        Annealing.run(balancer, HOT * space.typicalDuration(), COLD * space.typicalDuration(), meter, random);
        balancer.cool(1);
        return new Allocation(space, balancer.place, balancer.duration, balancer.level);
    }

    private void priceRows(int node) {
        Resources resources = instance.resources();
        double worth = space.worth(fleet.groupOf(node)) * space.lanes();
        for (int row = firstRow[node]; row < firstRow[node + 1]; row++) {
            int resource = rowResource[row];
            double waste =
                    resource == Resources.CORES ? 1 : resources.isTier(resource) ? TIER_FRAGMENTATION : FRAGMENTATION;
            rowScale[row] = waste / Math.max(1, resources.capacity(node, resource));
            stiffness[row] = worth / (SOFTNESS * space.typicalDuration());
            price[row] = resource == Resources.CORES ? worth : 0;
        }
    }

    /** Brings durations and loads up to date, since a move leaves those of other tasks stale, and moves the prices. */
    @Override
    public void cool(double progress) {
        Arrays.fill(load, 0);
        Arrays.stream(pull).filter(Objects::nonNull).forEach(Int2DoubleOpenHashMap::clear);
        for (int task = 0; task < place.length; task++) {
            duration[task] = durations.total(task, place[task], suppliers);
            charge(task, place[task], duration[task]);
            addPull(task, 1);
        }
        double total = Arrays.stream(price).sum();
        level = IntStream.range(0, load.length)
                        .mapToDouble(row -> price[row] * load[row])
                        .sum()
                / total;
        Arrays.setAll(price, row -> Math.max(0, price[row] + PRICE_DRIFT * stiffness[row] * (load[row] - level)));
        double scale = total / Arrays.stream(price).sum();
        Arrays.setAll(price, row -> price[row] * scale);
        Paths paths = space.paths();
        for (int stage = 0; stage < longest.length; stage++) {
            long release = workload.jobs().release(workload.jobOf(stage));
            double chain = (double) (paths.head(stage) - release + paths.span(stage) + paths.tail(stage));
            double window = Math.min(level, (double) (space.latestEnd(stage) + paths.tail(stage))) - release;
            longest[stage] = paths.span(stage) * Math.max(1, CHAIN_SHARE * window / Math.max(1, chain));
        }
    }

    @Override
    public int move(SplittableRandom random, double allowedRise) {
        for (int i = 0; i < MOVES_PER_STEP; i++) {
            int task = Draws.below(random, place.length);
            int node = Destinations.pick(instance, task, nodeOfTask, random);
            int target = Destinations.place(instance, task, node, random);
            if (target != Fleet.NO_PLACE && target != place[task]) {
                tryMove(task, target, allowedRise);
            }
        }
        return 1;
    }

    private void tryMove(int task, int target, double allowedRise) {
        int stage = workload.stageOf(task);
        int from = fleet.nodeOf(place[task]);
        int to = fleet.nodeOf(target);
        long after = durations.total(task, target, suppliers);
        long before = durations.suppliers(stage) == 0 ? duration[task] : durations.total(task, place[task], suppliers);
        double rise = marginal(task, target, after)
                + marginal(task, place[task], -before)
                + Math.max(0, after - longest[stage])
                - Math.max(0, before - longest[stage]);
        for (int reader : durations.readers(stage)) {
            rise += pullOn(reader, from) - pullOn(reader, to);
        }
        if (rise <= allowedRise && instance.resources().lacking(task, target) < 0) {
            charge(task, place[task], -duration[task]);
            addPull(task, -1);
            suppliers.remove(task, from);
            place[task] = target;
            duration[task] = after;
            charge(task, target, after);
            addPull(task, 1);
            suppliers.add(task, to);
        }
    }

    /** The change in cost if the place gets that much more time of the task. */
    private double marginal(int task, int at, long time) {
        int node = fleet.nodeOf(at);
        double change = 0;
        for (int row = firstRow[node]; row < firstRow[node + 1]; row++) {
            double added = time * rowScale[row] * instance.resources().demand(task, fleet.tierOf(at), rowResource[row]);
            change += added * Math.max(0, price[row] + stiffness[row] * (load[row] + added / 2 - level));
        }
        return change;
    }

    private void charge(int task, int at, long time) {
        int node = fleet.nodeOf(at);
        for (int row = firstRow[node]; row < firstRow[node + 1]; row++) {
            load[row] += time * rowScale[row] * instance.resources().demand(task, fleet.tierOf(at), rowResource[row]);
        }
    }

    private void addPull(int task, int sign) {
        int stage = workload.stageOf(task);
        int parts = durations.suppliers(stage);
        if (parts == 0) {
            return;
        }
        Int2DoubleOpenHashMap gains = pull[stage];
        if (gains == null) {
            gains = new Int2DoubleOpenHashMap(4, 0.5f);
            pull[stage] = gains;
        }
        int node = fleet.nodeOf(place[task]);
        int group = fleet.groupOf(node);
        double perPart = sign * space.worth(group) * space.lanes() * space.share(stage, group) / parts;
        long inRack = durations.fetchInRack(task, parts);
        gains.addTo(node, perPart * inRack);
        gains.addTo(~fleet.rackOf(node), perPart * (durations.fetchRemote(task, parts) - inRack));
    }

    private double pullOn(int reader, int node) {
        Int2DoubleOpenHashMap gains = pull[reader];
        return gains == null ? 0 : gains.get(node) + gains.get(~fleet.rackOf(node));
    }
}
