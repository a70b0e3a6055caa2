package org.slotwise.heuristics.engine;

import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.EliteSelector;
import io.jenetics.GaussianMutator;
import io.jenetics.Genotype;
import io.jenetics.Optimize;
import io.jenetics.TournamentSelector;
import io.jenetics.UniformCrossover;
import io.jenetics.engine.Engine;
import io.jenetics.util.RandomRegistry;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.solve.Meter;

/**
 * A genetic algorithm on Jenetics, over real genes from 0 to 1. As random keys (Bean, 1994) they encode orders and
 * choices too, and every child of two valid parents is valid.
 */
public final class Genetic {
    private static final int POPULATION = 60;
    private static final int MOST_GENES = 2_000_000;
    private static final int MUTATIONS = 2;

    private Genetic() {}

    /**
     * What a problem supplies. Genes of one half should decode to its greedy solution.
     *
     * @param steps what one decoding takes
     * @param cost decodes the genes, keeps the solution if it is the best so far, and returns what is to be minimised
     */
    public record Encoding(int genes, int steps, ToDoubleFunction<double[]> cost) {}

    public static void run(Encoding encoding, Meter meter, SplittableRandom random) {
        int genes = encoding.genes();
        if (genes == 0) {
            return;
        }
        int population = Math.max(4, Math.min(POPULATION, MOST_GENES / genes));
        Function<Genotype<DoubleGene>, Double> fitness = genotype -> meter.spend(encoding.steps() + genes / 8)
                ? encoding.cost()
                        .applyAsDouble(
                                genotype.chromosome().as(DoubleChromosome.class).toArray())
                : Double.POSITIVE_INFINITY;
        // On the caller's thread and its generator alone, so that a seed repeats.
        Engine<DoubleGene, Double> engine = Engine.builder(fitness, Genotype.of(DoubleChromosome.of(0, 1, genes)))
                .optimize(Optimize.MINIMUM)
                .populationSize(population)
                .offspringFraction(0.7)
                .maximalPhenotypeAge(Long.MAX_VALUE)
                .survivorsSelector(new EliteSelector<>(2, new TournamentSelector<DoubleGene, Double>(2)))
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
