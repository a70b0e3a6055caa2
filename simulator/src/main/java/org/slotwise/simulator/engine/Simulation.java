package org.slotwise.simulator.engine;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.Setting;

/** One run of a scheduler on an instance. Its plan has not been checked yet. */
public final class Simulation {
    private static final int EVENTS_PER_LOOK = 1024;

    /** A plan, or why the run could not go on. */
    public sealed interface Ending {}

    public record Done(Plan plan) implements Ending {}

    public record Stuck(String reason) implements Ending {}

    private final Instance instance;
    private final Workload workload;
    private final Rooms rooms;
    private final Fate fate;
    private final Pool root = new Pool(null, JobQueue.of("root", BigDecimal.ONE, List.of()), 1);
    private final Agenda agenda = new Agenda();
    private final Clock clock = new Clock();
    private final Roster roster;
    private final Parts parts;
    private final Dispatch dispatch;
    private final Progression progression;
    private final Attempts attempts;
    private final long heartbeat;
    private final double jobsPerReview;
    private long nextReview = Limits.NONE;

    private Simulation(Instance instance, Function<Control, Parts> scheduler, Disturbances disturbances, long seed) {
        this.instance = instance;
        workload = instance.workload();
        Scheduling settings = instance.scenario().scheduling();
        heartbeat = Math.max(1, settings.millis(Setting.HEARTBEAT));
        jobsPerReview = Math.max(1, settings.get(Setting.REVIEW_JOBS));
        rooms = new Rooms(instance);
        fate = new Fate(instance, disturbances, seed);
        roster = new Roster(instance);
        parts = scheduler.apply(new Controls());
        dispatch = new Dispatch(rooms, root, parts, (int) settings.get(Setting.QUEUE_DEPTH));
        progression = new Progression(workload, clock, agenda, roster, dispatch);
        attempts = new Attempts(instance, clock, fate, progression, dispatch);
    }

    /** The seed is that of the disturbances. */
    public static Ending run(
            Instance instance,
            Function<Control, Parts> scheduler,
            Disturbances disturbances,
            long seed,
            BooleanSupplier stopped) {
        return new Simulation(instance, scheduler, disturbances, seed).run(stopped);
    }

    private Ending run(BooleanSupplier stopped) {
        int[] byRelease = Buckets.sorted(
                instance.jobs().count(), job -> (double) instance.jobs().release(job));
        IntStream.range(0, fate.losesNodes() ? instance.fleet().nodeCount() : 0).forEach(node -> planLoss(node, 0));
        for (int released = 0, events = 1; !roster.isOver(); events++) {
            long release = released < byRelease.length ? instance.jobs().release(byRelease[released]) : Limits.NONE;
            if (attempts.hopeless != null || (release == Limits.NONE && root.running() == 0 && agenda.isIdle())) {
                return new Stuck(attempts.hopeless != null ? attempts.hopeless : whyStuck());
            }
            if (events % EVENTS_PER_LOOK == 0 && stopped.getAsBoolean()) {
                return new Stuck("the simulation was stopped at " + Amounts.time(clock.now));
            }
            long now = Math.min(Math.min(release, nextReview), Math.min(attempts.firstEnd(), agenda.firstTime()));
            clock.now = now;
            attempts.endThoseDue();
            while (released < byRelease.length && instance.jobs().release(byRelease[released]) == now) {
                progression.approach(byRelease[released++]);
            }
            while (agenda.firstTime() == now) {
                agenda.runFirst();
            }
            dispatch.run();
            review();
        }
        return new Done(attempts.plan.build());
    }

    /** While nothing changes, reviews grow rarer, so that a long task does not cost one for each heartbeat. */
    private void review() {
        if (parts.speculation == null && parts.preemption == null && !parts.order.ages()) {
            return;
        }
        if (clock.now == nextReview) {
            if (parts.order.ages()) {
                roster.admitted.forEach(dispatch::rekey);
            }
            Stream.<@Nullable Review>of(parts.preemption, parts.speculation)
                    .filter(Objects::nonNull)
                    .forEach(Review::review);
            dispatch.run();
            nextReview = Limits.NONE;
        }
        long pause = Math.max(reviewPause(), (clock.now - clock.lastChange) / 128);
        nextReview = root.running() == 0 ? Limits.NONE : Math.min(nextReview, clock.now + pause);
    }

