package org.slotwise.simulator.parts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Review;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** What all speculation shares: it looks at stages that have no task waiting, and at attempts that have run for long enough. */
public abstract class Backups implements Review {
    protected final Control control;
    private final long after;

    /** Stages whose tasks have all started, with the first start of each. */
    private final Map<StageRun, Long> draining = new LinkedHashMap<>();

    protected Backups(Control control) {
        this.control = control;
        after = control.settings().millis(Setting.SPECULATE_AFTER);
    }

    @Override
    public void started(TaskRun attempt) {
        StageRun stage = attempt.stage();
        if (stage.waiting() == 0 && !draining.containsKey(stage)) {
            draining.put(
                    stage,
                    stage.running().stream().mapToLong(TaskRun::start).min().orElseThrow());
        }
    }

    @Override
    public void ended(TaskRun attempt) {
        if (attempt.stage().finished() == attempt.stage().tasks()) {
            draining.remove(attempt.stage());
        }
    }

    /** Those with an attempt that may get a backup, and with a node that could take it. */
    protected final List<StageRun> stages() {
        return draining.entrySet().stream()
                .filter(entry -> control.now() - entry.getValue() >= after)
                .map(Map.Entry::getKey)
                .filter(stage -> stage.waiting() == 0
                        && control.rooms().isOpen(stage)
                        && stage.running().stream().anyMatch(this::isRipe))
                .toList();
    }

    protected final boolean isRipe(TaskRun attempt) {
        return control.now() - attempt.start() >= Math.max(1, after) && !attempt.hasTwin() && !attempt.isBackup();
    }

    protected final boolean backUp(TaskRun attempt, IntPredicate suits) {
        return control.rooms()
                .anyWithRoom(
                        attempt.stage(),
                        node -> node != attempt.node() && suits.test(node) && control.backUp(attempt, node));
    }
}
