package org.slotwise.simulator.parts;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.slotwise.model.cluster.plan.PlanMetrics;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/**
 * LATE (Zaharia and others, 2008). Of the tasks whose rate of progress is among their stage's slowest, the one that
 * will end last gets a backup, on a node that is not among the slowest, while backups hold less than a cap.
 */
public final class LateBackups extends Backups {
    private record Candidate(TaskRun attempt, double timeLeft) {}

    private final PhaseWeights weights;
    private final double cap;

    /** By node, the tasks that it has finished for each of its cores. */
    private final double[] done;

    private long backups;

    public LateBackups(Control control, PhaseWeights weights) {
        super(control);
        this.weights = weights;
        cap = control.settings().get(Setting.SPECULATE_CAP) * control.fleet().millicores();
        done = new double[control.fleet().nodeCount()];
    }

    @Override
    public void started(TaskRun attempt) {
        super.started(attempt);
        backups += attempt.isBackup() ? attempt.stage().millicores() : 0;
    }

    @Override
    public void ended(TaskRun attempt) {
        super.ended(attempt);
        backups -= attempt.isBackup() ? attempt.stage().millicores() : 0;
        if (!attempt.wasKilled()) {
            weights.learn(attempt);
            done[attempt.node()] +=
                    1.0 / Math.max(1, control.fleet().server(attempt.node()).usableMillicores());
        }
    }

    private double rate(TaskRun attempt) {
        return attempt.progress(control, weights.of(attempt)) / Math.max(1, control.now() - attempt.start());
    }

    /** A finished task counts at the stage's mean rate. A task is no candidate if a typical one, started now, would end later. */
    private Stream<Candidate> candidates(StageRun stage) {
        double usual = 1 / Math.max(1, stage.meanTime());
        double[] rates = DoubleStream.concat(
                        stage.running().stream()
                                .filter(attempt -> attempt.start() < control.now())
                                .mapToDouble(this::rate),
                        DoubleStream.generate(() -> usual)
                                .limit(Math.min(
                                        stage.finished(), 100L * stage.running().size())))
                .toArray();
        double slow = quantile(rates, Setting.SLOW_TASKS);
        return stage.running().stream()
                .filter(attempt -> isRipe(attempt) && rate(attempt) <= slow)
                .map(attempt -> new Candidate(attempt, 1 / rate(attempt) - (control.now() - attempt.start())))
                .filter(candidate -> candidate.timeLeft() > stage.meanTime());
    }

    private double quantile(double[] values, Setting share) {
        return PlanMetrics.percentile(
                values, Math.max(1e-9, Math.min(100, 100 * control.settings().get(share))));
    }

    @Override
    public void review() {
        List<Candidate> lastFirst = backups >= cap
                ? List.of()
                : stages().stream()
                        .flatMap(this::candidates)
                        .sorted(Comparator.comparingDouble(Candidate::timeLeft).reversed())
                        .toList();
        double slow = lastFirst.isEmpty() ? 0 : quantile(done, Setting.SLOW_NODES);
        boolean alike = Arrays.stream(done).allMatch(count -> count <= slow);
        for (int i = 0; i < lastFirst.size() && backups < cap; i++) {
            backUp(lastFirst.get(i).attempt(), node -> alike || done[node] > slow);
        }
    }
}
