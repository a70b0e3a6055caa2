package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** Gives every task of a stage its node when the stage is first offered room, and then starts each when its node has room. */
final class Pinned implements Placement {
    /** Tasks are given to the rule in batches of so many, the longest first. */
    private static final int BATCH = 48;

    /** Chooses nodes. */
    interface Rule {
        /** A node for each of the tasks, or -1 to leave the choice. */
        int[] nodes(StageRun stage, int[] tasks, Lanes lanes);
    }

    private final Control control;
    private final Forecast forecast;
    private final Rule rule;
    private final Lanes lanes;

    /** By stage and node, its tasks that wait, the next one last. */
    private final Map<StageRun, Int2ObjectMap<IntArrayList>> pins = new HashMap<>();

    Pinned(Control control, Forecast forecast, Rule rule) {
        this.control = control;
        this.forecast = forecast;
        this.rule = rule;
        lanes = new Lanes(forecast.instance(), control);
    }

    private Int2ObjectMap<IntArrayList> pin(StageRun stage) {
        Workload workload = forecast.instance().workload();
        int first = workload.firstTask(stage.number());
        int[] longestFirst =
                Buckets.sorted(stage.tasks(), i -> (double) -(workload.work(first + i) + workload.fixed(first + i)));
        Int2ObjectMap<IntArrayList> byNode = new Int2ObjectOpenHashMap<>();
        for (int from = 0; from < longestFirst.length; from += BATCH) {
            int[] tasks = Arrays.stream(longestFirst, from, Math.min(longestFirst.length, from + BATCH))
                    .map(i -> first + i)
                    .toArray();
            int[] nodes = rule.nodes(stage, tasks, lanes);
            for (int i = 0; i < tasks.length; i++) {
                int node = nodes[i] >= 0 && forecast.time(tasks[i], nodes[i]) != Limits.NONE
                        ? nodes[i]
                        : soonest(stage, tasks[i]);
                lanes.book(stage, node, Math.min(Limits.MILLIS, forecast.time(tasks[i], node)));
                byNode.computeIfAbsent(node, key -> new IntArrayList()).add(tasks[i]);
            }
        }
        byNode.values().forEach(Collections::reverse);
        return byNode;
    }

    private int soonest(StageRun stage, int task) {
        return Buckets.sorted(
                control.fleet().nodeCount(),
                node -> (double) forecast.time(task, node) + lanes.wait(node, 0, lanes.count(stage, node)))[0];
    }

    @Override
    public boolean place(StageRun stage) {
        Int2ObjectMap<IntArrayList> byNode = pins.computeIfAbsent(stage, this::pin);
        IntPredicate startNext = node -> {
            IntArrayList tasks = byNode.get(node);
            // A task that another part has started since is passed over.
            while (tasks != null && !tasks.isEmpty() && !stage.isWaiting(tasks.topInt())) {
                tasks.popInt();
            }
            if (tasks == null || tasks.isEmpty()) {
                return false;
            }
            return control.start(tasks.topInt(), node);
        };
        return control.rooms().anyWithRoom(stage, startNext);
    }

    @Override
    public void ended(TaskRun attempt) {
        StageRun stage = attempt.stage();
        Int2ObjectMap<IntArrayList> byNode = pins.get(stage);
        if (!attempt.wasKilled()) {
            lanes.finish(attempt.node());
        } else if (byNode != null) {
            byNode.computeIfAbsent(attempt.node(), node -> new IntArrayList()).add(attempt.task());
        }
        if (stage.finished() == stage.tasks()) {
            pins.remove(stage);
        }
    }
}
