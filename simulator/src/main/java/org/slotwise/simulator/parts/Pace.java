package org.slotwise.simulator.parts;

import java.util.Arrays;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.TaskRun;

/** How much longer than its kind of server should, each node has lately taken for its tasks. */
public final class Pace implements Part {
    private static final double MEMORY = 0.5;

    private final Control control;
    private final double[] ratios;

    private Pace(Control control) {
        this.control = control;
        ratios = new double[control.fleet().nodeCount()];
        Arrays.fill(ratios, 1);
    }

    public static Pace joining(Parts parts, Control control) {
        Pace pace = new Pace(control);
        parts.listener(pace);
        return pace;
    }

    /** An attempt that was killed tells only that the node is at least so slow. */
    @Override
    public void ended(TaskRun attempt) {
        int node = attempt.node();
        double ratio = (control.now() - attempt.start())
                / Math.max(1, attempt.stage().on(node).total());
        if (!attempt.wasKilled() || ratio > ratios[node]) {
            ratios[node] = MEMORY * ratios[node] + (1 - MEMORY) * ratio;
        }
    }

    public double of(int node) {
        return ratios[node];
    }
}
