package org.slotwise.instances.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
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
    private final Map<String, BiConsumer<T, Cursor>> readers = new LinkedHashMap<>();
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
        readers.put(key, reader);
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
        List<String> seen = new ArrayList<>();
        cursor.entries(written -> {
            String key =
                    readers.containsKey(written) ? written : written.strip().toLowerCase(Locale.ROOT);
            BiConsumer<T, Cursor> reader = readers.get(key);
            if (reader == null && (open || key.startsWith("x-") || key.equals("$schema"))) {
                cursor.skip();
            } else if (reader == null) {
                throw new InputException(Names.unknown("key", written, readers.keySet()));
            } else if (seen.contains(key)) {
                throw new InputException("key " + Names.quote(written) + " is there twice; keep one");
            } else {
                seen.add(key);
                if (!cursor.isNull()) {
                    reader.accept(target, cursor);
                }
            }
        });
        return target;
    }
}
