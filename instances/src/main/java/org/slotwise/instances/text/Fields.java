package org.slotwise.instances.text;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/**
 * The keys of one kind of map, each with what to do with its value. Keys match in any letter case.
 *
 * @param <T> what collects the values
 */
public final class Fields<T> {
    private record Field<T>(int number, BiConsumer<T, Cursor> reader) {}

    private final Map<String, Field<T>> readers = new LinkedHashMap<>();
    private boolean open;

    /** Keys whose values are all read the same way, into a map. */
    public static <V> Fields<Map<String, V>> ofValues(Function<String, V> parser, String... keys) {
        Fields<Map<String, V>> fields = new Fields<>();
        for (String key : keys) {
            fields.on(key, (map, in) -> map.put(key, parser.apply(in.text())));
        }
        return fields;
    }

    public Fields<T> on(String key, BiConsumer<T, Cursor> reader) {
        Field<T> replaced = readers.get(key);
        readers.put(key, new Field<>(replaced == null ? readers.size() : replaced.number(), reader));
        return this;
    }

    /** Passes over unknown keys, where otherwise they are errors. */
    public Fields<T> ignoringOthers() {
        open = true;
        return this;
    }

    /** The value of a key that must be there. */
    public static <V> V required(@Nullable V value, String key) {
        if (value == null) {
            throw new InputException("'" + key + "' is missing; add it");
        }
        return value;
    }

    /** Reads the map at the cursor into the target. A key without a value counts as absent. */
    public T read(Cursor cursor, T target) {
        boolean[] seen = new boolean[readers.size()];
        cursor.entries(written -> {
            Field<T> exact = readers.get(written);
            String key = exact != null ? written : written.strip().toLowerCase(Locale.ROOT);
            Field<T> field = exact != null ? exact : readers.get(key);
            if (field == null && (open || key.startsWith("x-") || key.equals("$schema"))) {
                cursor.skip();
            } else if (field == null) {
                throw new InputException(Names.unknown("key", written, readers.keySet()));
            } else if (seen[field.number()]) {
                throw new InputException("key " + Names.quote(written) + " is there twice; keep one");
            } else {
                seen[field.number()] = true;
                if (!cursor.isNull()) {
                    field.reader().accept(target, cursor);
                }
            }
        });
        return target;
    }
}
