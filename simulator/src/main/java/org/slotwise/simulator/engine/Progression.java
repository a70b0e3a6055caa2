package org.slotwise.simulator.engine;

import org.slotwise.model.cluster.instance.Workload;

/** Takes jobs from arrival to their end, and their stages from ready to complete. */
final class Progression {
    private final Workload workload;
    private final Clock clock;
    private final Agenda agenda;
    private final Roster roster;
    private final Rooms rooms;
    private final Pool root;
    private final Parts parts;
    private final Part[] listeners;
    private final Dispatch dispatch;

    Progression(Workload workload, Clock clock, Agenda agenda, Roster roster, Dispatch dispatch) {
        this.workload = workload;
        this.clock = clock;
        this.agenda = agenda;
        this.roster = roster;
        this.dispatch = dispatch;
        rooms = dispatch.rooms;
        root = dispatch.root;
        parts = dispatch.parts;
        listeners = parts.distinct();
    }

    /** One of the things that the job waits for has come. */
    void approach(int number) {
        JobRun job = roster.approach(number, clock.now, root);
        if (job != null) {
            job.pool = parts.share.poolOf(job, root);
            for (Part part : listeners) {
                part.arrived(job);
            }
            parts.admission.decide(job);
        }
    }

    void admit(JobRun job) {
        roster.admit(job);
        for (StageRun stage : job.stages) {
            stage.awaitedStages = stage.isReduce() ? workload.parents(stage.number).length : 0;
            if (stage.awaitedStages == 0) {
                makeReady(stage);
            }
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
            agenda.add(clock.now + delay, release, false);
        }
    }

    void changeWaiting(StageRun stage, int tasks) {
        JobRun job = stage.job();
        job.ask(stage, tasks);
        for (Pool pool = job.pool; pool != null; pool = pool.parent()) {
            pool.ask(stage, tasks);
        }
        relist(stage);
        clock.noteChange();
        if (tasks > 0) {
            dispatch.rekey(job);
        }
    }

    void changeRunning(StageRun stage, int tasks) {
        stage.job().hold(stage, tasks);
        for (Pool pool = stage.job().pool; pool != null; pool = pool.parent()) {
            pool.hold(stage, tasks);
        }
    }

    void park(StageRun stage, boolean parked) {
        if (stage.parked != parked) {
            stage.parked = parked;
            relist(stage);
            dispatch.rekey(stage.job());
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

    void complete(StageRun stage) {
        JobRun job = stage.job();
        int first = workload.firstStage(job.number);
        for (int child : workload.children(stage.number)) {
            if (workload.jobOf(child) == job.number && --job.stages[child - first].awaitedStages == 0) {
                makeReady(job.stages[child - first]);
            }
        }
        if (job.tasksLeft() == 0) {
            int[] followers = roster.finish(job);
            for (Part part : listeners) {
                part.finished(job);
            }
            for (int follower : followers) {
                approach(follower);
            }
        }
    }
}
