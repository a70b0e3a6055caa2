package org.slotwise.simulator.engine;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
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
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Suppliers;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.Setting;

/** One run of a scheduler on an instance. Its plan has not been checked yet. */
public final class Simulation {
    /** A task that is killed so often is taken never to finish. */
    private static final int MOST_ATTEMPTS = 1000;

    private static final int EVENTS_PER_LOOK = 1024;
    private static final int USUAL_WIDTH = 128;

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
    private final Endings endings;
    private final Deque<TaskRun> spare = new ArrayDeque<>();
    private final Suppliers suppliers;
    private final Plan.Builder plan;
    private final Roster roster;

    /** By task, if it has had more than one. */
    private final Int2IntOpenHashMap attemptsMade = new Int2IntOpenHashMap();

    private final Parts parts;
    private final Part[] listeners;
    private final Dispatch dispatch;
    private long now;
    private long nextReview = Limits.NONE;
    private long lastChange;
    private @Nullable String hopeless;

    private Simulation(Instance instance, Function<Control, Parts> scheduler, Disturbances disturbances, long seed) {
        this.instance = instance;
        workload = instance.workload();
        rooms = new Rooms(instance);
        endings = new Endings(workload.taskCount());
        fate = new Fate(instance, disturbances, seed);
        suppliers = new Suppliers(instance);
        plan = Plan.builder(instance).expecting(workload.taskCount());
        roster = new Roster(instance);
        parts = scheduler.apply(new Controls());
        listeners = parts.distinct();
        dispatch = new Dispatch(rooms, root, parts);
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
            if (hopeless != null || (release == Limits.NONE && root.running() == 0 && agenda.isIdle())) {
                return new Stuck(hopeless != null ? hopeless : whyStuck());
            }
            if (events % EVENTS_PER_LOOK == 0 && stopped.getAsBoolean()) {
                return new Stuck("the simulation was stopped at " + Amounts.time(now));
            }
            now = Math.min(Math.min(release, nextReview), Math.min(endings.firstTime(), agenda.firstTime()));
            while (endings.firstTime() == now) {
                TaskRun attempt = endings.removeFirst();
                if (attempt.isRunning()) {
                    end(attempt, attempt.fails);
                }
                spare.push(attempt);
            }
            while (released < byRelease.length && instance.jobs().release(byRelease[released]) == now) {
                approach(byRelease[released++]);
            }
            while (agenda.firstTime() == now) {
                agenda.runFirst();
            }
            dispatch.run();
            review();
        }
        return new Done(plan.build());
    }

    /** While nothing changes, reviews grow rarer, so that a long task does not cost one for each heartbeat. */
    private void review() {
        if (parts.speculation == null && parts.preemption == null && !parts.order.ages()) {
            return;
        }
        if (now == nextReview) {
            if (parts.order.ages()) {
                roster.admitted.forEach(dispatch::rekey);
            }
            Stream.<@Nullable Review>of(parts.preemption, parts.speculation)
                    .filter(Objects::nonNull)
                    .forEach(Review::review);
            dispatch.run();
            nextReview = Limits.NONE;
        }
        long pause = Math.max(
                Math.max(1, instance.scenario().scheduling().millis(Setting.HEARTBEAT)), (now - lastChange) / 128);
        nextReview = root.running() == 0 ? Limits.NONE : Math.min(nextReview, now + pause);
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
                Exact.add(now, fate.uptime(node, losses)),
                () -> {
                    rooms.setDown(node, true);
                    roster.admitted.stream()
                            .filter(job -> job.running() > 0)
                            .flatMap(job -> Arrays.stream(job.stages))
                            .flatMap(stage -> stage.attempts.stream())
                            .filter(attempt -> attempt.node() == node)
                            .toList()
                            .forEach(attempt -> end(attempt, true));
                    agenda.add(
                            now + fate.repair(),
                            () -> {
                                rooms.setDown(node, false);
                                planLoss(node, losses + 1);
                            },
                            false);
                    // Repairs alone must not keep a run going that cannot go on with all its nodes.
                    if (now - lastChange > Limits.MILLIS / 100 && root.running() == 0 && root.waiting() > 0) {
                        hopeless = whyStuck();
                    }
                },
                true);
    }

    /** One of the things that the job waits for has come. */
    private void approach(int number) {
        JobRun job = roster.approach(number, now, root);
        if (job != null) {
            job.pool = parts.share.poolOf(job, root);
            for (Part part : listeners) {
                part.arrived(job);
            }
            parts.admission.decide(job);
        }
    }

    private void makeReady(StageRun stage) {
        Runnable release = () -> {
            stage.release();
            changeWaiting(stage, stage.tasks());
        };
        long delay = workload.spec(stage.number).delay();
        if (delay == 0) {
            release.run();
        } else {
            agenda.add(now + delay, release, false);
        }
    }

    private void changeWaiting(StageRun stage, int tasks) {
        JobRun job = stage.job();
        job.ask(stage, tasks);
        for (Pool pool = job.pool; pool != null; pool = pool.parent()) {
            pool.ask(stage, tasks);
        }
        relist(stage);
        lastChange = now;
        if (tasks > 0) {
            dispatch.rekey(job);
        }
    }

    /** A stage is in its job's list while it has a task waiting and is not parked. */
    private void relist(StageRun stage) {
        boolean wants = stage.waiting() > 0 && !stage.parked;
        if (wants != stage.listed) {
            stage.listed = wants;
            rooms.want(stage, wants);
            if (wants) {
                stage.job().ready.add(stage);
            } else {
                stage.job().ready.remove(stage);
            }
        }
    }

    private void changeRunning(StageRun stage, int tasks) {
        stage.job().hold(stage, tasks);
        for (Pool pool = stage.job().pool; pool != null; pool = pool.parent()) {
            pool.hold(stage, tasks);
        }
    }

    private boolean begin(StageRun stage, int task, int node, int tier, @Nullable TaskRun twin) {
        int place = rooms.hasRoom(stage, node) ? rooms.placeFor(stage, task, node, tier) : Fleet.NO_PLACE;
        if (place == Fleet.NO_PLACE) {
            return false;
        }
        int earlier = twin != null ? countAttempt(twin) : attemptsMade.isEmpty() ? 0 : attemptsMade.get(task);
        TaskRun attempt = spare.isEmpty() ? new TaskRun(stage) : spare.pop();
        attempt.begin(stage, task, node, place, now, earlier, twin != null);
        Durations durations = instance.durations();
        long fetch = durations.fetch(task, node, suppliers);
        attempt.duration = fetch + durations.withoutFetch(task, place);
        if (parts.speculation != null) {
            attempt.fetch = (float) fetch / Math.max(1, attempt.duration);
            attempt.write = (float) durations.write(task, place) / Math.max(1, attempt.duration);
        }
        fate.settle(attempt);
        if (twin == null) {
            stage.take(task);
            changeWaiting(stage, -1);
        } else {
            attempt.twin = twin;
            twin.twin = attempt;
        }
        attempt.position = stage.attempts.size();
        stage.attempts.ensureCapacity(Math.min(stage.tasks(), USUAL_WIDTH));
        stage.attempts.add(attempt);
        rooms.take(attempt);
        changeRunning(stage, 1);
        endings.add(attempt);
        for (Part part : listeners) {
            part.started(attempt);
        }
        dispatch.rekey(stage.job());
        return true;
    }

    /** Returns how many attempts its task has had. */
    private int countAttempt(TaskRun attempt) {
        int made = Math.max(attemptsMade.get(attempt.task()), attempt.earlierAttempts() + 1);
        attemptsMade.put(attempt.task(), made);
        if (made >= MOST_ATTEMPTS) {
            hopeless = workload.describeTask(attempt.task()) + " cannot finish: it reached the limit of "
                    + MOST_ATTEMPTS + " attempts";
        }
        return made;
    }

    private void end(TaskRun attempt, boolean killed) {
        StageRun stage = attempt.stage();
        TaskRun twin = attempt.twin;
        boolean outrun = attempt.over;
        attempt.over = true;
        attempt.killed = killed;
        plan.add(attempt.task(), attempt.node(), instance.fleet().tierOf(attempt.place), attempt.start(), now, killed);
        TaskRun last = stage.attempts.remove(stage.attempts.size() - 1);
        if (attempt.position < stage.attempts.size()) {
            last.position = attempt.position;
            stage.attempts.set(last.position, last);
        }
        rooms.release(attempt);
        fate.ended(attempt);
        changeRunning(stage, -1);
        lastChange = now;
        if (killed) {
            countAttempt(attempt);
        }
        if (twin != null) {
            twin.twin = null;
            if (!killed) {
                twin.over = true;
                end(twin, true);
            }
        } else if (killed && !outrun) {
            stage.giveBack(attempt.task());
            changeWaiting(stage, 1);
        }
        boolean complete = !killed && stage.finish(now - attempt.start());
        if (!killed) {
            suppliers.add(attempt.task(), attempt.node());
        }
        for (Part part : listeners) {
            part.ended(attempt);
        }
        if (complete) {
            complete(stage);
        }
        dispatch.rekey(stage.job());
    }

    private void complete(StageRun stage) {
        JobRun job = stage.job();
        int first = workload.firstStage(job.number);
        suppliers.forget(stage.number);
        for (int child : workload.children(stage.number)) {
            if (workload.jobOf(child) == job.number && --job.stages[child - first].awaitedStages == 0) {
                makeReady(job.stages[child - first]);
            }
        }
        if (--job.unfinishedStages == 0) {
            int[] followers = roster.finish(job);
            for (Part part : listeners) {
                part.finished(job);
            }
            for (int follower : followers) {
                approach(follower);
            }
        }
    }

    /** Kept apart, so that a scheduler cannot reach the engine. */
    private final class Controls implements Control {
        @Override
        public long now() {
            return now;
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
            return suppliers.onNode(stage.number, node);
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
        public void admit(JobRun job) {
            roster.admit(job);
            for (StageRun stage : job.stages) {
                stage.awaitedStages = stage.isReduce() ? workload.parents(stage.number).length : 0;
                if (stage.awaitedStages == 0) {
                    makeReady(stage);
                }
            }
        }

        @Override
        public void reject(JobRun job) {
            roster.reject(job, plan);
        }

        @Override
        public boolean start(int task, int node, int tier) {
            return task != StageRun.NO_TASK && begin(roster.stageOfWaiting(task), task, node, tier, null);
        }

        @Override
        public boolean backUp(TaskRun attempt, int node) {
            return attempt.isRunning()
                    && !attempt.hasTwin()
                    && dispatch.limiting(attempt.stage()) == null
                    && begin(attempt.stage(), attempt.task(), node, Fleet.NO_TIER, attempt);
        }

        @Override
        public void kill(TaskRun attempt) {
            if (attempt.isRunning()) {
                end(attempt, true);
            }
        }

        @Override
        public void at(long time, Runnable action) {
            agenda.add(Math.max(now, time), action, false);
        }

        @Override
        public void park(StageRun stage, boolean parked) {
            if (stage.parked != parked) {
                stage.parked = parked;
                relist(stage);
                dispatch.rekey(stage.job());
            }
        }

        @Override
        public void rekey(JobRun job) {
            dispatch.rekey(job);
        }
    }
}
