package org.slotwise.simulator.parts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;

/** Of the nodes with room, the one of least score takes its closest task; on a tie, the one nearer to its data. */
public final class BestNode implements Placement {
    /** The score of a node that is used only when nothing at all runs, so that no run is stuck on a preference. */
    public static final double UNSUITED = Double.POSITIVE_INFINITY;

    /** Lower is better. */
    public interface Score {
        double of(StageRun stage, int node);
    }

    private record Offer(int node, double score, int distance) {}

    private static final Comparator<Offer> BEST = Comparator.comparingDouble(Offer::score)
            .thenComparingInt(Offer::distance)
            .thenComparingInt(Offer::node);

    private final Control control;
    private final Score score;
    private final TaskChoice choice;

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
        List<Offer> offers = new ArrayList<>();
        control.rooms().anyWithRoom(stage, node -> {
            double value = score.of(stage, node);
            if (value != UNSUITED || control.root().running() == 0) {
                offers.add(
                        new Offer(node, value, stage.isLocated() ? stage.distance(stage.closestTask(node), node) : 0));
            }
            return false;
        });
        // The best nearly always takes it; only a lack of scratch space goes on to the next.
        while (!offers.isEmpty()) {
            Offer best = Collections.min(offers, BEST);
            if (control.start(choice.of(stage, best.node()), best.node())) {
                return true;
            }
            offers.remove(best);
        }
        return false;
    }
}
