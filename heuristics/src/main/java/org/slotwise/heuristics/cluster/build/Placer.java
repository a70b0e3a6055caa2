package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.slotwise.heuristics.cluster.state.NodePacking;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Storage;
import org.slotwise.model.cluster.instance.Workload;

/** Puts one task on the {@link Board}: in the first gap that holds it, on the place that the recipe likes best. */
final class Placer {
    /** Every node is tried if there are this few, or if the whole pass makes this few trials. */
    private static final int FEW_NODES = 32;

    private static final long FEW_TRIALS = 400_000;
    private static final int PROBES = 4;
    private static final double TIE_BREAK = 0.02;

    private final SearchSpace space;
    private final Board board;
    private final Fleet fleet;
    private final Workload workload;
    private final Durations durations;
    private final NodeRanking ranking;
    private final int[][] placesToTry;

    private final int[] home;
    private Recipe recipe;
    private boolean triesAll;
    private long trials;

    private int task;
    private int stage;
    private long ready;
    private double pullInRack;
    private double pullRemote;
    private double bestScore;
    private int bestPlace;
    private long bestStart;
    private long bestDuration;

    Placer(SearchSpace space, Board board) {
        this.space = space;
        this.board = board;
        fleet = space.instance().fleet();
        workload = space.instance().workload();
        durations = space.instance().durations();
        ranking = new NodeRanking(fleet);
        recipe = new Recipe(job -> 0, 0, 0, Recipe.Taste.EARLIEST_FINISH, new Recipe.Any(), 0);
        home = new int[workload.stageCount()];
        placesToTry = new int[fleet.nodeCount()][];
        Arrays.setAll(placesToTry, this::fastestFirst);
    }

    /** The node's places by write rate; one that can run out of space is given as the complement of its number. */
    private int[] fastestFirst(int node) {
        IntList scarce = IntArrayList.wrap(space.packing().scarce(node));
        int[] places = IntStream.range(fleet.firstPlace(node), fleet.firstPlace(node + 1))
                .toArray();
        IntArrays.stableSort(
                places,
                (a, b) ->
                        Long.compare(fleet.storage(b).write(), fleet.storage(a).write()));
        IntPredicate fills = place -> fleet.tierOf(place) != Fleet.NO_TIER
                && scarce.contains(space.instance().resources().ofTier(fleet.tierOf(place)));
        return Arrays.stream(places)
                .map(place -> fills.test(place) ? ~place : place)
                .toArray();
    }

    /** Starts a pass over so many tasks. */
    void begin(Recipe chosen, int tasks) {
        recipe = chosen;
        triesAll = fleet.nodeCount() <= FEW_NODES || (long) tasks * fleet.nodeCount() <= FEW_TRIALS;
        if (!triesAll) {
            ranking.reset(node -> !(chosen.nodes() instanceof Recipe.Preferred preferred)
                    || preferred.open().get(node));
        }
    }

    /** The places tried since the last call. */
    long takeTrials() {
        long count = trials;
        trials = 0;
        return count;
    }

    /** Returns false if the task fits nowhere, given where its suppliers are. */
    boolean place(int next, long readyAt, boolean firstOfStage) {
        task = next;
        stage = workload.stageOf(next);
        ready = readyAt;
        bestPlace = Fleet.NO_PLACE;
        bestScore = Double.POSITIVE_INFINITY;
        weighFetching(firstOfStage);
        if (!triesAll) {
            tryLikelyNodes(firstOfStage);
        }
        if (bestPlace == Fleet.NO_PLACE) {
            tryAllNodes();
        }
        if (bestPlace == Fleet.NO_PLACE) {
            return false;
        }
        int node = fleet.nodeOf(bestPlace);
        long need = board.put(task, bestPlace, bestStart, bestStart + bestDuration);
        home[stage] = firstOfStage ? node : home[stage];
        if (!triesAll) {
            ranking.set(node, board.timeline.earliest(node, bestStart, bestDuration, need, space.shape(stage)));
        }
        return true;
    }

