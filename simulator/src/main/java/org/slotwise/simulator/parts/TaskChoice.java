package org.slotwise.simulator.parts;

import java.util.function.IntToDoubleFunction;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;

/** Which waiting task a node takes. */
public interface TaskChoice {
    /** So many waiting tasks are looked at, so that a large stage costs no more for each. */
    int WINDOW = 64;

    /** May be {@link StageRun#NO_TASK}. */
    int of(StageRun stage, int node);

    /** Lower is better. */
    interface Score {
        double of(StageRun stage, int task, int node);
    }

    /** The best of the tasks that are no farther than the node's closest, if that is within the distance. */
    static TaskChoice nearest(int farthest, Score score) {
        return (stage, node) -> {
            int closest = stage.closestTask(node);
            int distance = stage.isLocated() ? stage.distance(closest, node) : 0;
            return distance > farthest
                    ? StageRun.NO_TASK
                    : !stage.isLocated()
                            ? closest
                            : best(
                                    stage,
                                    closest,
                                    task -> stage.distance(task, node) > distance
                                            ? Double.POSITIVE_INFINITY
                                            : score.of(stage, task, node));
        };
    }

    /** A local task, or else the best of any. */
    static TaskChoice localOr(Score score) {
        return (stage, node) -> {
            int closest = stage.closestTask(node);
            return !stage.isLocated() || stage.distance(closest, node) == 0
                    ? closest
                    : best(stage, closest, task -> score.of(stage, task, node));
        };
    }

    private static int best(StageRun stage, int usual, IntToDoubleFunction score) {
        int best = usual;
        double least = score.applyAsDouble(usual);
        for (int task = stage.anyTask(), seen = 0;
                task != StageRun.NO_TASK && seen < WINDOW;
                task = stage.taskAfter(task), seen++) {
            double value = score.applyAsDouble(task);
            best = value < least ? task : best;
            least = Math.min(least, value);
        }
        return best;
    }

    /** The nodes with room choose in turn. */
    default Placement inTurn(Control control) {
        return stage -> control.rooms().anyWithRoom(stage, node -> control.start(of(stage, node), node));
    }
}
