package org.slotwise.simulator.learning;

import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;
import org.slotwise.simulator.parts.BestNode;

/** Ghoneem and Kulkarni. Naive Bayes learns, from finished tasks, on which nodes and kinds of server a CPU-bound or an I/O-bound task runs well. */
public final class NodeClassifier implements BestNode.Score, Part {
    /** A task runs well if it takes at most so many times its stage's mean. */
    private static final double WELL = 1.25;

    private static final double HOPELESS_ODDS = 0.25;

    private final Control control;
    /** By whether tasks are CPU-bound, and whether they ran well: a count for each node, then each group, then in all. */
    private final int[][][] counts;

    public NodeClassifier(Control control) {
        this.control = control;
        counts = new int[2][2][control.fleet().nodeCount() + control.fleet().groupCount() + 1];
    }

    private int[][] of(StageRun stage) {
        return counts[stage.typical().isCpuBound() ? 1 : 0];
    }

    private int groupCell(int node) {
        return control.fleet().nodeCount() + control.fleet().groupOf(node);
    }

    @Override
    public void ended(TaskRun attempt) {
        if (!attempt.wasKilled()) {
            int[] seen = of(attempt.stage())[
                    control.now() - attempt.start()
                                    <= WELL * attempt.stage().profile().mean()
                            ? 1
                            : 0];
            seen[attempt.node()]++;
            seen[groupCell(attempt.node())]++;
            seen[seen.length - 1]++;
        }
    }

    /** With Laplace's smoothing. */
    private double weight(int[] seen, int node) {
        double all = seen[seen.length - 1];
        return (all + 1)
                * (seen[node] + 1)
                / (all + control.fleet().nodeCount())
                * (seen[groupCell(node)] + 1)
                / (all + control.fleet().groupCount());
    }

    /** A node that suits badly is left out only once the stage's better ones would take its remaining tasks in a wave. */
    @Override
    public double of(StageRun stage, int node) {
        double odds = weight(of(stage)[1], node) / weight(of(stage)[0], node);
        return odds < HOPELESS_ODDS && stage.waiting() <= stage.running().size() ? BestNode.UNSUITED : -odds;
    }
}
