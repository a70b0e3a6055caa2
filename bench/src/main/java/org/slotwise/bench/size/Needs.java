package org.slotwise.bench.size;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.KeptData;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;
import org.slotwise.simulator.engine.StageProfile;

/**
 * Conditions that every fleet with a plan on time meets, each of the form Σ supply × count ≥ 1. Each stage must run inside a
 * window that paths and deadlines give it; the stages inside a window need its cores and memory, at any prices on the types.
 */
final class Needs {
    private static final int WINDOW_ENDS = 40;
    private static final int WINDOWS_KEPT = 6;
    private static final int STAGES_KEPT = 12;
    private static final double SLACK = 1e-7;

    private final Instance sample;
    private final Workload workload;
    private final int types;
    private final List<double[]> rows = new ArrayList<>();
    private final long[] opens;
    private final long[] closes;
    private final StageWindows windows;

    Needs(Market market) {
        sample = market.sample();
        workload = sample.workload();
        types = market.offers().size();
        windows = new StageWindows(market);
        opens = windows.opens;
        closes = windows.closes;
        if (windows.impossible == null) {
            addStages();
            addWindows();
            addStorage(market);
        }
    }

    /** Some type must end the stage's largest task in time; and the nodes must have the lanes for all its tasks in whole waves. */
    private void addStages() {
        Set<BitSet> seen = new HashSet<>();
        List<double[]> waves = new ArrayList<>();
        for (int stage = 0; stage < opens.length; stage++) {
            long window = closes[stage] - opens[stage];
            ToLongFunction<PerTask> largest = windows.largestOf(stage);
            BitSet able = new BitSet();
            double[] row = new double[types];
            for (int type = 0; type < types; type++) {
                able.set(type, windows.time(stage, type, largest) <= window);
                long quickest = windows.time(stage, type, PerTask::least);
                long turns = quickest == 0 ? 0 : window / quickest;
                row[type] = quickest == 0
                        ? 1
                        : turns == 0
                                ? 0
                                : Math.min(
                                        1,
                                        (double) StageProfile.lanes(sample, stage, type)
                                                * turns
                                                / workload.spec(stage).tasks());
            }
            if (seen.size() < WINDOW_ENDS && seen.add(able)) {
                rows.add(IntStream.range(0, types)
                        .mapToDouble(type -> able.get(type) ? 1 : 0)
                        .toArray());
            }
            waves.add(row);
            if (waves.size() > 2 * STAGES_KEPT || stage == opens.length - 1) {
                waves = hardest(waves, STAGES_KEPT);
            }
        }
        rows.addAll(waves);
    }

