package org.slotwise.simulator.learning;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;
import org.slotwise.simulator.parts.Backups;
import org.slotwise.simulator.parts.Pace;
import org.slotwise.simulator.parts.PhaseWeights;

/**
 * MRRL. A task's state is how slow it is and how far it has come. SARSA learns where a backup pays: the reward is
 * minus the time until the task ends, in mean tasks, and a backup costs half of one more.
 */
public final class SarsaBackups extends Backups {
    private static final double[] SLOWNESS = {1.25, 2, 4};
    private static final int THIRDS = 3;
    private static final double BACKUP_COST = 0.5;
    private static final double DECISIONS_PER_TASK = 4;

    private record Decision(int state, boolean backedUp, long at) {}

    private final ActionValues values;
    private final @Nullable Pace pace;
    private final Int2ObjectMap<Decision> open = new Int2ObjectOpenHashMap<>();

    /** With a pace, a backup goes to the node that should finish it first; without, to the next with room. */
    public SarsaBackups(Control control, @Nullable Pace pace) {
        super(control);
        values = new ActionValues((SLOWNESS.length + 1) * THIRDS, control);
        this.pace = pace;
    }

    private static double unit(StageRun stage) {
        return Math.max(1, stage.profile().mean());
    }

    private int state(TaskRun attempt) {
        double progress = Math.max(1e-9, attempt.progress(control, PhaseWeights.FIXED.of(attempt)));
        double slowness = (control.now() - attempt.start()) / progress / unit(attempt.stage());
        return THIRDS
                        * (int) Arrays.stream(SLOWNESS)
                                .filter(edge -> slowness > edge)
                                .count()
                + (int) Math.min(THIRDS - 1, progress * THIRDS);
    }

    @Override
    public void review() {
        for (StageRun stage : stages()) {
            for (TaskRun attempt : List.copyOf(stage.running())) {
                Decision last = open.get(attempt.task());
                if (isRipe(attempt)
                        && (last == null || control.now() - last.at() >= unit(stage) / DECISIONS_PER_TASK)) {
                    int state = state(attempt);
                    boolean backedUp = values.acts(state) && backUp(attempt);
                    settle(attempt, values.of(state, backedUp));
                    open.put(attempt.task(), new Decision(state, backedUp, control.now()));
                }
            }
        }
    }

    private boolean backUp(TaskRun attempt) {
        Pace known = pace;
        if (known == null) {
            return backUp(attempt, node -> true);
        }
        StageRun stage = attempt.stage();
        return IntStream.range(0, control.fleet().nodeCount())
                .filter(node -> node != attempt.node() && control.rooms().hasRoom(stage, node))
                .boxed()
                .min(Comparator.comparingDouble(
                        node -> known.of(node) * (stage.on(node).compute() + stage.readTime(attempt.task(), node))))
                .filter(node -> control.backUp(attempt, node))
                .isPresent();
    }

    private void settle(TaskRun attempt, double future) {
        Decision last = open.remove(attempt.task());
        if (last != null) {
            values.learn(
                    last.state(),
                    last.backedUp(),
                    future - (control.now() - last.at()) / unit(attempt.stage()) - (last.backedUp() ? BACKUP_COST : 0));
        }
    }

    @Override
    public void ended(TaskRun attempt) {
        super.ended(attempt);
        if (!attempt.wasKilled()) {
            settle(attempt, 0);
        }
    }
}
