package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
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

    private final Map<StageRun, Pins> pins = new HashMap<>();

    /** A stage's tasks that wait, by node, with the next one last. */
    private record Pins(Int2ObjectMap<IntArrayList> tasks, BitSet nodes) {
        void add(int node, int task) {
            tasks.computeIfAbsent(node, key -> new IntArrayList()).add(task);
            nodes.set(node);
        }

        /** A task that has started since is passed over. */
        int next(StageRun stage, int node) {
            IntArrayList own = tasks.get(node);
            while (!own.isEmpty() && !stage.isWaiting(own.topInt())) {
                own.popInt();
            }
            nodes.set(node, !own.isEmpty());
            return own.isEmpty() ? StageRun.NO_TASK : own.topInt();
        }
    }

    Pinned(Control control, Forecast forecast, Rule rule) {
        this.control = control;
        this.forecast = forecast;
        this.rule = rule;
        lanes = new Lanes(forecast.instance(), control);
    }

    private Pins pin(StageRun stage) {
        Workload workload = forecast.instance().workload();
        int first = workload.firstTask(stage.number());
        int[] longestFirst =
                Buckets.sorted(stage.tasks(), i -> (double) -(workload.work(first + i) + workload.fixed(first + i)));
        Pins byNode = new Pins(new Int2ObjectOpenHashMap<>(4), new BitSet());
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
                byNode.add(node, tasks[i]);
            }
        }
        byNode.tasks().values().forEach(Collections::reverse);
        return byNode;
    }

    private int soonest(StageRun stage, int task) {
        return Buckets.least(
                1,
                control.fleet().nodeCount(),
                node -> (double) forecast.time(task, node) + lanes.wait(node, 0, lanes.count(stage, node)))[0];
    }

    @Override
    public boolean place(StageRun stage) {
        Pins own = pins.computeIfAbsent(stage, this::pin);
        return control.rooms().anyWithRoom(stage, own.nodes(), node -> control.start(own.next(stage, node), node));
    }

    @Override
    public void ended(TaskRun attempt) {
        StageRun stage = attempt.stage();
        Pins byNode = pins.get(stage);
        if (!attempt.wasKilled()) {
            lanes.finish(attempt.node());
        } else if (byNode != null) {
            byNode.add(attempt.node(), attempt.task());
        }
        if (stage.finished() == stage.tasks()) {
            pins.remove(stage);
        }
    }
}
