package org.slotwise.simulator.parts;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.MathArrays;
import org.slotwise.simulator.engine.TaskRun;

/**
 * Phase weights learnt on each node, for maps and for reduces. With one class it is SAMR's running mean (Chen and others,
 * 2010). With more it is ESAMR's (Sun and others, 2012): sequential k-means, and a stage uses the class nearest to its
 * last finished task, or the mean of all classes before it has one.
 */
public final class LearntWeights implements PhaseWeights {
    /** SAMR's weight of history against the newest task. */
    private static final double HISTORY = 0.2;

    /** Nearer than this, a task does not open a class of its own. */
    private static final double SAME = 1e-3;

    private final int classes;
    private final Int2ObjectMap<List<double[]>> centres = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectMap<double[]> lastOfStage = new Int2ObjectOpenHashMap<>();

    public LearntWeights(int classes) {
        this.classes = Math.max(1, classes);
    }

    private List<double[]> known(TaskRun attempt) {
        return centres.computeIfAbsent(
                2 * attempt.node() + (attempt.stage().isReduce() ? 1 : 0), key -> new ArrayList<>());
    }

    private static double[] nearest(List<double[]> known, double[] phases) {
        double[] best = known.get(0);
        for (double[] centre : known) {
            best = MathArrays.distance1(centre, phases) < MathArrays.distance1(best, phases) ? centre : best;
        }
        return best;
    }

    @Override
    public double[] of(TaskRun attempt) {
        List<double[]> known = known(attempt);
        double[] sample = lastOfStage.get(attempt.stage().number());
        if (known.size() <= 1) {
            return known.isEmpty() ? FIXED.of(attempt) : known.get(0);
        }
        return sample != null
                ? nearest(known, sample)
                : MathArrays.scale(
                        1.0 / known.size(),
                        known.stream().reduce(MathArrays::ebeAdd).orElseThrow());
    }

    @Override
    public void learn(TaskRun finished) {
        double[] phases = finished.phases();
        List<double[]> known = known(finished);
        if (known.isEmpty()
                || (known.size() < classes && MathArrays.distance1(nearest(known, phases), phases) > SAME)) {
            known.add(phases.clone());
        }
        double[] centre = nearest(known, phases);
        Arrays.setAll(centre, phase -> HISTORY * centre[phase] + (1 - HISTORY) * phases[phase]);
        if (finished.stage().finished() == finished.stage().tasks()) {
            lastOfStage.remove(finished.stage().number());
        } else {
            lastOfStage.put(finished.stage().number(), phases);
        }
    }
}
