package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.JobRun;

/**
 * The jobs whose deadlines an admission test has promised to keep, in its order, with what is left of each. Every arrival goes
 * through them all, so their bounds lie side by side, and are worked out again only for jobs that have begun.
 */
public final class Promises {
    private static final int WIDTH = 5;

    private final Control control;
    private final List<JobRun> jobs = new ArrayList<>();

    /** By job: its load, worst load, lower and upper bound, and deadline. */
    private final DoubleArrayList figures = new DoubleArrayList();

    /** By job, more than 0 if its figures may have changed. */
    private final IntArrayList stale = new IntArrayList();

    public Promises(Control control) {
        this.control = control;
    }

    public List<JobRun> jobs() {
        return Collections.unmodifiableList(jobs);
    }

    public int size() {
        return jobs.size();
    }

    public void add(int place, JobRun job) {
        jobs.add(place, job);
        stale.add(place, 1);
        figures.addElements(WIDTH * place, new double[WIDTH]);
    }

    public void remove(int place) {
        jobs.remove(place);
        stale.removeInt(place);
        figures.removeElements(WIDTH * place, WIDTH * (place + 1));
    }

    /** The job there has gone from running no task to running one. */
    public void resumed(int place) {
        stale.set(place, 1);
    }

    /** Brings the figures of the first so many jobs up to date. */
    public void refresh(int count) {
        int[] due = stale.elements();
        double[] cells = figures.elements();
        for (int place = 0; place < count; place++) {
            if (due[place] > 0) {
                JobRun job = jobs.get(place);
                JobBounds left = job.left(control.now());
                cells[WIDTH * place] = left.load();
                cells[WIDTH * place + 1] = left.worstLoad();
                cells[WIDTH * place + 2] = left.lower();
                cells[WIDTH * place + 3] = left.upper();
                cells[WIDTH * place + 4] = (double) job.deadline();
                due[place] = job.running();
            }
        }
    }

    public double load(int place) {
        return figures.elements()[WIDTH * place];
    }

    public double worstLoad(int place) {
        return figures.elements()[WIDTH * place + 1];
    }

    public double lower(int place) {
        return figures.elements()[WIDTH * place + 2];
    }

    public double upper(int place) {
        return figures.elements()[WIDTH * place + 3];
    }

    public double deadline(int place) {
        return figures.elements()[WIDTH * place + 4];
    }
}
