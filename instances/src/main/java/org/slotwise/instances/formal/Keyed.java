package org.slotwise.instances.formal;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;

/**
 * Numbers that a file gives as a list, in the order of some names, or as a map by those names. The names may come later
 * in the file, so the numbers of many things are collected first and sorted out afterwards.
 */
final class Keyed {
    private final Scaled.Builder numbers = Scaled.builder();
    private final IntArrayList first = IntArrayList.of(0);
    /** A position in a list, or the complement of a number in {@link #keys}. */
    private final IntArrayList places = new IntArrayList();

    private final Map<String, Integer> keys = new LinkedHashMap<>();
    private final BitSet listed = new BitSet();
    private final DoubleArrayList reals = new DoubleArrayList();
    private final BitSet single = new BitSet();
    private boolean keepsReals;
    private boolean spreadsSingles;

    /** Keeps the numbers as doubles, for {@link #reals}; what is scaled is then only each one's index. */
    void keepReals() {
        keepsReals = true;
        reals.add(0.0);
    }

    /** Reads one thing's numbers. A list may have gaps, written as null. */
    void read(Cursor in) {
        if (in.isMap()) {
            in.entries(key -> add(~keys.computeIfAbsent(key.strip(), name -> keys.size()), in));
        } else {
            listed.set(count());
            single.set(count(), !in.isList());
            in.items(() -> add(places.size() - first.topInt(), in));
        }
        first.add(places.size());
    }

    private void add(int place, Cursor in) {
        places.add(place);
        if (in.isNull()) {
            numbers.addAbsent();
        } else if (keepsReals) {
            numbers.add(BigDecimal.valueOf(reals.size()));
            reals.add(Units.decimal(in.text()).doubleValue());
        } else {
            numbers.add(Units.decimal(in.text()));
        }
    }

    /** Whether every thing has one number, outside a list. */
    boolean allSingle() {
        return single.cardinality() == count();
    }

    /** Lets one number outside a list stand for all names, in {@link #dense}. */
    Keyed spreadingSingles() {
        spreadsSingles = true;
        return this;
    }

    private boolean isSpread(int thing) {
        return spreadsSingles && single.get(thing);
    }

    int count() {
        return first.size() - 1;
    }

    /** The names in order of appearance; if there are none, as many numbered ones as the first list is long. */
    Names names(String what) {
        int sample = allSingle() ? 0 : single.nextClearBit(0);
        int length = count() == 0 ? 0 : first.getInt(sample + 1) - first.getInt(sample);
        return new Names(
                what,
                keys.isEmpty()
                        ? IntStream.range(0, length)
                                .mapToObj(i -> what + " " + i)
                                .toList()
                        : keys.keySet());
    }

    /** Thing {@code t} has the numbers from {@code first[t]} on, each for the name in {@code indices}. */
    @SuppressWarnings("ArrayRecordComponent") // Handed on, never compared.
    record Sparse(int[] first, int[] indices, Scaled numbers) {}

    Sparse sparse(Names names, Labels things) {
        Scaled all = numbers.build();
        int[] named = keys.keySet().stream().mapToInt(names::require).toArray();
        int[] starts = new int[count() + 1];
        IntArrayList present = new IntArrayList();
        for (int thing = 0; thing < count(); thing++) {
            int length = first.getInt(thing + 1) - first.getInt(thing);
            if (listed.get(thing) && !isSpread(thing) && length != names.size()) {
                throw new InputException(
                        things.of(thing) + " lists " + Amounts.count(length, "number") + ", and needs " + names.size());
            }
            IntStream.range(first.getInt(thing), first.getInt(thing + 1))
                    .filter(i -> all.get(i) != Scaled.ABSENT)
                    .forEach(present::add);
            starts[thing + 1] = present.size();
        }
        int[] indices = present.intStream()
                .map(places::getInt)
                .map(place -> place < 0 ? named[~place] : place)
                .toArray();
        return new Sparse(starts, indices, all.select(present.intStream()));
    }

    double[] reals(Names names, Labels things) {
        return Arrays.stream(dense(names, things, false).array())
                .mapToDouble(index -> reals.getDouble((int) index))
                .toArray();
    }

    /** A number for each thing and name, thing by thing. One that is not given is 0, unless all are required. */
    Scaled dense(Names names, Labels things, boolean required) {
        Sparse sparse = sparse(names, things);
        int[] source = new int[Limits.numbers((long) count() * names.size())];
        Arrays.fill(source, -1);
        for (int thing = 0; thing < count(); thing++) {
            for (int i = sparse.first()[thing]; i < sparse.first()[thing + 1]; i++) {
                int cell = thing * names.size() + sparse.indices()[i];
                if (source[cell] >= 0) {
                    throw new InputException(things.of(thing) + " has " + Names.quote(names.get(sparse.indices()[i]))
                            + " twice; keep one");
                }
                source[cell] = i;
            }
            if (isSpread(thing)) {
                Arrays.fill(source, thing * names.size(), (thing + 1) * names.size(), source[thing * names.size()]);
            }
        }
        for (int cell = 0; required && cell < source.length; cell++) {
            if (source[cell] < 0) {
                throw new InputException(things.of(cell / names.size()) + " lacks "
                        + Names.quote(names.get(cell % names.size())) + "; add it");
            }
        }
        return sparse.numbers().select(Arrays.stream(source));
    }
}
