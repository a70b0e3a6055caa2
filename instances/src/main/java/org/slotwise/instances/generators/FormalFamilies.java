package org.slotwise.instances.generators;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.JobClass;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;

/** Each formal problem's standard families. */
final class FormalFamilies {
    private static final Knob RANGE = new Knob.Amount("range", "1000", 10, 1e9);

    static final List<Family> ALL = List.of(
            new Family(
                    "assignment",
                    MatchingProblem.KIND,
                    "Square matrices: uniform, distances in a plane, or Machol and Wien's i × j",
                    List.of(Knob.tasks(100), Knob.choice("class", "uniform", "geometric", "product"), RANGE),
                    FormalFamilies::assignment),
            new Family(
                    "pisinger",
                    KnapsackProblem.KIND,
                    "Pisinger's classes, by how profit follows weight",
                    List.of(
                            Knob.tasks(1000),
                            Knob.choice(
                                    "class",
                                    "uncorrelated",
                                    "weak",
                                    "strong",
                                    "inverse",
                                    "almost-strong",
                                    "subset-sum"),
                            RANGE,
                            fill(0.5)),
                    FormalFamilies::pisinger),
            new Family(
                    "chu-beasley",
                    KnapsackProblem.KIND,
                    "Chu and Beasley's knapsacks in several dimensions",
                    List.of(Knob.tasks(100), dimensions(5), fill(0.25)),
                    FormalFamilies::chuBeasley),
            new Family(
                    "falkenauer",
                    PackingProblem.KIND,
                    "Sizes of 20 to 100 for bins of 150, in any number of dimensions",
                    List.of(Knob.tasks(120), dimensions(1)),
                    (order, dice) -> PackingProblem.of(
                            Scaled.of(dice.many((long) order.tasks() * order.whole("dimensions"), 20, 100)),
                            alike(order.whole("dimensions"), 150))),
            new Family(
                    "triplets",
                    PackingProblem.KIND,
                    "Bins of 1,000, each cut in three, so that the optimum is a third of the items",
                    List.of(Knob.tasks(60), dimensions(1)),
                    FormalFamilies::triplets),
            new Family(
                    "job-classes",
                    ClassesProblem.KIND,
                    "Job classes with rates that differ by server",
                    List.of(
                            Knob.tasks(6),
                            new Knob.Amount("servers", "4", 1, Limits.DIMENSIONS),
                            new Knob.Amount("heterogeneity", "0.5", 0, 5)),
                    FormalFamilies::classes),
            new Family(
                    "taillard",
                    FlowShopProblem.KIND,
                    "Taillard's generator; his seeds give his instances",
                    List.of(Knob.tasks(20), new Knob.Amount("stages", "5", 2, Limits.DIMENSIONS)),
                    FormalFamilies::taillard));

    private FormalFamilies() {}

    private static Knob fill(double usual) {
        return new Knob.Amount("capacity", Double.toString(usual), 0, 1);
    }

    private static Knob dimensions(int usual) {
        return new Knob.Amount("dimensions", Integer.toString(usual), 1, Limits.DIMENSIONS);
    }

    private static Scaled alike(int count, long value) {
        return Scaled.of(LongStream.generate(() -> value).limit(count).toArray());
    }

    static Scaled table(int rows, int columns, IntToLongFunction cell) {
        return Scaled.of(IntStream.range(0, Limits.numbers((long) rows * columns))
                .mapToLong(cell)
                .toArray());
    }

    private static MatchingProblem assignment(Order order, Dice dice) {
        int side = order.tasks();
        long range = order.whole("range");
        long[] points =
                order.word("class").equals("geometric") ? dice.many(4L * side, 1, range) : LongArrays.EMPTY_ARRAY;
        IntToLongFunction cost = switch (order.word("class")) {
            case "uniform" -> cell -> dice.between(1, range);
            case "product" -> cell -> (cell / side + 1L) * (cell % side + 1);
            default ->
                cell -> Math.round(StrictMath.hypot(
                        (double) (points[4 * (cell / side)] - points[4 * (cell % side) + 2]),
                        (double) (points[4 * (cell / side) + 1] - points[4 * (cell % side) + 3])));
        };
        return MatchingProblem.dense(table(side, side, cost), side);
    }

