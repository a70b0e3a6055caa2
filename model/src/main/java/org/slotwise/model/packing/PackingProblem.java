package org.slotwise.model.packing;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.Fault;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Problem;
import org.slotwise.model.Scaled;
import org.slotwise.model.Vectors;
import org.slotwise.model.Verdict;

/** Packs every item into bins of the least total cost. */
public final class PackingProblem implements Problem<Packing> {
    public static final String KIND = "packing";
    public static final int UNLIMITED = Integer.MAX_VALUE;

    private final Vectors sizes;
    private final Vectors capacities;
    private final Scaled costs;
    private final int[] supplies;
    private final Labels dimensions;
    private final long[] totals;
    private final long dearest;

    /** There is a capacity, a cost and a supply for each type of bin. */
    public PackingProblem(Vectors sizes, Vectors capacities, Scaled costs, int[] supplies, Labels dimensions) {
        if (capacities.count() == 0 || costs.size() != capacities.count() || supplies.length != costs.size()) {
            throw new InputException(
                    "packing needs at least one type of bin, each with a capacity, a cost and a supply");
        }
        this.sizes = sizes.alignedWith(capacities);
        this.capacities = capacities.alignedWith(sizes);
        this.costs =
                costs.nonNegative(type -> "the cost of " + capacities.labels().of(type));
        this.supplies = supplies.clone();
        this.dimensions = dimensions;
        Arrays.stream(supplies).forEach(supply -> Limits.nonNegative(supply, "a supply"));
        totals = this.sizes.totals();
        dearest = costs.requireSum(
                IntStream.range(0, types())
                        .mapToLong(type -> Exact.multiply(cost(type), usable(type)))
                        .reduce(0, Exact::add),
                "the costs of the bins");
    }

    /** Any number of bins that are alike and cost 1. The sizes are given item by item. */
    public static PackingProblem of(Scaled sizes, Scaled capacity) {
        return of(new Vectors(sizes, capacity.size(), Labels.numbered("item")), capacity);
    }

    public static PackingProblem of(Vectors sizes, Scaled capacity) {
        return new PackingProblem(
                sizes,
                new Vectors(capacity, capacity.size(), Labels.numbered("type")),
                Scaled.of(1),
                new int[] {UNLIMITED},
                Labels.numbered("dimension"));
    }

    /** The same items with only these types of bin, in these supplies. */
    public PackingProblem withTypes(int[] types, int[] newSupplies) {
        return new PackingProblem(
                sizes, capacities.select(types), costs.select(Arrays.stream(types)), newSupplies, dimensions);
    }

    /** Only these items, numbered anew, with these supplies of the same types. */
    public PackingProblem withItems(int[] items, int[] newSupplies) {
        return new PackingProblem(sizes.select(items), capacities, costs, newSupplies, dimensions);
    }

    public int items() {
        return sizes.count();
    }

    public int types() {
        return supplies.length;
    }

    public int dimensions() {
        return sizes.dimensions();
    }

    public Vectors sizes() {
        return sizes;
    }

    public Vectors capacities() {
        return capacities;
    }

    public Labels dimensionLabels() {
        return dimensions;
    }

    /** The size of all items together. */
    public long total(int dimension) {
        return totals[dimension];
    }

    public long cost(int type) {
        return costs.get(type);
    }

    /** The type's supply, or the number of items if that is less. */
    public int usable(int type) {
        return Math.min(supplies[type], items());
    }

    /** No packing without empty bins costs more. */
    public long dearest() {
        return dearest;
    }

    public BigDecimal value(long cost) {
        return costs.decimal(cost);
    }

    /** Whether the item fits an empty bin of the type. */
    public boolean holds(int type, int item) {
        for (int d = 0; d < dimensions(); d++) {
            if (sizes.get(item, d) > capacities.get(type, d)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String objectiveName() {
        return "cost";
    }

    @Override
    public String describe() {
        return Amounts.count(items(), "item") + ", " + Amounts.count(dimensions(), "dimension") + ", "
                + Amounts.count(types(), "bin type");
    }

    @Override
    public Verdict check(Packing packing) {
        List<Fault> faults = new ArrayList<>();
        BitSet packed = new BitSet();
        int[] used = new int[types()];
        for (int index = 0; index < packing.bins().size(); index++) {
            Packing.Bin bin = packing.bins().get(index);
            long[] load = load(bin, packed, faults);
            if (Fault.exists(bin.type(), types(), "bin type", faults)) {
                used[bin.type()]++;
                capacities.checkHolds(bin.type(), load, "bin " + index, dimensions, faults);
            }
        }
        for (int item = packed.nextClearBit(0); item < items(); item = packed.nextClearBit(item + 1)) {
            faults.add(new Fault("completion", sizes.labels().of(item) + " is in no bin"));
        }
        BigInteger cost = BigInteger.ZERO;
        for (int type = 0; type < used.length; type++) {
            cost = cost.add(BigInteger.valueOf(cost(type)).multiply(BigInteger.valueOf(used[type])));
            if (used[type] > supplies[type]) {
                faults.add(new Fault(
                        "supply",
                        used[type] + " bins are of " + capacities.labels().of(type) + ", which has a supply of "
                                + supplies[type]));
            }
        }
        BigDecimal value = costs.decimal(cost);
        return Verdict.of(
                faults,
                () -> new Verdict.Valid(
                        value, null, Map.of("bins", packing.bins().size())));
    }

    private long[] load(Packing.Bin bin, BitSet packed, List<Fault> faults) {
        long[] load = new long[dimensions()];
        bin.items().forEach(item -> {
            if (!Fault.exists(item, items(), "item", faults)) {
                return;
            }
            if (packed.get(item)) {
                faults.add(new Fault("completion", sizes.labels().of(item) + " is packed twice"));
            } else {
                packed.set(item);
                sizes.addTo(load, 0, item, 1);
            }
        });
        return load;
    }

    @Override
    public Stream<String> outline(Packing packing) {
        return packing.bins().stream()
                .map(bin -> capacities.labels().of(bin.type()) + ": "
                        + sizes.labels().list(bin.items().intStream()));
    }
}
