package org.slotwise.heuristics.cluster.build;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.slotwise.heuristics.cluster.state.NodePacking;
import org.slotwise.heuristics.cluster.state.Schedule;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.Buckets;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.ServerGroup;

/**
 * Runs tasks on the nodes that the {@link LoadBalancer} chose, event by event, never leaving room unused. A node keeps
 * its mix even: of the shapes of task that fit, it starts the one that is furthest below its share of the work left,
 * unless another is urgent. Otherwise the tasks that need much memory end up together, and leave cores idle.
 */
final class Dispatcher {
    private final SearchSpace space;
    private final Instance instance;
    private final Workload workload;
    private final Fleet fleet;
    private final Allocation allocation;
    private final int[] place;
    private final long[] start;
    private final long[] end;
    private final long[] need;
    private final long[] free;

    private final double[] workLeft;
    private final Pile[] pileOf;
    private final List<List<Pile>> piles = new ArrayList<>();
    private final long[] stageEnd;
    private final int[] waiting;
    private final int[] unfinished;
    private final long[] readyAt;
    private final double[] priority;
    private final double[] latestStart;
    /** A task's end, or (complemented) a stage that becomes ready. */
    private final IntHeapPriorityQueue events = new IntHeapPriorityQueue(this::byTime);

    private final IntArrayList woken = new IntArrayList();
    private final BitSet isWoken = new BitSet();
    private long now;
    private double patience;
    private double greed;

    /** A node's ready tasks of one shape. */
    private final class Pile {
        private final IntHeapPriorityQueue tasks = new IntHeapPriorityQueue(
                (a, b) -> priority[a] != priority[b] ? Double.compare(priority[a], priority[b]) : a - b);
        private final long memory;
        private double workLeft;
        private int running;

        Pile(long memory) {
            this.memory = memory;
        }
    }

    Dispatcher(SearchSpace space, Allocation allocation) {
        this.space = space;
        this.allocation = allocation;
        instance = space.instance();
        workload = instance.workload();
        fleet = instance.fleet();
        place = new int[workload.taskCount()];
        start = new long[place.length];
        end = new long[place.length];
        need = new long[place.length];
        priority = new double[place.length];
        latestStart = new double[place.length];
        pileOf = new Pile[place.length];
        free = new long[fleet.nodeCount()];

        workLeft = new double[free.length];
        stageEnd = new long[workload.stageCount()];
        waiting = new int[stageEnd.length];
        unfinished = new int[stageEnd.length];
        readyAt = new long[stageEnd.length];
        for (int[] tasks : Buckets.of(place.length, free.length, allocation::node)) {
            Map<Integer, Pile> byShape = new TreeMap<>();
            Arrays.stream(tasks)
                    .forEach(task -> pileOf[task] = byShape.computeIfAbsent(
                            space.shape(workload.stageOf(task)),
                            shape -> new Pile(
                                    workload.spec(workload.stageOf(task)).memory())));
            piles.add(byShape.values().stream()
                    .sorted(Comparator.comparingLong(pile -> pile.memory))
                    .toList());
        }
    }

    private long timeOf(int event) {
        return event < 0 ? readyAt[~event] : end[event];
    }

    private int byTime(int a, int b) {
        return timeOf(a) != timeOf(b) ? Long.compare(timeOf(a), timeOf(b)) : Integer.compare(a, b);
    }

    /**
     * Once it has returned no schedule, it must not run again.
     *
     * @param due by stage, when it should end; the earliest latest start goes first
     * @param urgent by stage, the end past which it delays the whole schedule
     * @param patience how much greater a blocked pile's claim must be for room to be saved for it
     * @param greed how much more than its share a pile gets for needing much memory
     */
    Optional<Schedule> run(double[] due, double[] urgent, double patience, double greed) {
        this.patience = patience;
        this.greed = greed;
        reset(due, urgent);
        while (!events.isEmpty()) {
            now = timeOf(events.firstInt());
            while (!events.isEmpty() && timeOf(events.firstInt()) == now) {
                int event = events.dequeueInt();
                if (event < 0) {
                    release(~event);
                } else {
                    finish(event);
                }
            }
            for (int i = 0; i < woken.size(); i++) {
                isWoken.clear(woken.getInt(i));
                fill(woken.getInt(i));
            }
            woken.clear();
        }
        // A task that fitted only because it took no time is stuck if its suppliers have moved.
        return Arrays.stream(unfinished).allMatch(count -> count == 0)
                ? Optional.of(new Schedule(place, start, end, space.scorer().score(place, start, end)))
                : Optional.empty();
    }

