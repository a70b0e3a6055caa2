package org.slotwise.simulator.parts;

import java.util.function.ToDoubleFunction;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** Hadoop's first rule: any node backs up a task whose progress lags its stage's mean by a fixed gap. */
public final class LaggingBackups extends Backups {
    public LaggingBackups(Control control) {
        super(control);
    }

    @Override
    public void review() {
        ToDoubleFunction<TaskRun> progress = attempt -> attempt.progress(control, PhaseWeights.FIXED.of(attempt));
        for (StageRun stage : stages()) {
            double mean = (stage.finished()
                            + stage.running().stream().mapToDouble(progress).sum())
                    / (stage.finished() + stage.running().size());
            double lagging = mean - control.settings().get(Setting.SPECULATE_GAP);
            stage.running().stream()
                    .filter(attempt -> isRipe(attempt) && progress.applyAsDouble(attempt) < lagging)
                    .toList()
                    .forEach(attempt -> backUp(attempt, node -> true));
        }
    }
}
