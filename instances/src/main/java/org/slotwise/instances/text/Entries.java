package org.slotwise.instances.text;

import it.unimi.dsi.fastutil.objects.Object2ObjectArrayMap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction, with its keys in the order given. */
public final class Entries {
    private static final int FEW_KEYS = 10;

    /** Large files have millions of small objects, for which hashing costs more than it saves. */
    private Map<String, @Nullable Object> entries = new Object2ObjectArrayMap<>(FEW_KEYS);

    public Entries put(String key, @Nullable Object value) {
        if (entries.size() == FEW_KEYS) {
            entries = new LinkedHashMap<>(entries);
        }
        entries.put(key, value);
        return this;
    }

    public Entries putAll(Entries others) {
        others.entries.forEach(this::put);
        return this;
    }

    public Entries putIf(boolean condition, String key, @Nullable Object value) {
        return condition ? put(key, value) : this;
    }

    /** Leaves the key out if the value is null or empty. */
    public Entries putAny(String key, @Nullable Object value) {
        boolean empty = value == null
                || (value instanceof Collection<?> items && items.isEmpty())
                || (value instanceof Map<?, ?> map && map.isEmpty())
                || (value instanceof Entries nested && nested.entries.isEmpty());
        return putIf(!empty, key, value);
    }

    Map<String, @Nullable Object> asMap() {
        return entries;
    }
}
