package org.slotwise.bench.estimate;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.size.Counts;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.StageProfile;

/** The methods that rest on each job's {@link JobBounds}. */
final class JobEstimates {
    /** A table has the jobs with the most tasks, up to so many, since each is simulated by itself. */
    private static final int MOST_ROWS = 50;

    private JobEstimates() {}

    private static Stream<Job> largest(Stream<Job> jobs) {
        return jobs.sorted(Comparator.comparingInt(Job::taskCount).reversed()).limit(MOST_ROWS);
    }

    private static List<StageProfile> stagesOf(Scenario alone) {
        Instance instance = new Instance(alone);
        return StageProfile.all(instance);
    }

    /** The one type on which the jobs' fewest slots cost least. */
    private static @Nullable Counts cheapestType(Study study) {
        Function<TypeProfile, Counts> fleet = type -> study.only(
                type.type(),
                type.peakNodes(IntStream.range(0, type.sample().jobs().count())));
        return study.window() == Limits.NONE
                ? null
                : study.types().stream()
                        .map(fleet)
                        .min(Comparator.comparing(study.market()::cost))
                        .orElseThrow();
    }

    /** ARIA (Verma, Cherkasova and Campbell, 2011), for each job by itself. */
    static Estimator.Estimates bounds(Study study) {
        Scenario whole = study.market().scenario(study.whole());
        return new Estimator.Estimates(
                () -> largest(whole.jobs().stream())
                        .map(job -> {
                            List<StageProfile> stages = stagesOf(Study.alone(whole, job));
                            JobBounds bounds = JobBounds.of(stages);
                            return new Entries()
                                    .put("job", job.name())
                                    .put("lower", Study.seconds(bounds.lower()))
                                    .put("upper", Study.seconds(bounds.upper()))
                                    .put("simulated", study.makespan(Study.alone(whole, job)))
                                    .put(
                                            "slots for deadline",
                                            job.deadline() == Limits.NONE
                                                    ? null
                                                    : stages.stream()
                                                            .map(stage -> Integer.toString(bounds.slots(
                                                                    stage, (double) (job.deadline() - job.release()))))
                                                            .collect(Collectors.joining("/")));
                        })
                        .toList(),
                () -> cheapestType(study));
    }

    private static double input(Job job) {
        return job.stages().stream()
                .mapToDouble(stage -> (double) stage.input().total(stage.tasks()))
                .sum();
    }

    /** Runs of one program have the same stages, and the same name but for its digits. Where they read nothing, tasks stand for input. */
    static Estimator.Estimates scaling(Study study) {
        Scenario whole = study.market().scenario(study.whole());
        Collection<List<Job>> programs = whole.jobs().stream()
                .collect(Collectors.groupingBy(
                        job -> job.name().replaceAll("\\d+", "")
                                + job.stages().stream().map(Stage::name).toList(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
        List<Job> predicted =
                programs.stream().map(runs -> predict(runs, study.scale())).toList();
        Study larger = new Study(
                study.market().with(study.market().workload().withJobs(predicted), ""),
                study.scheduler(),
                1,
                null,
                Map.of());
        return new Estimator.Estimates(
                () -> largest(predicted.stream())
                        .map(job -> {
                            JobBounds bounds = JobBounds.of(stagesOf(Study.alone(whole, job)));
                            return new Entries()
                                    .put("like", job.name())
                                    .put("tasks", job.taskCount())
                                    .put("lower", Study.seconds(bounds.lower()))
                                    .put("upper", Study.seconds(bounds.upper()))
                                    .put("simulated", study.makespan(Study.alone(whole, job)));
                        })
                        .toList(),
                () -> cheapestType(larger));
    }

    /** The largest run at so many times its input: each stage's tasks and total amounts follow their lines through all runs. */
    private static Job predict(List<Job> runs, double scale) {
        ToDoubleFunction<Job> size = runs.stream().allMatch(job -> input(job) > 0)
                ? JobEstimates::input
                : job -> job.stages().get(0).tasks();
        Job largest = Collections.max(runs, Comparator.comparingDouble(size));
        return largest.toBuilder()
                .after(List.of())
                .stages(IntStream.range(0, largest.stages().size())
                        .mapToObj(s -> {
                            ToDoubleFunction<ToDoubleFunction<Stage>> at = figure -> {
                                SimpleRegression line = new SimpleRegression(runs.stream()
                                                .mapToDouble(size)
                                                .distinct()
                                                .count()
                                        > 1);
                                Stream.concat(runs.stream(), runs.stream())
                                        .forEach(run -> line.addData(
                                                size.applyAsDouble(run),
                                                figure.applyAsDouble(
                                                        run.stages().get(s))));
                                return Math.max(0, line.predict(scale * size.applyAsDouble(largest)));
                            };
                            int tasks = Limits.tasks(Math.max(1, Math.round(at.applyAsDouble(Stage::tasks))));
                            Function<Function<Stage, PerTask>, PerTask> each =
                                    amount -> PerTask.all(Math.round(at.applyAsDouble(stage ->
                                                    (double) amount.apply(stage).total(stage.tasks()))
                                            / tasks));
                            Stage model = largest.stages().get(s);
                            return model.toBuilder()
                                    .tasks(tasks)
                                    .work(each.apply(Stage::work))
                                    .fixed(each.apply(Stage::fixed))
                                    .input(each.apply(Stage::input))
                                    .shuffle(each.apply(Stage::shuffle))
                                    .output(each.apply(Stage::output))
                                    .blocks(
                                            model.blocks() instanceof Blocks.Listed
                                                    ? new Blocks.Replicated(1)
                                                    : model.blocks())
                                    .build();
                        })
                        .toList())
                .build();
    }

    /** Cura (Palanisamy and others): each job takes the type on which it costs least in time for its deadline, and a pool is as large as its jobs' peak. */
    static Estimator.Estimates pools(Study study) {
        List<TypeProfile> types = study.types();
        JobGraph jobs = types.get(0).sample().jobs();
        int[] chosen = IntStream.range(0, jobs.count())
                .map(job -> Buckets.least(1, types.size(), i -> {
                    TypeProfile type = types.get(i);
                    boolean inTime =
                            type.bounds(job, Math.max(1, type.offer().most())).upper()
                                    <= jobs.deadline(job) - jobs.release(job);
                    return (inTime ? 1 : 1e12)
                            * (type.price() + 1e-12)
                            * type.bounds(job, 1).load();
                })[0])
                .toArray();
        IntFunction<IntStream> members = i -> IntStream.range(0, chosen.length).filter(job -> chosen[job] == i);
        Counts fleet = study.only(0, 0);
        for (int i = 0; i < types.size(); i++) {
            fleet = fleet.with(types.get(i).type(), types.get(i).peakNodes(members.apply(i)));
        }
        Counts pools = fleet;
        return new Estimator.Estimates(
                () -> {
                    Optional<long[]> ends = study.ends(study.market().scenario(pools));
                    return IntStream.range(0, types.size())
                            .filter(i -> pools.get(types.get(i).type()) > 0)
                            .mapToObj(i -> new Entries()
                                    .put("type", types.get(i).offer().name())
                                    .put("nodes", pools.get(types.get(i).type()))
                                    .put(
                                            "jobs",
                                            Names.list(members.apply(i)
                                                    .mapToObj(jobs.names()::get)
                                                    .toList()))
                                    .put(
                                            "late when simulated",
                                            ends.map(all -> members.apply(i)
                                                            .filter(job -> jobs.lateness(job, all[job]) > 0)
                                                            .count())
                                                    .orElse(null)))
                            .toList();
                },
                () -> pools);
    }
}
