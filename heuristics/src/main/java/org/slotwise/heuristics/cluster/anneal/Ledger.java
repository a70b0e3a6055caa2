package org.slotwise.heuristics.cluster.anneal;

import java.util.Arrays;
import org.slotwise.heuristics.cluster.state.SearchSpace;
import org.slotwise.model.cluster.instance.Workload;

/** Each term of the {@link Strain} as last kept, plus a fine for missed deadlines; it prices a move from its trails. */
final class Ledger {
    private static final double FINE_GROWTH = 1.15;
    private static final double LEAST_FINE = 0.3;
    private static final double GREATEST_FINE = 1e5;
    private static final double TASK_FINE_SHARE = 0.2;

    private final SearchSpace space;
    private final Workload workload;
    private final Times times;
    private final Strain strain;
    private final boolean fines;
    private final boolean countsJobs;
    private final double[] tasks;
    private final double[] nodes;
    private final double[] jobs;
    private final Trail movedJobs;
    private double fine = 3;

    Ledger(SearchSpace space, Queues queues, Strain strain) {
        this.space = space;
        this.strain = strain;
        workload = space.instance().workload();
        times = queues.times;
        fines = space.objective().enforcesDeadlines() && workload.jobs().hasDeadlines();
        countsJobs = fines || space.objective().sumsJobs();
        tasks = new double[workload.taskCount()];
        nodes = new double[times.nodeEnd.length];
        jobs = new double[workload.jobs().count()];
        movedJobs = new Trail(jobs.length);
    }

    /** The fine rises while the schedule is late and falls while it is not, so the walk stays near the edge. */
    void adapt(double progress, boolean late) {
        fine = Math.max(LEAST_FINE, Math.min(GREATEST_FINE, late ? fine * FINE_GROWTH : fine / FINE_GROWTH));
        strain.adapt(progress);
        Arrays.setAll(tasks, this::ofTask);
        Arrays.setAll(nodes, strain::ofNode);
        Arrays.setAll(jobs, this::ofJob);
    }

    private double ofTask(int task) {
        double term = strain.ofTask(task);
        if (fines) {
            int stage = workload.stageOf(task);
            term += TASK_FINE_SHARE * fine * Math.max(0, times.end[task] - space.latestEnd(stage));
        }
        return term;
    }

    private double ofJob(int job) {
        long end = workload.jobEnd(job, times.stageEnd);
        return strain.ofJob(job, end) + fine * space.scorer().lateness(job, end);
    }

    /** How much the move has raised the strain so far. */
    double rise() {
        return settle(false);
    }

    void keep() {
        settle(true);
    }

    private double settle(boolean keep) {
        movedJobs.clear();
        for (int i = 0; countsJobs && i < times.stages.size(); i++) {
            movedJobs.add(workload.jobOf(times.stages.get(i)));
        }
        double rise = 0;
        for (int i = 0; i < times.tasks.size(); i++) {
            rise += enter(tasks, times.tasks.get(i), ofTask(times.tasks.get(i)), keep);
        }
        for (int i = 0; i < times.nodes.size(); i++) {
            rise += enter(nodes, times.nodes.get(i), strain.ofNode(times.nodes.get(i)), keep);
        }
        for (int i = 0; i < movedJobs.size(); i++) {
            rise += enter(jobs, movedJobs.get(i), ofJob(movedJobs.get(i)), keep);
        }
        return rise;
    }

    private static double enter(double[] terms, int item, double term, boolean keep) {
        double rise = term - terms[item];
        if (keep) {
            terms[item] = term;
        }
        return rise;
    }
}
