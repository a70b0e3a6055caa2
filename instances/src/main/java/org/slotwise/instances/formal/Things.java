package org.slotwise.instances.formal;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;

/** A list of named things in a native file, such as items or bins: each with some {@link Keyed} numbers and a few more. */
final class Things {
    final Keyed vectors = new Keyed();

    private final String noun;
    private final String vectorKey;
    private final List<String> names = new ArrayList<>();
    private final Map<String, List<@Nullable BigDecimal>> scalars = new LinkedHashMap<>();
    private final Fields<Things> fields = new Fields<>();

    /** With an empty {@code vectorKey} the things have no vector, and may be given by a name alone. */
    Things(String noun, String vectorKey, String... scalarKeys) {
        this.noun = noun;
        this.vectorKey = vectorKey;
        fields.on("name", (things, in) -> names.set(names.size() - 1, in.name()));
        if (!vectorKey.isEmpty()) {
            fields.on(vectorKey, (things, in) -> vectors.read(in));
        }
        for (String key : scalarKeys) {
            List<@Nullable BigDecimal> values = new ArrayList<>();
            scalars.put(key, values);
            fields.on(key, (things, in) -> values.set(values.size() - 1, Units.decimal(in.text())));
        }
    }

    /** A thing that is not a map is just its vector, or just its name. */
    void read(Cursor in) {
        in.items(() -> {
            names.add("");
            Limits.items(names.size());
            scalars.values().forEach(values -> values.add(null));
            if (in.isMap()) {
                fields.read(in, this);
            } else if (vectorKey.isEmpty()) {
                names.set(names.size() - 1, in.name());
            } else {
                vectors.read(in);
            }
            if (!vectorKey.isEmpty() && vectors.count() < names.size()) {
                throw new InputException("'" + vectorKey + "' is missing; add it");
            }
        });
    }

    int count() {
        return names.size();
    }

    Labels labels() {
        return new Labels(noun, names);
    }

    Names names() {
        return new Names(
                noun, IntStream.range(0, count()).mapToObj(labels()::of).toList());
    }

    /** Each thing's value for the key; without a default, it is required. */
    List<BigDecimal> values(String key, @Nullable BigDecimal absent) {
        List<@Nullable BigDecimal> values = requireNonNull(scalars.get(key));
        Labels labels = labels();
        return IntStream.range(0, count())
                .mapToObj(i -> InputException.within(
                        labels.of(i), () -> Fields.required(values.get(i) == null ? absent : values.get(i), key)))
                .toList();
    }

    Scaled scaled(String key, @Nullable BigDecimal absent) {
        Scaled.Builder numbers = Scaled.builder();
        values(key, absent).forEach(numbers::add);
        return numbers.build();
    }

    int[] counts(String key, int absent) {
        List<BigDecimal> values = values(key, BigDecimal.valueOf(absent));
        Labels labels = labels();
        return IntStream.range(0, count())
                .map(i -> InputException.within(
                        labels.of(i) + ", " + key,
                        () -> Units.count(values.get(i).toString())))
                .toArray();
    }

    /** A thing without a name is called by its number. */
    Names namesOrNumbers() {
        return new Names(
                noun,
                IntStream.range(0, count())
                        .mapToObj(i -> names.get(i).isEmpty() ? Integer.toString(i) : names.get(i))
                        .toList());
    }
}
