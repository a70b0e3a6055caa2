package org.slotwise.instances.rewrites;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.slotwise.model.Exact;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Scenario;

/** Puts replicas on faster tiers of the nodes that already hold them, the hottest data first, while there is room. */
final class Tiering {
    private final Instance instance;
    private final Fleet fleet;
    private final long[] room;
    /** By tier, the bytes of data sets that it gained. Their blocks take no space of their own, so a new set stands for them. */
    private final Map<String, Long> gained = new TreeMap<>();

    private final Map<String, Long> readsOfSet = new HashMap<>();

    /** Changes the places of one block. {@code claim} takes the room on a place, if it has it. */
    private interface Policy {
        void change(IntArrayList places, IntPredicate claim);
    }

    private Tiering(Scenario scenario, double share) {
        instance = new Instance(scenario);
        fleet = instance.fleet();
        room = IntStream.range(0, fleet.placeCount())
                .mapToLong(place -> fleet.tierOf(place) == Fleet.NO_TIER
                        ? 0
                        : (long) (share * instance.storage().free(place)))
                .toArray();
        scenario.jobs()
                .forEach(job -> job.stages()
                        .forEach(stage -> Optional.ofNullable(stage.dataset())
                                .ifPresent(set -> readsOfSet.merge(set, (long) job.copies(), Long::sum))));
    }

    static Scenario cache(Scenario scenario, double share) {
        Tiering tiering = new Tiering(scenario, share);
        return tiering.apply(
                "cache",
                2,
                (places, claim) -> places.intStream()
                        .map(place -> tiering.fastestFirst(place)[0])
                        .filter(place -> !places.contains(place)
                                && tiering.rate(place)
                                        > places.intStream()
                                                .mapToLong(tiering::rate)
                                                .max()
                                                .orElse(0))
                        .filter(claim)
                        .findFirst()
                        .ifPresent(places::add));
    }

    static Scenario hats(Scenario scenario, double share) {
        Tiering tiering = new Tiering(scenario, share);
        return tiering.apply("hats", 1, (places, claim) -> {
            // The last replica stays, so that one is on the tier that the data was stored on.
            for (int i = 0; i < places.size() - 1; i++) {
                int replica = i;
                Arrays.stream(tiering.fastestFirst(places.getInt(i)))
                        .filter(place -> places.intStream()
                                        .noneMatch(held -> tiering.fleet.tierOf(held) == tiering.fleet.tierOf(place))
                                && tiering.rate(place) > tiering.rate(places.getInt(replica)))
                        .filter(claim)
                        .findFirst()
                        .ifPresent(place -> places.set(replica, place));
            }
        });
    }

    static Scenario tripleH(Scenario scenario, double share) {
        Tiering tiering = new Tiering(scenario, share);
        return tiering.apply(
                "triple-h",
                1,
                (places, claim) -> Arrays.stream(tiering.fastestFirst(places.getInt(0)))
                        .filter(place ->
                                !places.contains(place) && tiering.rate(place) > tiering.rate(places.getInt(0)))
                        .filter(claim)
                        .findFirst()
                        .ifPresent(place -> places.set(0, place)));
    }

    private long rate(int place) {
        return fleet.storage(place).read();
    }

    /** The places of that place's node. */
    private int[] fastestFirst(int place) {
        int node = fleet.nodeOf(place);
        return IntStream.range(fleet.firstPlace(node), fleet.firstPlace(node + 1))
                .boxed()
                .sorted(Comparator.comparingLong(one -> -rate(one)))
                .mapToInt(one -> one)
                .toArray();
    }

    private int copies(int stage) {
        return instance.jobs().spec(instance.workload().jobOf(stage)).copies();
    }

    /** How often its data is read. */
    private long heat(int stage) {
        String set = instance.workload().spec(stage).dataset();
        return set == null ? copies(stage) : readsOfSet.getOrDefault(set, 1L);
    }

    private Scenario apply(String name, int leastHeat, Policy policy) {
        Workload workload = instance.workload();
        Map<Integer, Blocks> changed = new HashMap<>();
        Arrays.stream(Rewrite.firstCopies(instance))
                .flatMap(job -> IntStream.range(workload.firstStage(job), workload.firstStage(job + 1)))
                .filter(stage -> !(workload.spec(stage).blocks() instanceof Blocks.Remote))
                .boxed()
                .sorted(Comparator.comparingLong(stage -> -heat(stage)))
                .forEachOrdered(stage -> changed.put(stage, instance.listed(stage, (task, places) -> {
                    if (heat(stage) >= leastHeat && !places.isEmpty()) {
                        policy.change(places, place -> claim(stage, task, place));
                    }
                })));
        Scenario moved = Rewrite.withStages(
                instance,
                stage -> List.of(workload.spec(stage).toBuilder()
                        .blocks(changed.getOrDefault(stage, workload.spec(stage).blocks()))
                        .build()));
        Cluster cluster = moved.cluster();
        Map<String, DataSet> data = new LinkedHashMap<>();
        cluster.data().forEach(set -> data.put(set.name(), set));
        gained.forEach((tier, bytes) -> data.merge(
                name + " on " + tier,
                new DataSet(name + " on " + tier, bytes, 1, tier),
                (old, more) -> new DataSet(old.name(), old.size() + bytes, 1, tier)));
        return moved.withCluster(new Cluster(cluster.servers(), cluster.network(), List.copyOf(data.values())));
    }

    private boolean claim(int stage, int task, int place) {
        boolean ofSet = instance.workload().spec(stage).dataset() != null;
        long bytes = Exact.multiply(instance.workload().input(task), ofSet ? 1 : copies(stage));
        if (bytes > room[place]) {
            return false;
        }
        room[place] -= bytes;
        if (ofSet) {
            gained.merge(fleet.storage(place).name(), bytes, Long::sum);
        }
        return true;
    }
}