    private void reset(double[] due, double[] urgent) {
        Arrays.setAll(free, space.packing()::empty);
        Arrays.fill(stageEnd, 0);
        for (int task = 0; task < place.length; task++) {
            priority[task] = due[workload.stageOf(task)] - allocation.duration(task);
            latestStart[task] = urgent[workload.stageOf(task)] - allocation.duration(task);
            pileOf[task].workLeft += allocation.duration(task);
            workLeft[allocation.node(task)] += allocation.duration(task);
        }
        for (int stage = 0; stage < waiting.length; stage++) {
            unfinished[stage] = workload.spec(stage).tasks();
            waiting[stage] = workload.parents(stage).length;
            if (waiting[stage] == 0) {
                announce(stage);
            }
        }
    }

    private void announce(int stage) {
        readyAt[stage] = workload.ready(stage, stageEnd);
        events.enqueue(~stage);
    }

    private void release(int stage) {
        for (int task = workload.firstTask(stage); task < workload.firstTask(stage + 1); task++) {
            pileOf[task].tasks.enqueue(task);
            wake(allocation.node(task));
        }
    }

    private void finish(int task) {
        int node = allocation.node(task);
        int stage = workload.stageOf(task);
        free[node] += need[task];

        pileOf[task].running--;
        wake(node);
        stageEnd[stage] = now;
        if (--unfinished[stage] == 0) {
            for (int child : workload.children(stage)) {
                if (--waiting[child] == 0) {
                    announce(child);
                }
            }
        }
    }

    private void wake(int node) {
        if (!isWoken.get(node)) {
            isWoken.set(node);
            woken.add(node);
        }
    }

    private void fill(int node) {
        while (true) {
            Pile best = null;
            Pile smallest = null;
            double most = Double.NEGATIVE_INFINITY;
            double mostBlocked = Double.NEGATIVE_INFINITY;
            for (Pile pile : piles.get(node)) {
                if (pile.tasks.isEmpty()) {
                    continue;
                }
                double claim = claim(pile, node);
                if (!fits(pile.tasks.firstInt(), node)) {
                    mostBlocked = Math.max(mostBlocked, claim);
                    continue;
                }
                smallest = smallest == null ? pile : smallest;
                if (claim > most) {
                    best = pile;
                    most = claim;
                }
            }
            if (best == null || smallest == null) {
                return;
            }
            // A small task keeps the core busy, and leaves memory to gather for the blocked one.
            begin((mostBlocked > most + patience ? smallest : best).tasks.dequeueInt(), node);
        }
    }

    /** How many more of the pile's tasks should be running, plus how overdue its first one is. */
    private double claim(Pile pile, int node) {
        int task = pile.tasks.firstInt();
        ServerGroup server = fleet.server(node);
        double lanes = (double) server.usableMillicores()
                / Math.max(1, workload.spec(workload.stageOf(task)).millicores());
        double bulk = 1 + greed * lanes * pile.memory / Math.max(1, server.usableMemory());
        double quota = bulk * lanes * pile.workLeft / Math.max(1, workLeft[node]);
        return quota - pile.running + Math.max(0, now - latestStart[task]) / space.typicalDuration();
    }

    /** Notes the tier on which the task could start now: the chosen one, or else the fastest with room. */
    private boolean fits(int task, int node) {
        if (fitsOn(task, allocation.place(task))) {
            return true;
        }
        int best = Fleet.NO_PLACE;
        for (int at = fleet.firstPlace(node); at < fleet.firstPlace(node + 1); at++) {
            boolean faster = best == Fleet.NO_PLACE
                    || fleet.storage(at).write() > fleet.storage(best).write();
            if (at != allocation.place(task)
                    && faster
                    && instance.eligibility().allows(workload.stageOf(task), at)
                    && fitsOn(task, at)) {
                best = at;
            }
        }
        return best != Fleet.NO_PLACE && fitsOn(task, best);
    }

    private boolean fitsOn(int task, int at) {
        int node = fleet.nodeOf(at);
        Durations durations = instance.durations();
        long duration = allocation.duration(task)
                + (at == allocation.place(task)
                        ? 0
                        : durations.write(task, at) - durations.write(task, allocation.place(task)));
        place[task] = at;
        start[task] = now;
        end[task] = now + duration;
        need[task] = space.packing().need(task, at, duration);
        return need[task] != NodePacking.TOO_BIG
                && NodePacking.fits(free[node], need[task], space.packing().guard(node));
    }

    private void begin(int task, int node) {
        free[node] -= need[task];

        pileOf[task].running++;
        pileOf[task].workLeft -= allocation.duration(task);
        workLeft[node] -= allocation.duration(task);
        events.enqueue(task);
    }
}
