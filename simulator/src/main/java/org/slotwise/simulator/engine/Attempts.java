package org.slotwise.simulator.engine;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Suppliers;
import org.slotwise.model.cluster.plan.Plan;

/** Begins and ends the attempts at tasks, and writes them into the plan. */
final class Attempts {
    /** A task that is killed so often is taken never to finish. */
    private static final int MOST_ATTEMPTS = 1000;

    private static final int USUAL_WIDTH = 128;

    final Plan.Builder plan;
    final Suppliers suppliers;

    /** Why the run can never end, once that is known. */
    @Nullable
    String hopeless;

    private final Instance instance;
    private final Clock clock;
    private final Fate fate;
    private final Progression progression;
    private final Dispatch dispatch;
    private final Rooms rooms;
    private final Part[] listeners;
    private final Endings endings;
    private final Deque<TaskRun> spare = new ArrayDeque<>();

    /** By task, if it has had more than one. */
    private final Int2IntOpenHashMap made = new Int2IntOpenHashMap();

    Attempts(Instance instance, Clock clock, Fate fate, Progression progression, Dispatch dispatch) {
        this.instance = instance;
        this.clock = clock;
        this.fate = fate;
        this.progression = progression;
        this.dispatch = dispatch;
        rooms = dispatch.rooms;
        listeners = dispatch.parts.distinct();
        endings = new Endings(instance.workload().taskCount());
        suppliers = new Suppliers(instance);
        plan = Plan.builder(instance).expecting(instance.workload().taskCount());
    }

    /** {@link Limits#NONE} if none runs. */
    long firstEnd() {
        return endings.firstTime();
    }

    void endThoseDue() {
        while (endings.firstTime() == clock.now) {
            TaskRun attempt = endings.removeFirst();
            if (attempt.isRunning()) {
                end(attempt, attempt.fails);
            }
            spare.push(attempt);
        }
    }

    /** False if there is no room. A backup names the attempt that it races. */
    boolean begin(StageRun stage, int task, int node, int tier, @Nullable TaskRun twin) {
        int place = rooms.hasRoom(stage, node) ? rooms.placeFor(stage, task, node, tier) : Fleet.NO_PLACE;
        if (place == Fleet.NO_PLACE) {
            return false;
        }
        int earlier = twin != null ? count(twin) : made.isEmpty() ? 0 : made.get(task);
        TaskRun attempt = spare.isEmpty() ? new TaskRun(stage) : spare.pop();
        attempt.begin(stage, task, node, place, clock.now, earlier, twin != null);
        time(attempt);
        if (twin == null) {
            stage.take(task);
            progression.changeWaiting(stage, -1);
        } else {
            attempt.twin = twin;
            twin.twin = attempt;
        }
        attempt.position = stage.attempts.size();
        stage.attempts.ensureCapacity(Math.min(stage.tasks(), USUAL_WIDTH));
        stage.attempts.add(attempt);
        rooms.free.change(attempt, -1);
        progression.changeRunning(stage, 1);
        endings.add(attempt);
        for (Part part : listeners) {
            part.started(attempt);
        }
        dispatch.rekey(stage.job());
        return true;
    }

    private void time(TaskRun attempt) {
        Durations durations = instance.durations();
        long fetch = durations.fetch(attempt.task(), attempt.node(), suppliers);
        attempt.duration = fetch + durations.withoutFetch(attempt.task(), attempt.place);
        if (dispatch.parts.speculation != null) {
            attempt.fetch = (float) fetch / Math.max(1, attempt.duration);
            attempt.write = (float) durations.write(attempt.task(), attempt.place) / Math.max(1, attempt.duration);
        }
        fate.settle(attempt);
    }

    /** Returns how many attempts its task has had. */
    private int count(TaskRun attempt) {
        int count = Math.max(made.get(attempt.task()), attempt.earlierAttempts() + 1);
        made.put(attempt.task(), count);
        if (count >= MOST_ATTEMPTS) {
            hopeless = instance.workload().describeTask(attempt.task()) + " cannot finish: it reached the limit of "
                    + MOST_ATTEMPTS + " attempts";
        }
        return count;
    }

    void end(TaskRun attempt, boolean killed) {
        StageRun stage = attempt.stage();
        TaskRun twin = attempt.twin;
        boolean outrun = attempt.over;
        retire(attempt, killed);
        if (twin != null) {
            twin.twin = null;
            if (!killed) {
                twin.over = true;
                end(twin, true);
            }
        } else if (killed && !outrun) {
            stage.giveBack(attempt.task());
            progression.changeWaiting(stage, 1);
        }
        boolean complete = !killed && stage.finish(clock.now - attempt.start());
        if (!killed) {
            suppliers.add(attempt.task(), attempt.node());
        }
        for (Part part : listeners) {
            part.ended(attempt);
        }
        if (complete) {
            suppliers.forget(stage.number);
            progression.complete(stage);
        }
        dispatch.rekey(stage.job());
    }

    /** Records it, and frees what it held. */
    private void retire(TaskRun attempt, boolean killed) {
        StageRun stage = attempt.stage();
        attempt.over = true;
        attempt.killed = killed;
        plan.add(
                attempt.task(),
                attempt.node(),
                instance.fleet().tierOf(attempt.place),
                attempt.start(),
                clock.now,
                killed);
        TaskRun last = stage.attempts.remove(stage.attempts.size() - 1);
        if (attempt.position < stage.attempts.size()) {
            last.position = attempt.position;
            stage.attempts.set(last.position, last);
        }
        rooms.free.release(attempt);
        fate.ended(attempt);
        progression.changeRunning(stage, -1);
        clock.noteChange();
        if (killed) {
            count(attempt);
        }
    }
}
