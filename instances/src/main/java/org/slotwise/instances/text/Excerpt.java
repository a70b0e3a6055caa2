package org.slotwise.instances.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/** The wanted keys of a JSON object from a log, at any depth. All else is passed over unread. */
public final class Excerpt {
    public static final Excerpt EMPTY = new Excerpt(Map.of());

    /** Each value is a string, an excerpt, or a list of them. */
    private final Map<String, Object> values;

    Excerpt(Map<String, Object> values) {
        this.values = values;
    }

    /**
     * Visits each of the objects that follow one another in a file, or stand in one list.
     *
     * @return false if the file breaks off, in which case its last, partial object is left out
     */
    public static boolean readEach(Path file, Set<String> wanted, Consumer<Excerpt> visit) {
        return Inputs.read(
                file,
                in -> JsonSource.eachObject(
                        in,
                        source -> InputException.at(
                                "line " + source.line(), () -> visit.accept((Excerpt) value(source, wanted, 0)))));
    }

    private static Object value(Source source, Set<String> wanted, int depth) {
        Limits.nesting(depth);
        if (source.kind() == Source.Kind.MAP) {
            Map<String, Object> values = new HashMap<>();
            source.eachEntry(key -> {
                if (wanted.contains(key) && source.kind() != Source.Kind.NULL) {
                    values.put(key, value(source, wanted, depth + 1));
                } else {
                    source.skip();
                }
            });
            return new Excerpt(values);
        }
        if (source.kind() == Source.Kind.LIST) {
            List<Object> items = new ArrayList<>();
            source.eachItem(() -> items.add(value(source, wanted, depth + 1)));
            return items;
        }
        return source.text();
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    public Optional<String> text(String key) {
        return values.get(key) instanceof String text && !text.isBlank() ? Optional.of(text.strip()) : Optional.empty();
    }

    public String required(String key) {
        return Fields.required(text(key).orElse(null), key);
    }

    /** -1 if it is not there, which is also how Hadoop says that it is unknown. */
    public long number(String key) {
        return number(key, -1);
    }

    public long number(String key, long absent) {
        if (!(values.get(key) instanceof String text)) {
            return absent;
        }
        try {
            long value = Long.parseLong(text);
            if (value >= -Limits.SUM && value <= Limits.SUM) {
                return value;
            }
        } catch (NumberFormatException e) {
            // The slower reader below takes other spellings, and explains what it refuses.
        }
        return InputException.within(key, () -> Units.whole(text));
    }

    /** Empty if it is not there. */
    public Excerpt child(String key) {
        return values.get(key) instanceof Excerpt child ? child : EMPTY;
    }

    public List<Excerpt> children(String key) {
        return items(key, Excerpt.class);
    }

    public List<String> texts(String key) {
        return items(key, String.class);
    }

    private <T> List<T> items(String key, Class<T> type) {
        return values.get(key) instanceof List<?> items
                ? items.stream().filter(type::isInstance).map(type::cast).toList()
                : List.of();
    }
}
