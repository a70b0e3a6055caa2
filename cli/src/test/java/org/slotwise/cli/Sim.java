package org.slotwise.cli;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;

/** Runs a scenario in YAML, and reads its checked plan. Times are seconds. */
record Sim(Result<Plan> result) {
    static ClusterProblem problem(String yaml) {
        return new ClusterProblem(ScenarioReader.parse(yaml), Objective.TARDINESS);
    }

    /** One node of so many cores. */
    static String node(int cores) {
        return "cluster: {servers: [{name: n, cores: " + cores + "}]}\n";
    }

    /** A job of one stage. */
    static String job(String name, int tasks, double work, String keys) {
        return "- {name: " + name + ", " + (keys.isEmpty() ? "" : keys + ", ") + "stages: [{name: s, tasks: " + tasks
                + ", work: " + work + "}]}\n";
    }

    static Sim of(String solver, String yaml) {
        return new Sim(Solvers.solve(
                problem(yaml), solver, Settings.ofEffort(2_000_000).withThreads(1)));
    }

    Stream<Plan.Attempt> attempts(String job) {
        return result.solution()
                .orElseThrow(() -> new AssertionError(result.answer().reason()))
                .attempts()
                .filter(attempt -> attempt.job().equals(job));
    }

    double end(String job) {
        return attempts(job)
                        .filter(attempt -> !attempt.killed())
                        .mapToLong(Plan.Attempt::end)
                        .max()
                        .orElseThrow()
                / 1000.0;
    }

    List<Double> ends(String... jobs) {
        return Arrays.stream(jobs).map(this::end).toList();
    }

    List<Long> running(double at, String... jobs) {
        return Arrays.stream(jobs)
                .map(job -> attempts(job)
                        .filter(attempt -> attempt.start() <= 1000 * at && 1000 * at < attempt.end())
                        .count())
                .toList();
    }

    /** By stage and task. */
    List<String> nodes(String job) {
        return attempts(job)
                .filter(attempt -> !attempt.killed())
                .sorted(Comparator.comparing(Plan.Attempt::stage).thenComparing(Plan.Attempt::task))
                .map(Plan.Attempt::node)
                .toList();
    }

    double metric(String name) {
        return result.metrics().get(name).doubleValue();
    }
}
