package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.PriorityQueue;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobOrder;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/**
 * HFSP (Pastorelli and others, 2013): jobs go in the order in which they would finish on a cluster that is shared evenly.
 * That virtual cluster ages a large job, so small ones cannot pass it for ever. A job's size is first its tasks times the
 * mean of all tasks so far, and then what its own first tasks took.
 */
public final class VirtualSizeOrder implements JobOrder {
    private static final int SAMPLES = 5;

    private final Control control;
    private final PriorityQueue<Double> virtualEnds = new PriorityQueue<>();

    private final Int2ObjectMap<Estimate> jobs = new Int2ObjectOpenHashMap<>();

    private double virtualTime;
    private long aged;
    private double time = 1000;
    private long tasks = 1;

    public VirtualSizeOrder(Control control) {
        this.control = control;
    }

    /** A job's size in millicore-milliseconds. Stages that have finished are summed once. */
    private static final class Estimate {
        private final double arrival;
        private double size;
        private int settledStages;
        private double settledSize;

        /** Of the tasks of the other stages. */
        private double millicores;

        Estimate(JobRun job, double arrival, double meanTime) {
            this.arrival = arrival;
            millicores = job.stages().stream().mapToDouble(Estimate::millicores).sum();
            size = meanTime * millicores;
        }

        private static double millicores(StageRun stage) {
            return (double) stage.tasks() * stage.millicores();
        }

        /** A stage of which nothing has finished is taken to be like the one before it. */
        void update(JobRun job, double meanTime) {
            List<StageRun> stages = job.stages();
            while (settledStages < stages.size()
                    && stages.get(settledStages).finished()
                            == stages.get(settledStages).tasks()) {
                StageRun stage = stages.get(settledStages++);
                settledSize += stage.meanTime() * millicores(stage);
                millicores -= millicores(stage);
            }
            double mean = settledStages == 0
                    ? meanTime
                    : stages.get(settledStages - 1).meanTime();
            double rest = millicores;
            size = settledSize;
            for (StageRun stage : job.tasksLeft() == 0 ? List.<StageRun>of() : job.underWay()) {
                mean = stage.finished() > 0 ? stage.meanTime() : mean;
                size += mean * millicores(stage);
                rest -= millicores(stage);
            }
            size += mean * rest;
        }
    }

    @Override
    public void arrived(JobRun job) {
        double work = (double) (control.now() - aged) * control.fleet().millicores();
        aged = control.now();
        while (!virtualEnds.isEmpty() && (virtualEnds.element() - virtualTime) * virtualEnds.size() <= work) {
            work -= (virtualEnds.element() - virtualTime) * virtualEnds.size();
            virtualTime = virtualEnds.remove();
        }
        virtualTime += virtualEnds.isEmpty() ? 0 : work / virtualEnds.size();
        jobs.put(job.number(), new Estimate(job, virtualTime, time / tasks));
        virtualEnds.add(key(job));
    }

    @Override
    public double key(JobRun job) {
        Estimate known = jobs.get(job.number());
        return known.arrival + known.size;
    }

    @Override
    public void ended(TaskRun attempt) {
        if (!attempt.wasKilled()) {
            time += (double) (control.now() - attempt.start());
            tasks++;
            if (attempt.stage().finished() <= SAMPLES) {
                jobs.get(attempt.stage().job().number()).update(attempt.stage().job(), time / tasks);
            }
        }
    }

    @Override
    public void finished(JobRun job) {
        jobs.remove(job.number());
    }
}
