package org.slotwise.solvers.methods;

import java.util.Arrays;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;

/** When each core of each node is expected to be done with the tasks that have been given to it. */
final class Lanes {
    private static final int MOST_CORES = 128;

    private final Control control;

    /** By node, in rising order. */
    private final long[][] ends;

    private final int[] unfinished;

    Lanes(Instance instance, Control control) {

        this.control = control;
        unfinished = new int[instance.fleet().nodeCount()];
        ends = new long[unfinished.length][];
        Arrays.setAll(
                ends,
                node -> new long
                        [(int) Math.max(
                                1,
                                Math.min(
                                        MOST_CORES,
                                        instance.fleet().server(node).usableMillicores() / Stage.DEFAULT_MILLICORES))]);
    }

    /** How many of the stage's tasks the node runs at once. */
    int count(StageRun stage, int node) {
        return (int) Math.max(1, Math.min(ends[node].length, stage.lanes(node)));
    }

    /** How long from now until that one of the node's so many lanes is free. */
    long wait(int node, int lane, int lanes) {
        return Math.max(0, ends[node][(lane + 1) * (ends[node].length / lanes) - 1] - control.now());
    }

    void book(StageRun stage, int node, long time) {
        int lanes = count(stage, node);
        Arrays.fill(ends[node], 0, ends[node].length / lanes, control.now() + wait(node, 0, lanes) + time);
        Arrays.sort(ends[node]);
        unfinished[node]++;
    }

    /** A node with nothing left is free, whatever was expected. */
    void finish(int node) {
        if (--unfinished[node] == 0) {
            Arrays.fill(ends[node], 0);
        }
    }
}
