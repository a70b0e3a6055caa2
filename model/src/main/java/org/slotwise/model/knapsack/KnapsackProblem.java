package org.slotwise.model.knapsack;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.Fault;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Problem;
import org.slotwise.model.Scaled;
import org.slotwise.model.Vectors;
import org.slotwise.model.Verdict;

/** Chooses the items of the greatest profit that fit the capacity in every dimension. */
public final class KnapsackProblem implements Problem<Selection> {
    public static final String KIND = "knapsack";

    private final Scaled profits;
    private final Vectors sizes;
    private final Vectors capacity;
    private final Labels dimensions;
    private final long totalProfit;

    /** The capacity is one vector. */
    public KnapsackProblem(Scaled profits, Vectors sizes, Vectors capacity, Labels dimensions) {
        if (profits.size() != sizes.count() || capacity.count() != 1) {
            throw new InputException("a knapsack needs one capacity, and a profit and a size for each item");
        }
        this.profits =
                profits.nonNegative(item -> "the profit of " + sizes.labels().of(item));
        this.sizes = sizes.alignedWith(capacity);
        this.capacity = capacity.alignedWith(sizes);
        this.dimensions = dimensions;
        totalProfit = profits.requireSum(Arrays.stream(profits.array()).reduce(0, Exact::add), "the profits");
        this.sizes.totals();
    }

    /** The sizes are given item by item. */
    public static KnapsackProblem of(Scaled profits, Scaled sizes, Scaled capacity) {
        int count = capacity.size();
        return new KnapsackProblem(
                profits,
                new Vectors(sizes, count, Labels.numbered("item")),
                new Vectors(capacity, count, Labels.numbered("knapsack")),
                Labels.numbered("dimension"));
    }

    public int items() {
        return profits.size();
    }

    public int dimensions() {
        return sizes.dimensions();
    }

    public long profit(int item) {
        return profits.get(item);
    }

    /** The profit of all items together. */
    public long totalProfit() {
        return totalProfit;
    }

    public BigDecimal value(long profit) {
        return profits.decimal(profit);
    }

    public Labels dimensionLabels() {
        return dimensions;
    }

    public Vectors sizes() {
        return sizes;
    }

    /** A new array, in the sizes' unit. */
    public long[] capacity() {
        return capacity.copyOf(0);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String objectiveName() {
        return "profit";
    }

    @Override
    public boolean maximises() {
        return true;
    }

    @Override
    public String describe() {
        return Amounts.count(items(), "item") + ", " + Amounts.count(dimensions(), "dimension");
    }

    @Override
    public Verdict check(Selection selection) {
        List<Fault> faults = new ArrayList<>();
        BitSet taken = new BitSet();
        long[] load = new long[dimensions()];
        selection.items().forEach(item -> {
            if (!Fault.exists(item, items(), "item", faults)) {
                return;
            }
            if (taken.get(item)) {
                faults.add(new Fault("completion", sizes.labels().of(item) + " is taken twice"));
            } else {
                taken.set(item);
                sizes.addTo(load, 0, item, 1);
            }
        });
        capacity.checkHolds(0, load, "the knapsack", dimensions, faults);
        return Verdict.of(
                faults,
                () -> new Verdict.Valid(
                        value(taken.stream().mapToLong(this::profit).sum()),
                        null,
                        Map.of("items_taken", taken.cardinality())));
    }

    @Override
    public Stream<String> outline(Selection selection) {
        return Stream.of("takes "
                + (selection.items().isEmpty()
                        ? "nothing"
                        : sizes.labels().list(selection.items().intStream())));
    }
}
