package org.slotwise.heuristics.cluster.anneal;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.slotwise.heuristics.cluster.state.Destinations;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;

/** Draws edits of the {@link Queues}, and leaves out those that are plainly no good. */
final class Moves {

    private static final double SWAP_CHANCE = 0.6;
    private static final double SAME_NODE_CHANCE = 0.12;

    /** A move may waste this many typical durations, beyond the allowed rise, and still be replayed. */
    private static final double FILTER = 0.2;

    private static final int PARTNERS = 3;
    private static final double OPEN_CHANCE = 0.05;

    /** A supplier stays in its rack if more tasks than this would feel it leave. */
    private static final int MOST_READERS = 12;

    private final SearchSpace space;
    private final Instance instance;
    private final Fleet fleet;
    private final Workload workload;
    private final Queues queues;
    private final Times times;
    private final Strain strain;
    private final IntUnaryOperator nodeOfTask;
    private final int[] readerTasks;
    private final double tailChance;
    private final double nearChance;
    private final double pairChance;

    /** @param hurried whether there are few steps for each task, so that moves should be those that are quick to judge */
    Moves(SearchSpace space, Queues queues, Strain strain, boolean hurried) {
        tailChance = hurried ? 0.95 : 0.5;
        nearChance = hurried ? 0.75 : 0.5;
        pairChance = hurried ? 0.1 : 0.5;

        this.space = space;
        this.queues = queues;
        this.strain = strain;
        instance = space.instance();
        fleet = instance.fleet();
        workload = instance.workload();
        times = queues.times;
        nodeOfTask = task -> queues.node[task];
        readerTasks = new int[workload.stageCount()];
        Arrays.setAll(
                readerTasks,
                stage -> Arrays.stream(instance.durations().readers(stage))
                        .map(r -> workload.spec(r).tasks())
                        .sum());
    }

    /** Returns whether an edit was made. */
    boolean edit(SplittableRandom random, double allowedRise) {
        int task = pickTask(random);
        if (space.objective().sumsNodes() && Draws.chance(random, OPEN_CHANCE)) {
            return shiftOpening(queues.node[task], random);
        }
        int node = Draws.chance(random, SAME_NODE_CHANCE)
                ? queues.node[task]
                : Destinations.pick(instance, task, nodeOfTask, random);
        int place = Destinations.place(instance, task, node, random);
        if (place == Fleet.NO_PLACE) {
            return false;
        }
        long duration = queues.durationOn(task, place);
        int index = pickIndex(task, node, random);
        if (queues.length[node] > 0 && Draws.chance(random, SWAP_CHANCE)) {
            return swap(task, place, duration, pickPartner(node, index, duration, random), allowedRise, random);
        }
        if (tearsShuffle(task, node) || isHopeless(task, node, duration, 0, 0, 0, allowedRise)) {
            return false;
        }
        if (queues.length[node] == 0 && space.objective().sumsNodes()) {
            queues.open(node, times.start[task]);
        }
        queues.relocate(task, place, index);
        return true;
    }

    /** Any task; or, where the ends of nodes count, one near the end of a node that ends late. */
    private int pickTask(SplittableRandom random) {
        int task = Draws.below(random, queues.node.length);
        if (space.objective().sumsJobs()) {
            int job = Draws.below(random, workload.jobs().count());
            return random.nextBoolean()
                    ? task
                    : Draws.between(random, workload.firstTaskOfJob(job), workload.firstTaskOfJob(job + 1));
        }
        if (!Draws.chance(random, tailChance)) {
            return task;
        }
        int node = queues.node[task];
        int rival = queues.node[Draws.below(random, queues.node.length)];
        node = times.nodeEnd[rival] > times.nodeEnd[node] ? rival : node;
        return queues.order[node][queues.length[node] - 1 - Draws.small(random, queues.length[node])];
    }

    /** A turn on the node near the task's own start, or anywhere between its parents and its children. */
    private int pickIndex(int task, int node, SplittableRandom random) {
        int stage = workload.stageOf(task);
        int first = queues.indexAt(node, times.ready[stage]);
        int last = queues.length[node];
        int[] children = workload.children(stage);
        if (children.length > 0) {
            int child = Draws.oneOf(random, children);
            int follower = Draws.between(random, workload.firstTask(child), workload.firstTask(child + 1));
            last = queues.indexAt(node, times.start[follower]);
        }
        first = Math.min(last, Math.max(0, first - (Draws.below(random, 4) == 0 ? 1 : 0)));
        if (!Draws.chance(random, nearChance) && last - first < 1000) {
            return Draws.between(random, first, last + 1);
        }
        int offset = Draws.small(random, 16);
        return Math.max(
                first,
                Math.min(last, queues.indexAt(node, times.start[task]) + (random.nextBoolean() ? offset : -offset)));
    }

