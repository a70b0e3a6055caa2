package org.slotwise.bench.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.slotwise.model.Vectors;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.Shares;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;

/** What fills a knapsack, each bin, or each server's time. */
final class FillPictures {
    private static final int MOST_DIMENSIONS = 6;

    private FillPictures() {}

    static List<Section> of(KnapsackProblem problem, Selection selection) {
        Vectors sizes = problem.sizes();
        long[] capacity = problem.capacity();
        BitSet taken = new BitSet();
        selection.items().intStream().filter(Pictures.below(problem.items())).forEach(taken::set);
        Fill fill = new Fill(Pictures.names(problem.dimensions(), problem.dimensionLabels()::of));
        for (int dimension = 0; dimension < capacity.length; dimension++) {
            for (int item : taken.stream().toArray()) {
                fill.add(
                        dimension,
                        share(sizes.get(item, dimension), capacity[dimension]),
                        sizes.labels().of(item));
            }
        }
        IntFunction<Plot.Point> point = item -> new Plot.Point(
                100
                        * IntStream.range(0, capacity.length)
                                .mapToDouble(dimension -> share(sizes.get(item, dimension), capacity[dimension]))
                                .max()
                                .orElse(0),
                problem.value(problem.profit(item)).doubleValue(),
                sizes.labels().of(item));
        Plot items = new Plot(
                        new Plot.Axis("largest share of a capacity (%)", Plot.Range.FROM_ZERO),
                        new Plot.Axis("profit", Plot.Range.FROM_ZERO))
                .add("taken", Plot.Style.DOTS, taken.stream().mapToObj(point))
                .add(
                        "left out",
                        Plot.Style.DOTS,
                        IntStream.range(0, problem.items())
                                .filter(item -> !taken.get(item))
                                .mapToObj(point));
        return List.of(
                Section.wide(
                        "The knapsack",
                        "The items that are taken, in each dimension.",
                        fill.strips("item", "the capacity")),
                Section.wide("Items", "Profit against size.", items));
    }

    static List<Section> of(PackingProblem problem, Packing packing) {
        List<Packing.Bin> bins = packing.bins();
        IntPredicate isType = Pictures.below(problem.types());
        List<String> rows = Pictures.names(
                bins.size(),
                bin -> "bin " + bin
                        + (problem.types() > 1 && isType.test(bins.get(bin).type())
                                ? ", "
                                        + problem.capacities()
                                                .labels()
                                                .of(bins.get(bin).type())
                                : ""));
        int shown = Math.min(MOST_DIMENSIONS, problem.dimensions());
        List<Section> sections = new ArrayList<>();
        for (int dimension = 0; dimension < shown; dimension++) {
            Fill fill = new Fill(rows);
            for (int bin : IntStream.range(0, bins.size())
                    .filter(bin -> isType.test(bins.get(bin).type()))
                    .toArray()) {
                long capacity = problem.capacities().get(bins.get(bin).type(), dimension);
                for (int item : bins.get(bin)
                        .items()
                        .intStream()
                        .filter(Pictures.below(problem.items()))
                        .toArray()) {
                    fill.add(
                            bin,
                            share(problem.sizes().get(item, dimension), capacity),
                            problem.sizes().labels().of(item));
                }
            }
            String note = "The items in each bin."
                    + (shown < problem.dimensions() ? " Only the first " + shown + " dimensions are drawn." : "");
            sections.add(new Section(
                    "Bins: " + problem.dimensionLabels().of(dimension),
                    note,
                    fill.strips("item", "the capacity"),
                    shown == 1));
        }
        return sections;
    }

    static List<Section> of(ClassesProblem problem, Shares shares) {
        Fill fill = new Fill(
                problem.servers().stream().map(ClassesProblem.Server::name).toList());
        Listing table = new Listing("server", "class", "share");
        for (int jobClass = 0;
                jobClass < Math.min(problem.classes().size(), shares.shares().size());
                jobClass++) {
            String name = problem.classes().get(jobClass).name();
            for (int server = 0;
                    server
                            < Math.min(
                                    problem.servers().size(),
                                    shares.shares().get(jobClass).size());
                    server++) {
                double share = shares.of(jobClass, server);
                if (share > 0) {
                    fill.add(server, share, name);
                    table.add(problem.servers().get(server).name(), name, Listing.Cell.percent(share));
                }
            }
        }
        return List.of(
                Section.wide(
                        "Servers",
                        "How each server's time is divided among the classes.",
                        fill.strips("class", "the time")),
                Section.wide("Shares", "", table));
    }

    /** Without any capacity, one unit is drawn as all of it. */
    private static double share(long size, long capacity) {
        return (double) size / Math.max(1, capacity);
    }

    /** Lays shares end to end in their rows. */
    private static final class Fill {
        private final List<String> rows;
        private final double[] filled;
        private final List<Strips.Bar> bars = new ArrayList<>();
        private final List<String> names = new ArrayList<>();

        Fill(List<String> rows) {
            this.rows = rows;
            filled = new double[rows.size()];
        }

        void add(int row, double share, String name) {
            long start = Math.round(filled[row] * Ruler.WHOLE);
            filled[row] += share;
            bars.add(new Strips.Bar(row, start, Math.round(filled[row] * Ruler.WHOLE)));
            names.add(name);
        }

        Strips strips(String noun, String whole) {
            boolean overfull = bars.stream().anyMatch(bar -> bar.end() > Ruler.WHOLE);
            return new Strips(rows, bars, Ruler.ofShare(whole))
                    .colouredBy(noun, names::get)
                    .reaching(Ruler.WHOLE)
                    .marks(overfull ? List.of(new Strips.Mark("full", Ruler.WHOLE, true)) : List.of());
        }
    }
}