    private static KnapsackProblem pisinger(Order order, Dice dice) {
        long range = order.whole("range");
        long[] drawn = dice.many(order.tasks(), 1, range);
        long[] profits = Arrays.stream(drawn)
                .map(weight -> switch (order.word("class")) {
                    case "uncorrelated" -> dice.between(1, range);
                    case "weak" -> dice.between(Math.max(1, weight - range / 10), weight + range / 10);
                    case "strong" -> weight + range / 10;
                    case "almost-strong" -> weight + range / 10 + dice.between(-range / 500, range / 500);
                    default -> weight;
                })
                .toArray();
        long[] weights = order.word("class").equals("inverse")
                ? Arrays.stream(drawn).map(profit -> profit + range / 10).toArray()
                : drawn;
        return KnapsackProblem.of(Scaled.of(profits), Scaled.of(weights), Scaled.of((long)
                (order.real("capacity") * Arrays.stream(weights).sum())));
    }

    private static KnapsackProblem chuBeasley(Order order, Dice dice) {
        int dimensions = order.whole("dimensions");
        long[] sizes = dice.many((long) order.tasks() * dimensions, 1, 1000);
        return KnapsackProblem.of(
                table(
                        order.tasks(),
                        1,
                        item -> Arrays.stream(sizes, item * dimensions, (item + 1) * dimensions)
                                                .sum()
                                        / dimensions
                                + dice.between(0, 500)),
                Scaled.of(sizes),
                table(dimensions, 1, d -> (long) (order.real("capacity")
                        * IntStream.range(0, order.tasks())
                                .mapToLong(item -> sizes[item * dimensions + d])
                                .sum())));
    }

    private static PackingProblem triplets(Order order, Dice dice) {
        int dimensions = order.whole("dimensions");
        int[] place = dice.order(Limits.items((order.tasks() + 2) / 3 * 3L));
        long[] sizes = new long[Limits.numbers((long) place.length * dimensions)];
        for (int item = 0; item < place.length; item += 3) {
            for (int d = 0; d < dimensions; d++) {
                long first = dice.between(380, 490);
                long second = dice.between(250, (1000 - first) / 2);
                sizes[place[item] * dimensions + d] = first;
                sizes[place[item + 1] * dimensions + d] = second;
                sizes[place[item + 2] * dimensions + d] = 1000 - first - second;
            }
        }
        return PackingProblem.of(Scaled.of(sizes), alike(dimensions, 1000));
    }

    private static ClassesProblem classes(Order order, Dice dice) {
        int servers = order.whole("servers");
        Limits.numbers((long) order.tasks() * servers);
        return new ClassesProblem(
                IntStream.range(0, order.tasks())
                        .mapToObj(c -> {
                            double rate = dice.uniform(1, 20);
                            return new JobClass(
                                    "class " + c,
                                    (double) dice.between(1, 20),
                                    IntStream.range(0, servers)
                                            .mapToObj(s ->
                                                    Math.ceil(1000 * rate * dice.factor(order.real("heterogeneity")))
                                                            / 1000)
                                            .toList());
                        })
                        .toList(),
                IntStream.range(0, servers)
                        .mapToObj(s -> new ClassesProblem.Server("server " + s, (int) dice.between(1, 8)))
                        .toList());
    }

    private static FlowShopProblem taillard(Order order, Dice dice) {
        int jobs = order.tasks();
        int stages = order.whole("stages");
        long[] byStage = dice.many((long) jobs * stages, 1, 99);
        return FlowShopProblem.of(table(jobs, stages, cell -> byStage[cell % stages * jobs + cell / stages]), stages);
    }
}