    /** Of a few tasks at the index, the one that takes about as long, so that the node's later tasks move little. */
    private int pickPartner(int node, int index, long duration, SplittableRandom random) {
        int last = queues.length[node] - 1;
        int best = queues.order[node][Math.min(index, last)];
        for (int i = Math.min(index, last) - 1, left = Draws.below(random, 2 * PARTNERS);
                i >= 0 && left > 0;
                i--, left--) {
            int other = queues.order[node][i];
            if (Math.abs(queues.duration[other] - duration) < Math.abs(queues.duration[best] - duration)) {
                best = other;
            }
        }
        return best;
    }

    private boolean swap(int task, int place, long duration, int partner, double allowedRise, SplittableRandom random) {
        int from = queues.node[task];
        int to = queues.node[partner];
        int back = partner == task
                ? Fleet.NO_PLACE
                : from == to ? queues.place[partner] : Destinations.place(instance, partner, from, random);
        if (back == Fleet.NO_PLACE
                || times.ready[workload.stageOf(partner)] >= times.end[task] + (queues.duration[task] == 0 ? 1 : 0)) {
            return false;
        }
        boolean alike = workload.stageOf(task) == workload.stageOf(partner);
        if (!alike && (tearsShuffle(task, to) || tearsShuffle(partner, from))) {
            return false;
        }
        long backDuration = queues.durationOn(partner, back);
        int extra = from != to && Draws.chance(random, pairChance)
                ? pickExtra(partner, duration - queues.duration[partner], random)
                : partner;
        int extraBack = extra == partner || tearsShuffle(extra, from)
                ? Fleet.NO_PLACE
                : Destinations.place(instance, extra, from, random);
        double leaving = queues.area(partner, queues.duration[partner]);
        double arriving = queues.area(partner, backDuration);
        double waste = extraWork(partner, from, backDuration);
        if (extraBack != Fleet.NO_PLACE) {
            long extraDuration = queues.durationOn(extra, extraBack);
            leaving += queues.area(extra, queues.duration[extra]);
            arriving += queues.area(extra, extraDuration);
            waste += extraWork(extra, from, extraDuration);
        }
        if (isHopeless(task, to, duration, leaving, arriving, waste, allowedRise)) {
            return false;
        }
        queues.exchange(task, place, partner, back);
        if (extraBack != Fleet.NO_PLACE) {
            boolean later = times.ready[workload.stageOf(extra)] > times.start[partner];
            int slot = queues.indexOf(partner) + Draws.below(random, 3);
            queues.relocate(
                    extra,
                    extraBack,
                    later ? queues.indexAt(from, times.start[extra]) : Math.min(slot, queues.length[from]));
        }
        return true;
    }

    /** Of a few tasks on the partner's node, the one that best makes up the missing time. */
    private int pickExtra(int partner, long missing, SplittableRandom random) {
        int node = queues.node[partner];
        int best = partner;
        long least = missing;
        for (int i = 0; i < PARTNERS && least > 0; i++) {
            int other = queues.order[node][Draws.below(random, queues.length[node])];
            if (other != partner && Math.abs(queues.duration[other] - missing) < least) {
                best = other;
                least = Math.abs(queues.duration[other] - missing);
            }
        }
        return best;
    }

    /**
     * Whether moving the task wastes too much capacity or overloads a node. In exchange, others with the load {@code
     * leaving} go the other way, where they are {@code arriving}, and waste so much on their part.
     */
    private boolean isHopeless(
            int task, int to, long duration, double leaving, double arriving, double waste, double allowedRise) {
        int from = queues.node[task];
        if (waste + extraWork(task, to, duration) > allowedRise + FILTER * space.typicalDuration()) {
            return true;
        }
        return from != to
                && strain.leastRise(to, queues.area(task, duration) - leaving)
                                + strain.leastRise(from, arriving - queues.area(task, queues.duration[task]))
                        > allowedRise;
    }

    private boolean tearsShuffle(int task, int node) {
        return readerTasks[workload.stageOf(task)] > MOST_READERS
                && fleet.rackOf(node) != fleet.rackOf(queues.node[task]);
    }

    /** The capacity that the task would waste on that node, at the strain's prices. */
    private double extraWork(int task, int node, long duration) {
        return priced(task, node) * duration - priced(task, queues.node[task]) * queues.duration[task];
    }

    private double priced(int task, int node) {
        return strain.price(node) * space.share(workload.stageOf(task), fleet.groupOf(node));
    }

    private boolean shiftOpening(int node, SplittableRandom random) {
        long first = times.start[queues.order[node][0]];
        long shift = (long) Draws.logUniform(
                random, Math.max(1, space.typicalDuration() / 1000), (double) Math.max(2, times.nodeEnd[node]));
        queues.open(
                node, Math.min(instance.horizon(), Math.max(0, random.nextBoolean() ? first + shift : first - shift)));
        return true;
    }
}