    private void weighFetching(boolean firstOfStage) {
        pullInRack = 0;
        pullRemote = 0;
        if (!firstOfStage && recipe.taste().cohesion() > 0) {
            for (int reader : durations.readers(stage)) {
                double weight =
                        recipe.taste().cohesion() * workload.spec(reader).tasks();
                pullInRack += weight * durations.fetchInRack(workload.firstTask(reader), 1);
                pullRemote += weight * durations.fetchRemote(workload.firstTask(reader), 1);
            }
        }
    }

    private void tryAllNodes() {
        for (int group : space.instance().eligibility().groups(stage)) {
            long compute = durations.compute(task, group);
            for (int node = fleet.firstNode(group); node < fleet.firstNode(group + 1); node++) {
                tryNode(node, group, compute);
            }
        }
    }

    /** The nodes with its data or its stage, and in each group those that should have room first. */
    private void tryLikelyNodes(boolean firstOfStage) {
        Storage storage = space.instance().storage();
        for (int replica = storage.firstReplica(task); replica < storage.firstReplica(task + 1); replica++) {
            tryNode(fleet.nodeOf(storage.placeOf(replica)));
        }
        int anchor = !firstOfStage ? home[stage] : durations.suppliers(stage) > 0 ? home[workload.reads(stage)[0]] : -1;
        if (anchor >= 0) {
            int[] rack = fleet.nodesOfRack(fleet.rackOf(anchor));
            tryNode(anchor);
            tryNode(rack[task % rack.length]);
        }
        for (int group : space.instance().eligibility().groups(stage)) {
            long compute = durations.compute(task, group);
            tryNode(fleet.firstNode(group) + task % fleet.groupSize(group), group, compute);
            for (int probe = 0; probe < PROBES; probe++) {
                int node = ranking.first(group);
                long start = tryNode(node, group, compute);
                if (start <= Math.max(ready, ranking.roomAt(node))) {
                    break;
                }
                ranking.set(node, start);
            }
        }
    }

    private void tryNode(int node) {
        int group = fleet.groupOf(node);
        if (space.instance().eligibility().allowsGroup(stage, group)) {
            tryNode(node, group, durations.compute(task, group));
        }
    }

    /** Returns the start that the task would have there, or -1 if it was not worth finding. */
    private long tryNode(int node, int group, long compute) {
        trials++;
        long anyTier = compute + durations.read(task, node) + durations.fetch(task, node, board.suppliers);
        double price = recipe.taste().thrift() * space.worth(group) * space.share(stage, group) * space.lanes();
        double bias = bias(node);
        long indifferent = recipe.taste().usesSlack() ? board.stageEnd[stage] : 0;
        if (recipe.nodes() instanceof Recipe.Preferred preferred
                && !preferred.open().get(node)) {
            indifferent = space.latestEnd(stage);
        }
        long start = -1;
        for (int coded : placesToTry[node]) {
            int place = coded < 0 ? ~coded : coded;
            if (!space.instance().eligibility().allowsTier(stage, fleet.tierOf(place))) {
                continue;
            }
            long duration = anyTier + durations.write(task, place);
            double extra = bias + price * duration;
            if (lateness(ready + duration, indifferent) + extra >= bestScore) {
                break;
            }
            long need = space.packing().need(task, place, duration);
            if (need != NodePacking.TOO_BIG) {
                start = board.timeline.earliest(node, ready, duration, need, space.shape(stage));
                keepIfBest(lateness(start + duration, indifferent) + extra, place, start, duration);
            }
            if (coded >= 0) {
                break;
            }
        }
        return start;
    }

    private static double lateness(long end, long indifferent) {
        return (double) Math.max(end, indifferent) + TIE_BREAK * end;
    }

    private double bias(int node) {
        double pull = 0;
        if (pullRemote + pullInRack > 0 && node != home[stage]) {
            pull = fleet.rackOf(node) == fleet.rackOf(home[stage]) ? pullInRack : pullRemote;
        }
        long salt = recipe.taste().salt();
        long hash = salt == 0 ? 0 : HashCommon.mix(salt + (long) workload.jobOf(stage) * fleet.nodeCount() + node);
        return pull + (hash >>> 11) * 0x1p-53 * 0.3 * space.paths().shortest(task);
    }

    private void keepIfBest(double score, int place, long start, long duration) {
        if (score < bestScore) {
            bestScore = score;
            bestPlace = place;
            bestStart = start;
            bestDuration = duration;
        }
    }
}
