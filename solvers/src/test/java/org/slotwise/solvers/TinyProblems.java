package org.slotwise.solvers;

import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Labels;
import org.slotwise.model.Problem;
import org.slotwise.model.Scaled;
import org.slotwise.model.Vectors;
import org.slotwise.model.Verdict;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.JobClass;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.flowshop.Permutation;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.Processor;
import org.slotwise.model.workflow.TaskGraph;
import org.slotwise.model.workflow.WorkflowProblem;

/** Seeded formal problems of a few items, and their optima by enumeration. */
final class TinyProblems {
    private TinyProblems() {}

    private static Random random(int seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    /** Fractional, negative, tied and forbidden costs; any shape; capacities from 0. */
    static MatchingProblem matching(int seed) {
        Random random = random(seed);
        int rows = 1 + random.nextInt(5);
        int[] capacities = random.nextBoolean()
                ? MatchingProblem.single(random.nextBoolean() ? rows : 1 + random.nextInt(5))
                : random.ints(1 + random.nextInt(4), 0, 4).toArray();
        double forbidden = random.nextInt(3) * 0.25;
        Scaled.Builder costs = Scaled.builder();
        for (int cell = 0; cell < rows * capacities.length; cell++) {
            if (random.nextDouble() < forbidden) {
                costs.addAbsent();
            } else {
                costs.add(BigDecimal.valueOf(random.nextInt(12) - 4, random.nextInt(2)));
            }
        }
        return MatchingProblem.dense(costs.build(), capacities, Labels.numbered("row"), Labels.numbered("column"));
    }

    /** With a unit above 1, every amount is so many units and a little. */
    private static Scaled amounts(Random random, int count, int least, int most, long unit) {
        return Scaled.of(random.longs(count, least, most + 1)
                .map(amount -> amount * unit + (unit > 1 ? random.nextInt(3) : 0))
                .toArray());
    }

    static KnapsackProblem knapsack(int seed, long unit) {
        Random random = random(seed);
        int items = random.nextInt(11);
        int dimensions = random.nextBoolean() ? 1 : 2 + random.nextInt(2);
        return KnapsackProblem.of(
                amounts(random, items, 0, 12, unit),
                amounts(random, items * dimensions, 0, 12, unit),
                amounts(random, dimensions, 0, 40, unit));
    }

    static PackingProblem packing(int seed, long unit) {
        Random random = random(seed);
        int dimensions = 1 + random.nextInt(2);
        int types = 1 + random.nextInt(3);
        return new PackingProblem(
                new Vectors(
                        amounts(random, random.nextInt(8) * dimensions, 0, 7, unit),
                        dimensions,
                        Labels.numbered("item")),
                new Vectors(
                        amounts(random, types * dimensions, 7, random.nextBoolean() ? 8 : 13, unit),
                        dimensions,
                        Labels.numbered("type")),
                amounts(random, types, random.nextInt(5) == 0 ? 0 : 2, 4, unit),
                random.ints(types, 0, 6)
                        .map(supply -> supply > 3 ? PackingProblem.UNLIMITED : supply)
                        .toArray(),
                Labels.numbered("dimension"));
    }

    static ClassesProblem classes(int seed) {
        Random random = random(seed);
        int servers = 1 + random.nextInt(8);
        DoubleSupplier rate = () -> random.nextInt(6) == 0
                ? 0
                : random.nextBoolean() ? 1 + random.nextInt(3) : Math.exp(2 * random.nextGaussian());
        return new ClassesProblem(
                IntStream.rangeClosed(0, random.nextInt(8))
                        .mapToObj(c -> new JobClass(
                                "c" + c,
                                c == 0 ? 1 : rate.getAsDouble(),
                                DoubleStream.generate(rate)
                                        .limit(servers)
                                        .boxed()
                                        .toList()))
                        .toList(),
                IntStream.range(0, servers)
                        .mapToObj(s -> new ClassesProblem.Server("s" + s, 1 + random.nextInt(4)))
                        .toList());
    }

    /** The best value that the checker gives any of the solutions; null if it accepts none. */
    private static <S> BigDecimal best(Problem<S> problem, Stream<S> solutions) {
        Stream<BigDecimal> values = solutions
                .map(problem::check)
                .filter(Verdict.Valid.class::isInstance)
                .map(verdict -> ((Verdict.Valid) verdict).value());
        return values.reduce(problem.maximises() ? BigDecimal::max : BigDecimal::min)
                .orElse(null);
    }

    /** Every array of that length with entries below the base. */
    private static Stream<int[]> tuples(int length, int base) {
        return IntStream.range(0, (int) Math.pow(base, length))
                .mapToObj(code -> IntStream.iterate(code, rest -> rest / base)
                        .limit(length)
                        .map(rest -> rest % base)
                        .toArray());
    }

    static BigDecimal optimum(MatchingProblem problem) {
        return best(
                problem,
                tuples(problem.rows(), problem.columns() + 1)
                        .map(columns -> Matching.of(
                                Arrays.stream(columns).map(column -> column - 1).toArray())));
    }

    static BigDecimal optimum(KnapsackProblem problem) {
        return best(
                problem,
                tuples(problem.items(), 2)
                        .map(taken -> new Selection(IntList.of(IntStream.range(0, taken.length)
                                .filter(item -> taken[item] == 1)
                                .toArray()))));
    }

    static BigDecimal optimum(PackingProblem problem) {
        return best(problem, packings(problem, (1 << problem.items()) - 1).map(Packing::new));
    }

    /** Every way to put the first item that is left into a bin with some others. */
    private static Stream<List<Packing.Bin>> packings(PackingProblem problem, int left) {
        if (left == 0) {
            return Stream.of(List.of());
        }
        return IntStream.rangeClosed(1, left)
                .filter(set -> (set & ~left) == 0 && (set & Integer.lowestOneBit(left)) != 0)
                .boxed()
                .flatMap(set -> IntStream.range(0, problem.types())
                        .mapToObj(type -> new Packing.Bin(
                                type,
                                IntList.of(BitSet.valueOf(new long[] {set}).stream()
                                        .toArray())))
                        .filter(bin -> IntStream.range(0, problem.dimensions())
                                .allMatch(d -> bin.items()
                                                .intStream()
                                                .mapToLong(
                                                        item -> problem.sizes().get(item, d))
                                                .sum()
                                        <= problem.capacities().get(bin.type(), d)))
                        .flatMap(bin -> packings(problem, left & ~set)
                                .map(rest -> Stream.concat(Stream.of(bin), rest.stream())
                                        .toList())));
    }

    /** Some have times that are too large for an int. */
    static FlowShopProblem flowShop(int seed) {
        Random random = random(seed);
        int stages = 2 + random.nextInt(4);
        return FlowShopProblem.of(
                amounts(random, random.nextInt(7) * stages, 0, 20, seed % 4 == 0 ? 1L << 31 : 1), stages);
    }

    static BigDecimal optimum(FlowShopProblem problem) {
        return best(problem, orders(problem.jobs()).map(Permutation::of));
    }

    private static Stream<int[]> orders(int length) {
        return tuples(length, length)
                .filter(order -> Arrays.stream(order).distinct().count() == length);
    }

    /** Like and unlike processors, shared nodes, racks, and tasks of no duration. */
    static WorkflowProblem workflow(int seed) {
        Random random = random(seed);
        int tasks = random.nextInt(6);
        int kinds = 1 + random.nextInt(2);
        int perNode = 1 + random.nextInt(2);
        int racks = 1 + random.nextInt(2);
        List<Processor> processors = IntStream.range(0, kinds + random.nextInt(4 - kinds))
                .mapToObj(p -> new Processor("p" + p, p % kinds, p / perNode, p / perNode % racks))
                .toList();
        double density = random.nextInt(4) * 0.2;
        int[] pairs = IntStream.range(0, tasks * tasks)
                .filter(pair -> pair / tasks > pair % tasks && random.nextDouble() < density)
                .toArray();
        TaskGraph graph = new TaskGraph(
                TaskGraph.numbered(tasks),
                Arrays.stream(pairs).map(pair -> pair / tasks).toArray(),
                Arrays.stream(pairs).map(pair -> pair % tasks).toArray());
        return new WorkflowProblem(
                graph,
                processors,
                amounts(random, tasks * kinds, 0, 8, 1),
                amounts(random, 2 * pairs.length, 0, 6 * random.nextInt(3), 1));
    }

    /** Every order and every choice of processors, each task as early as they allow. */
    static BigDecimal optimum(WorkflowProblem problem) {
        TaskGraph graph = problem.graph();
        return best(
                problem,
                orders(problem.tasks())
                        .flatMap(order -> tuples(order.length, problem.processorCount())
                                .map(on -> {
                                    long[] start = new long[on.length];
                                    long[] free = new long[problem.processorCount()];
                                    for (int task : order) {
                                        long time = problem.time(task, on[task]);
                                        start[task] = time == 0 ? 0 : free[on[task]];
                                        for (int edge : graph.in(task)) {
                                            int parent = graph.from(edge);
                                            start[task] = Math.max(
                                                    start[task],
                                                    start[parent]
                                                            + problem.time(parent, on[parent])
                                                            + problem.delay(edge, on[parent], on[task]));
                                        }
                                        free[on[task]] = time == 0 ? free[on[task]] : start[task] + time;
                                    }
                                    return problem.timetable(on, start);
                                })));
    }
}
