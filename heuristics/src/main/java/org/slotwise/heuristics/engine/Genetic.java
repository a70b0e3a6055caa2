package org.slotwise.heuristics.engine;

import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.EliteSelector;
import io.jenetics.GaussianMutator;
import io.jenetics.Genotype;
import io.jenetics.Optimize;
import io.jenetics.Selector;
import io.jenetics.TournamentSelector;
import io.jenetics.UniformCrossover;
import io.jenetics.engine.Engine;
import io.jenetics.ext.moea.NSGA2Selector;
import io.jenetics.ext.moea.Vec;
import io.jenetics.util.RandomRegistry;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.solve.Meter;

/**
 * Genetic algorithms on Jenetics, over real genes from 0 to 1. As random keys (Bean, 1994) they encode orders and
 * choices too, and every child of two valid parents is valid.
 */
public final class Genetic {
    /** With more genes, one generation would overrun a time limit by seconds. */
    public static final int LONGEST = 200_000;

    private static final int POPULATION = 60;
    private static final int MOST_GENES = 1_000_000;
    private static final int MUTATIONS = 2;

    private Genetic() {}

    public static void run(Encoding encoding, Meter meter, SplittableRandom random) {
        evolve(
                encoding.genes(),
                values -> meter.spend(encoding.steps() + values.length / 8)
                        ? encoding.cost().applyAsDouble(values)
                        : Double.POSITIVE_INFINITY,
                new EliteSelector<>(2, new TournamentSelector<DoubleGene, Double>(2)),
                meter,
                random);
    }

    /** NSGA-II (Deb and others, 2002). The costs are all to be minimised; whoever computes them keeps the front. */
    public static void runPareto(
            int genes, int steps, Function<double[], double[]> costs, Meter meter, SplittableRandom random) {
        Function<double[], Vec<double[]>> fitness = values -> Vec.of(
                meter.spend(steps + genes / 8)
                        ? costs.apply(values)
                        : new double[] {Double.MAX_VALUE, Double.MAX_VALUE});
        evolve(genes, fitness, NSGA2Selector.<DoubleGene, double[], Vec<double[]>>ofVec(), meter, random);
    }

    private static <C extends Comparable<? super C>> void evolve(
            int genes,
            Function<double[], C> cost,
            Selector<DoubleGene, C> survivors,
            Meter meter,
            SplittableRandom random) {
        if (genes == 0) {
            return;
        }
        int population = Math.max(4, Math.min(POPULATION, MOST_GENES / genes));
        Function<Genotype<DoubleGene>, C> fitness = genotype ->
                cost.apply(genotype.chromosome().as(DoubleChromosome.class).toArray());
        // On the caller's thread and its generator alone, so that a seed repeats.
        Engine<DoubleGene, C> engine = Engine.builder(fitness, Genotype.of(DoubleChromosome.of(0, 1, genes)))
                .optimize(Optimize.MINIMUM)
                .populationSize(population)
                .offspringFraction(0.7)
                .maximalPhenotypeAge(Long.MAX_VALUE)
                .survivorsSelector(survivors)
                .offspringSelector(new TournamentSelector<>(2))
                .alterers(
                        new UniformCrossover<>(0.8, 0.5),
                        new GaussianMutator<>(Math.min(0.3, (double) MUTATIONS / genes)))
                .executor(Runnable::run)
                .build();
        List<Genotype<DoubleGene>> founders = IntStream.range(0, population)
                .mapToObj(i -> nearGreedy(genes, (double) i / population, random))
                .toList();
        RandomRegistry.using(
                random.split(),
                generator -> engine.stream(founders)
                        .limit(generation -> !meter.isOver())
                        .forEach(generation -> {}));
    }

    private static Genotype<DoubleGene> nearGreedy(int genes, double spread, SplittableRandom random) {
        return Genotype.of(DoubleChromosome.of(Stream.generate(
                        () -> DoubleGene.of(0.5 + spread * (random.nextDouble() - 0.5), 0, 1))
                .limit(genes)
                .toList()));
    }
}
