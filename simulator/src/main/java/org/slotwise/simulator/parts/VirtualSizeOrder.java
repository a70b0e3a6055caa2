package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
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

    /** By job, the virtual time of its arrival and its size, in millicore-milliseconds. */
    private final Int2ObjectMap<double[]> jobs = new Int2ObjectOpenHashMap<>();

    private double virtualTime;
    private long aged;
    private double time = 1000;
    private long tasks = 1;

    public VirtualSizeOrder(Control control) {
        this.control = control;
    }

    private double size(JobRun job) {
        double size = 0;
        double mean = time / tasks;
        for (StageRun stage : job.stages()) {
            mean = stage.finished() > 0 ? stage.meanTime() : mean;
            size += mean * stage.tasks() * stage.millicores();
        }
        return size;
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
        jobs.put(job.number(), new double[] {virtualTime, size(job)});
        virtualEnds.add(key(job));
    }

    @Override
    public double key(JobRun job) {
        double[] known = jobs.get(job.number());
        return known[0] + known[1];
    }

    @Override
    public void ended(TaskRun attempt) {
        if (!attempt.wasKilled()) {
            time += (double) (control.now() - attempt.start());
            tasks++;
            if (attempt.stage().finished() <= SAMPLES) {
                jobs.get(attempt.stage().job().number())[1] =
                        size(attempt.stage().job());
            }
        }
    }

    @Override
    public void finished(JobRun job) {
        jobs.remove(job.number());
    }
}
