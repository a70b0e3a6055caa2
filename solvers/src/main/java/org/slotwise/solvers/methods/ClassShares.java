package org.slotwise.solvers.methods;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.JobClass;
import org.slotwise.model.classes.JobClasses;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageProfile;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** The jobs' k-means classes, and each class's share of each group of servers by COSHH's LP (Rasooli and Down, 2014). */
final class ClassShares {
    private static final double HOUR = 3.6e6;

    private final Control control;
    private final Fleet fleet;
    private final int[] classOf;

    /** By class and group. */
    private final double[][] shares;

    ClassShares(Control control, Instance instance, Inner inner) {
        this.control = control;
        fleet = instance.fleet();
        JobGraph jobs = instance.jobs();
        double hours = Math.max(HOUR, (double) IntStream.range(0, jobs.count())
                        .mapToLong(jobs::release)
                        .max()
                        .orElse(0))
                / HOUR;
        List<JobClass> profiles = IntStream.range(0, jobs.count())
                .mapToObj(job -> new JobClass(
                        jobs.names().get(job),
                        1 / hours,
                        IntStream.range(0, fleet.groupCount())
                                .mapToObj(group -> rate(instance, job, group))
                                .toList()))
                .toList();
        List<List<Integer>> members = profiles.isEmpty()
                ? List.of()
                : JobClasses.members(
                        profiles.stream().map(ClassShares::shape).toList(),
                        Math.max(1, (int) control.settings().get(Setting.CLASSES)),
                        instance.scenario().seed());
        classOf = new int[profiles.size()];
        IntStream.range(0, members.size()).forEach(c -> members.get(c).forEach(job -> classOf[job] = c));
        shares = new double[members.size()][fleet.groupCount()];
        int[] groups = IntStream.range(0, fleet.groupCount())
                .filter(group -> fleet.groupSize(group) > 0)
                .toArray();
        List<JobClass> classes = members.stream()
                .map(ofClass ->
                        JobClasses.merge(ofClass.stream().map(profiles::get).toList()))
                .map(merged -> new JobClass(
                        merged.name(),
                        merged.arrival(),
                        Arrays.stream(groups).mapToObj(merged.rates()::get).toList()))
                .toList();
        if (!classes.isEmpty()) {
            inner.solve(
                            new ClassesProblem(
                                    classes,
                                    Arrays.stream(groups)
                                            .mapToObj(group -> new ClassesProblem.Server(
                                                    fleet.group(group).name(), fleet.groupSize(group)))
                                            .toList()),
                            instance.workload().taskCount())
                    .ifPresent(solved -> IntStream.range(0, shares.length * groups.length)
                            .forEach(cell -> shares[cell / groups.length][groups[cell % groups.length]] =
                                    solved.of(cell / groups.length, cell % groups.length)));
        }
    }

    /** Jobs an hour on one node. A stage that the node does not allow runs elsewhere, and a job with no other has no rate there. */
    private static double rate(Instance instance, int job, int group) {
        Workload workload = instance.workload();
        double[] times = IntStream.range(workload.firstStage(job), workload.firstStage(job + 1))
                .filter(stage -> instance.eligibility().allowsGroup(stage, group)
                        && StageProfile.lanes(instance, stage, group) > 0)
                .mapToDouble(stage -> workload.spec(stage).tasks()
                        * StageProfile.mean(instance, stage, group)
                        / StageProfile.lanes(instance, stage, group))
                .toArray();
        return times.length == 0 ? 0 : HOUR / Math.max(1, Arrays.stream(times).sum());
    }

    /** Jobs are alike if they favour the same servers, whatever their sizes. */
    private static JobClass shape(JobClass profile) {
        double best = Math.max(Double.MIN_NORMAL, Collections.max(profile.rates()));
        return new JobClass(
                profile.name(),
                profile.arrival(),
                profile.rates().stream().map(rate -> rate / best).toList());
    }

    private boolean startOn(StageRun stage, IntPredicate groups) {
        BitSet nodes = new BitSet();
        IntStream.range(0, fleet.groupCount())
                .filter(groups)
                .forEach(group -> nodes.set(fleet.firstNode(group), fleet.firstNode(group + 1)));
        return control.rooms().anyWithRoom(stage, nodes, node -> control.start(stage.closestTask(node), node));
    }

    /** COSHH: a stage uses only the groups that its class has a share of, unless none of them could run it. */
    Placement suggested() {
        return stage -> {
            double[] own = shares[classOf[stage.job().number()]];
            IntPredicate suggested = group -> own[group] > 1e-6;
            boolean possible = control.root().running() > 0
                    && IntStream.range(0, own.length)
                            .anyMatch(group -> suggested.test(group) && stage.allows(fleet.firstNode(group)));
            return startOn(stage, suggested) || (!possible && startOn(stage, group -> true));
        };
    }

    /** RCGA (Seethalakshmi and others): of the groups with room, the one where the class holds least of its share. */
    Placement proportional() {
        double[][] held = new double[shares.length][fleet.groupCount()];
        return new Placement() {
            @Override
            public boolean place(StageRun stage) {
                int jobClass = classOf[stage.job().number()];
                int[] groups = Buckets.sorted(
                        fleet.groupCount(),
                        group -> (held[jobClass][group] + 1)
                                / (1e-9
                                        + shares[jobClass][group]
                                                * fleet.groupSize(group)
                                                * fleet.group(group).usableMillicores()));
                return Arrays.stream(groups).anyMatch(best -> startOn(stage, group -> group == best));
            }

            @Override
            public void started(TaskRun attempt) {
                held[classOf[attempt.stage().job().number()]][fleet.groupOf(attempt.node())] +=
                        (double) attempt.stage().millicores();
            }

            @Override
            public void ended(TaskRun attempt) {
                held[classOf[attempt.stage().job().number()]][fleet.groupOf(attempt.node())] -=
                        (double) attempt.stage().millicores();
            }
        };
    }
}