    private static List<double[]> hardest(List<double[]> rows, int count) {
        return rows.stream()
                .sorted(Comparator.comparingDouble(row -> Arrays.stream(row).sum()))
                .limit(count)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static long[] spread(long[] times) {
        long[] distinct = Arrays.stream(times)
                .filter(time -> time < Limits.MILLIS * 2)
                .distinct()
                .sorted()
                .toArray();
        return distinct.length <= WINDOW_ENDS
                ? distinct
                : IntStream.range(0, WINDOW_ENDS)
                        .mapToLong(i -> distinct[(int) ((long) i * (distinct.length - 1) / (WINDOW_ENDS - 1))])
                        .toArray();
    }

    private record Window(long from, long to, double density) {}

    private void addWindows() {
        double[] work = IntStream.range(0, opens.length)
                .mapToDouble(stage -> {
                    Stage spec = workload.spec(stage);
                    return (double) spec.millicores()
                            * (spec.work().total(spec.tasks()) + spec.fixed().total(spec.tasks()));
                })
                .toArray();
        int[] heaviest = Arrays.stream(Buckets.sorted(
                        work.length, stage -> -work[stage] / Math.max(1, closes[stage] - opens[stage])))
                .limit(STAGES_KEPT)
                .toArray();
        List<Window> spans = new ArrayList<>();
        for (long from : LongStream.concat(
                        Arrays.stream(spread(opens)), Arrays.stream(heaviest).mapToLong(stage -> opens[stage]))
                .distinct()
                .toArray()) {
            for (long to : LongStream.concat(
                            Arrays.stream(spread(closes)),
                            Arrays.stream(heaviest).mapToLong(stage -> closes[stage]))
                    .distinct()
                    .filter(end -> end > from)
                    .toArray()) {
                spans.add(new Window(
                        from,
                        to,
                        inside(from, to).mapToDouble(stage -> work[stage]).sum() / (to - from)));
            }
        }
        spans.stream()
                .sorted(Comparator.comparingDouble(Window::density).reversed())
                .limit(WINDOWS_KEPT)
                .forEach(window -> {
                    addWindow(window, stage -> workload.spec(stage).millicores(), ServerGroup::usableMillicores);
                    addWindow(window, stage -> workload.spec(stage).memory(), ServerGroup::usableMemory);
                });
    }

    private IntStream inside(long from, long to) {
        return IntStream.range(0, opens.length).filter(stage -> opens[stage] >= from && closes[stage] <= to);
    }

    /** A type's price is its capacity times its speed. Each term of a stage's time is charged on the type where it costs least. */
    private void addWindow(Window window, IntToLongFunction demand, ToLongFunction<ServerGroup> capacity) {
        double[] speeds = IntStream.range(0, types)
                .mapToDouble(type -> sample.fleet().group(type).speed().approximate())
                .toArray();
        for (double[] weights :
                List.of(speeds, DoubleStream.generate(() -> 1).limit(types).toArray())) {
            double need = inside(window.from(), window.to())
                    .mapToDouble(stage -> demand.applyAsLong(stage) * leastCharge(stage, weights))
                    .sum();
            if (need > 0) {
                rows.add(IntStream.range(0, types)
                        .mapToDouble(type -> Math.min(
                                1,
                                weights[type]
                                        * capacity.applyAsLong(sample.fleet().group(type))
                                        * (window.to() - window.from())
                                        / need))
                        .toArray());
            }
        }
    }

    private double leastCharge(int stage, double[] weights) {
        Stage spec = workload.spec(stage);
        List<PerTask> terms = List.of(spec.work(), spec.fixed(), spec.input(), spec.output());
        // Where all tasks are alike they all have the same best type, and the terms need not be taken apart.
        Stream<ToLongFunction<PerTask>> parts =
                terms.stream().allMatch(term -> term.length().isEmpty())
                        ? Stream.of(amounts -> amounts.total(spec.tasks()))
                        : terms.stream().distinct().map(term -> {
                            long total = term.total(spec.tasks());
                            return amounts -> amounts.equals(term) ? total : 0;
                        });
        return parts.mapToDouble(part -> Arrays.stream(sample.eligibility().groups(stage))
                        .mapToDouble(type -> weights[type] * windows.time(stage, type, part))
                        .min()
                        .orElse(0))
                .sum();
    }

    /** Stored data, and the output that is kept for good. */
    private void addStorage(Market market) {
        double kept = market.workload().cluster().data().stream()
                        .mapToDouble(set -> (double) set.size() * set.replication())
                        .sum()
                + (KeptData.forGood(sample) - sample.storage().total());
        if (kept > 0) {
            rows.add(market.offers().stream()
                    .map(offer -> offer.type().storage())
                    .mapToDouble(tiers -> tiers.isEmpty()
                            ? 1
                            : Math.min(
                                    1,
                                    tiers.stream().mapToDouble(Tier::capacity).sum() / kept))
                    .toArray());
        }
    }

    /** Why no fleet at all can do, if that is plain. */
    Optional<String> impossible() {
        return Optional.ofNullable(windows.impossible);
    }

    List<double[]> rows() {
        return rows;
    }

    static boolean isMet(double supply) {
        return supply >= 1 - SLACK;
    }

    private static double supply(double[] row, Counts fleet) {
        return fleet.used().mapToDouble(type -> row[type] * fleet.get(type)).sum();
    }

    /** The least supply of any condition that one node does not meet by itself. */
    double margin(Counts fleet) {
        return rows.stream()
                .mapToDouble(row ->
                        fleet.used().anyMatch(type -> row[type] == 1) ? Double.POSITIVE_INFINITY : supply(row, fleet))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    boolean areMetBy(Counts fleet) {
        return windows.impossible == null && fleet.total() > 0 && isMet(margin(fleet));
    }

    /** The fewest of that type with which the fleet meets them, in place of those that it has; huge if none do. */
    int fewest(Counts fleet, int type) {
        Counts others = fleet.with(type, 0);
        double most = rows.stream()
                .mapToDouble(row ->
                        isMet(supply(row, others)) ? 0 : Math.ceil((1 - SLACK - supply(row, others)) / row[type]))
                .max()
                .orElse(0);
        return (int) Math.min(Limits.NODES + 1.0, Math.max(others.total() == 0 ? 1 : 0, most));
    }
}
