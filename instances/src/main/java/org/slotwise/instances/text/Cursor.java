package org.slotwise.instances.text;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import tools.jackson.core.JacksonException;

/** Reads one value of a YAML or JSON document at a time. An input error raised at a value gets its line and its path. */
public final class Cursor {
    private static final int STEPS_SHOWN = 20;

    private final Source source;
    /** Keys and list indices from the root to the value at fault, gathered as an error passes up through them. */
    private final Deque<Object> path = new ArrayDeque<>();

    private int depth;

    private Cursor(Source source) {
        this.source = source;
    }

    /** Reads a file as JSON if its name says so, else as YAML, of which JSON is a part. */
    public static <T> T read(Path file, Function<Cursor, T> reader) {
        return Inputs.extension(file).equals("json")
                ? readJson(file, reader)
                : Inputs.readWhole(
                        file,
                        YamlSource.LARGEST_BYTES,
                        "a large document must be JSON, in a file named .json",
                        text -> readYaml(text, reader));
    }

    /** Reads JSON in memory. */
    public static <T> T readJson(byte[] text, Function<Cursor, T> reader) {
        return readJson(new ByteArrayInputStream(text), () -> new ByteArrayInputStream(text), reader);
    }

    /** Reads a file as JSON, whatever its name. */
    public static <T> T readJson(Path file, Function<Cursor, T> reader) {
        return Inputs.read(file, in -> readJson(in, () -> Packed.open(file, Limits.INPUT_BYTES, "split it"), reader));
    }

    public static <T> T readYaml(String text, Function<Cursor, T> reader) {
        return read(new YamlSource(new StringReader(text)), reader);
    }

    /** Reads maps, lists and strings in memory. */
    public static <T> T readTree(Object tree, Function<Cursor, T> reader) {
        return read(new TreeSource(tree), reader);
    }

    private static <T> T readJson(InputStream in, JsonSource.Opener again, Function<Cursor, T> reader) {
        try {
            return read(new JsonSource(in, again), reader);
        } catch (JacksonException e) {
            throw JsonSource.explain(e);
        }
    }

    private static <T> T read(Source source, Function<Cursor, T> reader) {
        try (source) {
            Cursor cursor = new Cursor(source);
            if (cursor.isNull()) {
                throw new InputException("the file is empty");
            }
            T value;
            try {
                value = reader.apply(cursor);
            } catch (InputException e) {
                throw cursor.path.isEmpty() ? e : e.at(cursor.place());
            }
            source.finish();
            return value;
        }
    }

    private String place() {
        StringBuilder place = new StringBuilder();
        for (Object step : path.stream().limit(STEPS_SHOWN).toList()) {
            place.append(step instanceof Integer ? "[" + step + "]" : (place.isEmpty() ? "" : ".") + step);
        }
        return (source.line() > 0 ? "line " + source.line() + ", " : "") + place;
    }

    /** Looks ahead, from the top of a document, for the first of these keys; it comes with its value if that is a scalar. */
    public Optional<Map.Entry<String, String>> firstOf(List<String> keys) {
        expect(Source.Kind.MAP, "keys with values");
        try (Source ahead = source.again()) {
            ahead.eachEntry(written -> {
                String key = written.strip().toLowerCase(Locale.ROOT);
                if (keys.contains(key)) {
                    throw new Found(key, ahead.kind() == Source.Kind.SCALAR ? ahead.text() : "");
                }
                ahead.skip();
            });
            return Optional.empty();
        } catch (Found found) {
            return Optional.of(Map.entry(found.key, found.value));
        }
    }

    /** Ends a look ahead, so that a large file is not read twice. */
    private static final class Found extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final String key;
        private final String value;

        Found(String key, String value) {
            super(null, null, false, false);
            this.key = key;
            this.value = value;
        }
    }

    public boolean isNull() {
        return source.kind() == Source.Kind.NULL;
    }

    public boolean isList() {
        return source.kind() == Source.Kind.LIST;
    }

    public boolean isMap() {
        return source.kind() == Source.Kind.MAP;
    }

    public String text() {
        expect(Source.Kind.SCALAR, "a single value");
        return source.text();
    }

    /** Text that is not blank, without spaces around it. */
    public String name() {
        String name = text().strip();
        if (name.isEmpty()) {
            throw new InputException("the name is empty; give one");
        }
        return name;
    }

    public boolean flag() {
        return switch (text().strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw new InputException(Names.quote(text()) + " is neither true nor false; give one of them");
        };
    }

    /** Moves to each value of a map in turn. */
    public void entries(Consumer<String> visit) {
        expect(Source.Kind.MAP, "keys with values");
        depth++;
        source.eachEntry(key -> {
            try {
                Limits.nesting(depth);
                visit.accept(key);
            } catch (InputException e) {
                path.push(key);
                throw e;
            }
        });
        depth--;
    }

    /** A map with any keys, in the order written. */
    public <V> Map<String, V> map(BiFunction<String, Cursor, V> value) {
        Map<String, V> map = new LinkedHashMap<>();
        entries(key -> {
            if (map.put(key.strip(), value.apply(key.strip(), this)) != null) {
                throw new InputException(Names.quote(key) + " is there twice; keep one");
            }
        });
        return map;
    }

    /** Moves to each item of a list in turn. Anything else is a list of one. */
    public void items(Runnable visit) {
        if (!isList()) {
            visit.run();
            return;
        }
        Limits.nesting(++depth);
        int[] done = {0};
        source.eachItem(() -> {
            try {
                visit.run();
                done[0]++;
            } catch (InputException e) {
                path.push(done[0]);
                throw e;
            }
        });
        depth--;
    }

    public <T> List<T> list(Function<Cursor, T> item) {
        List<T> list = new ArrayList<>(2);
        items(() -> list.add(item.apply(this)));
        return list;
    }

    /** The value as maps, lists and strings. */
    public Object tree() {
        return isMap() ? map((key, value) -> value.tree()) : isList() ? list(Cursor::tree) : text();
    }

    public void skip() {
        source.skip();
    }

    private void expect(Source.Kind kind, String wanted) {
        if (source.kind() != kind) {
            String found = switch (source.kind()) {
                case SCALAR -> Names.quote(source.text());
                case NULL -> "nothing";
                case LIST -> "a list";
                case MAP -> "keys with values";
            };
            throw new InputException("expected " + wanted + ", but found " + found);
        }
    }
}
