package org.slotwise.model;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The sizes of things in several dimensions, such as cores and memory. They are never negative. */
public final class Vectors {
    private final Scaled numbers;
    private final long[] values;
    private final int dimensions;
    private final Labels labels;

    /** The numbers are given thing by thing. */
    public Vectors(Scaled numbers, int dimensions, Labels labels) {
        if (Limits.positive(dimensions, "the number of dimensions") > Limits.DIMENSIONS) {
            throw new InputException(
                    dimensions + " dimensions are past the limit of " + Limits.DIMENSIONS + "; use fewer");
        }
        if (numbers.size() % dimensions != 0) {
            throw new InputException(numbers.size() + " sizes do not divide into " + dimensions + " dimensions");
        }
        this.numbers = numbers.nonNegative(i -> "a size of " + labels.of(i / dimensions));
        this.values = numbers.array();
        this.dimensions = dimensions;
        this.labels = labels;
    }

    /** The same sizes, in a unit that serves the other's too. */
    public Vectors alignedWith(Vectors other) {
        if (other.dimensions != dimensions) {
            throw new InputException("sizes have " + dimensions + " dimensions and capacities " + other.dimensions
                    + "; give both the same");
        }
        return other.numbers.decimals() <= numbers.decimals()
                ? this
                : new Vectors(numbers.alignedWith(other.numbers), dimensions, labels);
    }

    /** Each thing so many times. Copies keep their name. */
    public Vectors repeated(int[] counts) {
        Limits.numbers((long) dimensions
                * Limits.items(Arrays.stream(counts).asLongStream().sum()));
        return select(IntStream.range(0, counts.length)
                .flatMap(index -> IntStream.range(0, counts[index]).map(copy -> index))
                .toArray());
    }

    public Vectors select(int[] originals) {
        List<String> names = labels.names().isEmpty()
                ? List.of()
                : Arrays.stream(originals).mapToObj(labels.names()::get).toList();
        Scaled copies = numbers.select(IntStream.range(0, originals.length * dimensions)
                .map(i -> originals[i / dimensions] * dimensions + i % dimensions));
        return new Vectors(copies, dimensions, new Labels(labels.noun(), names));
    }

    public int count() {
        return values.length / dimensions;
    }

    public int dimensions() {
        return dimensions;
    }

    public Labels labels() {
        return labels;
    }

    public long get(int index, int dimension) {
        return values[index * dimensions + dimension];
    }

    /** A new array. */
    public long[] copyOf(int index) {
        return Arrays.copyOfRange(values, index * dimensions, (index + 1) * dimensions);
    }

    /** The sum in each dimension; an {@link InputException} if it is past the limit. */
    public long[] totals() {
        long[] totals = new long[dimensions];
        for (int i = 0; i < values.length; i++) {
            totals[i % dimensions] = numbers.requireSum(totals[i % dimensions] + values[i], "the sizes");
        }
        return totals;
    }

    /** Whether the thing fits into the amounts that begin at {@code offset}. */
    public boolean fits(int index, long[] room, int offset) {
        for (int d = 0, at = index * dimensions; d < dimensions; d++) {
            if (values[at + d] > room[offset + d]) {
                return false;
            }
        }
        return true;
    }

    /** Adds the thing so many times, which may be negative, to the amounts that begin at {@code offset}. */
    public void addTo(long[] amounts, int offset, int index, long times) {
        for (int d = 0, at = index * dimensions; d < dimensions; d++) {
            amounts[offset + d] += times * values[at + d];
        }
    }

    public double dot(int index, double[] prices) {
        double sum = 0;
        for (int d = 0, at = index * dimensions; d < dimensions; d++) {
            sum += prices[d] * values[at + d];
        }
        return sum;
    }

    public BigDecimal decimal(long units) {
        return numbers.decimal(units);
    }

    /** Reports each dimension in which the load is more than the capacity at that index holds. */
    public void checkHolds(int index, long[] load, String holder, Labels dimensionLabels, List<Fault> faults) {
        for (int d = 0; d < dimensions; d++) {
            if (load[d] > get(index, d)) {
                faults.add(new Fault(
                        "capacity",
                        holder + " has a load of " + decimal(load[d]) + " in " + dimensionLabels.of(d) + ", but holds "
                                + decimal(get(index, d))));
            }
        }
    }
}
