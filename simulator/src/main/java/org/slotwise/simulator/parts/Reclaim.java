package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** Kills tasks to start others. It kills only where that makes room, and starts the other task there at once. */
public final class Reclaim {
    /** A task that has been started so often is left alone, so that every task ends. */
    private static final int MOST_KILLS = 3;

    private final Control control;
    private final List<TaskRun> newestFirst;

    /** The victims are attempts of the jobs that hold more than their due. */
    public Reclaim(Control control, Predicate<JobRun> over) {
        this.control = control;
        newestFirst = control.jobs().stream()
                .filter(job -> job.running() > 0 && over.test(job))
                .flatMap(job -> job.underWay().stream())
                .flatMap(stage -> stage.running().stream())
                .filter(attempt -> attempt.earlierAttempts() < MOST_KILLS)
                .sorted(Comparator.comparingLong(TaskRun::start).reversed())
                .toList();
    }

    public List<TaskRun> candidates() {
        return newestFirst;
    }

    /** Starts the stage's tasks while {@code wants} holds. {@code spares} says whether an attempt's owner can do without it. */
    public void serve(StageRun stage, BooleanSupplier wants, Predicate<TaskRun> spares) {
        Int2ObjectMap<List<TaskRun>> byNode = new Int2ObjectOpenHashMap<>(0);
        for (TaskRun attempt : newestFirst) {
            if (stage.waiting() == 0 || !wants.getAsBoolean()) {
                return;
            }
            if (attempt.isRunning() && stage.allows(attempt.node()) && spares.test(attempt)) {
                List<TaskRun> victims = byNode.computeIfAbsent(attempt.node(), (int node) -> new ArrayList<>());
                victims.add(attempt);
                victims.removeIf(victim -> !victim.isRunning() || !spares.test(victim));
                if (control.rooms().hasRoomWithout(stage, attempt.node(), victims)) {
                    victims.forEach(control::kill);
                    control.start(stage.closestTask(attempt.node()), attempt.node());
                }
            }
        }
    }
}