    private long reviewPause() {
        return (long) (heartbeat * Math.max(1, roster.admitted.size() / jobsPerReview));
    }

    private String whyStuck() {
        return roster.admitted.stream()
                .flatMap(job -> job.firstReady().stream())
                .findFirst()
                .map(stage -> workload.describeTask(stage.anyTask()) + " cannot start: " + dispatch.obstacle(stage))
                .orElseGet(() -> workload.describeTask(workload.firstTaskOfJob(roster.firstUndecided().number))
                        + " cannot start: a limit on running jobs never admits it");
    }

    private void planLoss(int node, int losses) {
        agenda.add(
                Exact.add(clock.now, fate.uptime(node, losses)),
                () -> {
                    rooms.free.setDown(node, true);
                    roster.admitted.stream()
                            .filter(job -> job.running() > 0)
                            .flatMap(job -> job.underWay().stream())
                            .flatMap(stage -> stage.attempts.stream())
                            .filter(attempt -> attempt.node() == node)
                            .toList()
                            .forEach(attempt -> attempts.end(attempt, true));
                    agenda.add(
                            clock.now + fate.repair(),
                            () -> {
                                rooms.free.setDown(node, false);
                                Arrays.stream(parts.distinct()).forEach(part -> part.repaired(node));
                                planLoss(node, losses + 1);
                            },
                            false);
                    // Repairs alone must not keep a run going that cannot go on with all its nodes.
                    if (clock.now - clock.lastChange > Limits.MILLIS / 100
                            && root.running() == 0
                            && root.waiting() > 0) {
                        attempts.hopeless = whyStuck();
                    }
                },
                true);
    }

    /** Kept apart, so that a scheduler cannot reach the engine. */
    private final class Controls implements Control {
        @Override
        public long now() {
            return clock.now;
        }

        @Override
        public long reviewPause() {
            return Simulation.this.reviewPause();
        }

        @Override
        public Fleet fleet() {
            return instance.fleet();
        }

        @Override
        public Scheduling settings() {
            return instance.scenario().scheduling();
        }

        @Override
        public long seed() {
            return instance.scenario().seed();
        }

        @Override
        public int suppliersOn(StageRun stage, int node) {
            return attempts.suppliers.onNode(stage.number, node);
        }

        @Override
        public Rooms rooms() {
            return rooms;
        }

        @Override
        public Pool root() {
            return root;
        }

        @Override
        public Collection<JobRun> jobs() {
            return Collections.unmodifiableCollection(roster.admitted);
        }

        @Override
        public Stream<JobRun> behind(JobRun job) {
            Opening opening = rooms.opening();
            return Stream.iterate(
                    job.pool.behind(job, opening), Objects::nonNull, last -> job.pool.behind(last, opening));
        }

        @Override
        public void admit(JobRun job) {
            progression.admit(job);
        }

        @Override
        public void reject(JobRun job) {
            roster.reject(job, attempts.plan);
        }

        @Override
        public boolean start(int task, int node, int tier) {
            return task != StageRun.NO_TASK && attempts.begin(roster.stageOfWaiting(task), task, node, tier, null);
        }

        @Override
        public boolean backUp(TaskRun attempt, int node) {
            return attempt.isRunning()
                    && !attempt.hasTwin()
                    && dispatch.limiting(attempt.stage()) == null
                    && attempts.begin(attempt.stage(), attempt.task(), node, Fleet.NO_TIER, attempt);
        }

        @Override
        public void kill(TaskRun attempt) {
            if (attempt.isRunning()) {
                attempts.end(attempt, true);
            }
        }

        @Override
        public void at(long time, Runnable action) {
            agenda.add(Math.max(clock.now, time), action, false);
        }

        @Override
        public void park(StageRun stage, boolean parked) {
            progression.park(stage, parked);
        }

        @Override
        public void rekey(JobRun job) {
            dispatch.rekey(job);
        }
    }
}
