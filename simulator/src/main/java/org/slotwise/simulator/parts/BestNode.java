package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.Rooms;
import org.slotwise.simulator.engine.StageRun;

/**
 * Of the nodes with room, the one of least score takes its closest task; on a tie, the one nearer to its data. Where very
 * many have room, it scores {@link Rooms#sample some of each kind}.
 */
public final class BestNode implements Placement {
    /** The score of a node that is used only when nothing at all runs, so that no run is stuck on a preference. */
    public static final double UNSUITED = Double.POSITIVE_INFINITY;

    /** Lower is better. */
    public interface Score {
        double of(StageRun stage, int node);

        /** Nodes that a sample must not miss, or null. */
        default @Nullable BitSet favourites(StageRun stage) {
            return null;
        }
    }

    private final Control control;
    private final Score score;
    private final TaskChoice choice;
    private final IntArrayList nodes = new IntArrayList();
    private final DoubleArrayList scores = new DoubleArrayList();

    public BestNode(Control control, Score score) {
        this(control, score, StageRun::closestTask);
    }

    public BestNode(Control control, Score score, TaskChoice choice) {
        this.control = control;
        this.score = score;
        this.choice = choice;
    }

    /** The quickest for the stage's mean task. */
    public static BestNode fastest(Control control) {
        return new BestNode(control, (stage, node) -> stage.on(node).total());
    }

    @Override
    public boolean place(StageRun stage) {
        nodes.clear();
        scores.clear();
        control.rooms().sample(stage, score.favourites(stage), node -> {
            double value = score.of(stage, node);
            if (value != UNSUITED || control.root().running() == 0) {
                nodes.add(node);
                scores.add(value);
            }
        });
        // The best nearly always takes it; only a lack of scratch space goes on to the next.
        while (!nodes.isEmpty()) {
            int best = best(stage);
            int node = nodes.removeInt(best);
            scores.removeDouble(best);
            if (control.start(choice.of(stage, node), node)) {
                return true;
            }
        }
        return control.root().running() == 0
                && Parts.closest(control, Fleet.NO_TIER).place(stage);
    }

    private int best(StageRun stage) {
        double least = UNSUITED;
        for (int i = 0; i < scores.size(); i++) {
            least = Math.min(least, scores.getDouble(i));
        }
        int best = 0;
        long bestTie = Limits.NONE;
        for (int i = 0; i < scores.size(); i++) {
            if (scores.getDouble(i) == least) {
                int node = nodes.getInt(i);
                long tie = node
                        + (long) Limits.NODES * (stage.isLocated() ? stage.distance(stage.closestTask(node), node) : 0);
                best = tie < bestTie ? i : best;
                bestTie = Math.min(bestTie, tie);
            }
        }
        return best;
    }
}
