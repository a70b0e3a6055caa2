package org.slotwise.heuristics.engine;

import java.util.function.ToDoubleFunction;

/**
 * A problem as real genes from 0 to 1, for any engine that searches such genes. Genes of one half should decode to the
 * problem's greedy solution.
 *
 * @param steps what one decoding takes
 * @param cost decodes the genes, keeps the solution if it is the best so far, and returns what is to be minimised,
 *     which is never negative
 */
public record Encoding(int genes, int steps, ToDoubleFunction<double[]> cost) {
    /** Engines that choose from a list see each gene as so many levels, the middle one being one half. */
    public static final int LEVELS = 31;

    public static double geneOf(int level) {
        return (level + 0.5) / LEVELS;
    }

    /** The gene as a shift from -1 to 1, which is slight near one half. */
    public static double shift(double gene) {
        double signed = 2 * gene - 1;
        return signed * Math.abs(signed);
    }
}
