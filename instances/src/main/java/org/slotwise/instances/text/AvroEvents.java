package org.slotwise.instances.text;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;

/**
 * Hadoop's history files: a line that names the encoding, a line with the Avro schema, and then events. Avro's own
 * reader trusts the file's schema and lengths, with which a few bytes can fill the heap or never end.
 */
public final class AvroEvents {
    private static final int LONGEST_TEXT = 4 << 20;
    private static final int MOST_VALUES = 100_000;

    private final Set<String> wanted;
    private final Schema schema;
    private final Decoder in;
    private int values;

    private AvroEvents(InputStream stream, boolean json, Set<String> wanted) throws IOException {
        this.wanted = wanted;
        schema = new Schema.Parser(NameValidator.NO_VALIDATION)
                .setValidateDefaults(false)
                .parse(line(stream));
        requireSmall(schema, 0);
        in = json
                ? DecoderFactory.get().jsonDecoder(schema, stream)
                : DecoderFactory.get().binaryDecoder(stream, null);
    }

    /** Visits each whole event, with its wanted fields. Each has a {@code type}. */
    public static void readEach(Path file, Set<String> wanted, Consumer<Excerpt> visit) {
        Inputs.read(file, stream -> {
            String encoding = line(stream);
            if (!encoding.matches("Avro-(Json|Binary)")) {
                throw new InputException("it begins with " + Names.quote(encoding)
                        + ", not Avro-Json or Avro-Binary; check its --format");
            }
            String place = "the schema";
            try {
                AvroEvents events = decoded(() -> new AvroEvents(stream, encoding.endsWith("Json"), wanted));
                for (long number = 1; ; number++) {
                    place = "event " + number;
                    visit.accept(decoded(events::next));
                }
            } catch (EOFException end) {
                return true;
            } catch (InputException e) {
                throw e.at(place);
            }
        });
    }

    /** Avro throws exceptions of many kinds at a damaged file. */
    private static <T> T decoded(Callable<T> step) throws EOFException {
        try {
            return step.call();
        } catch (EOFException | InputException e) {
            throw e;
        } catch (Exception e) {
            String cause = String.valueOf(e.getMessage())
                    .lines()
                    .findFirst()
                    .orElse("")
                    .replaceFirst("^[\\w.]+Exception: ", "");
            if (cause.contains("end-of-input")) {
                throw new EOFException(cause);
            }
            throw new InputException(
                    "this is not valid Avro" + (cause.matches("null|.*java\\..*") ? "" : ": " + cause)
                            + "; copy the file again",
                    e);
        }
    }

    /** Byte by byte, since binary data follows. */
    private static String line(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0 && next != '\n' && line.size() < LONGEST_TEXT; next = in.read()) {
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8).strip();
    }

    /** Types are counted wherever they are named, so one that holds itself is refused too. */
    private void requireSmall(Schema type, int depth) {
        count();
        Limits.nesting(depth);
        List<Schema> parts = switch (type.getType()) {
            case RECORD -> type.getFields().stream().map(Schema.Field::schema).toList();
            case UNION -> type.getTypes();
            case ARRAY -> List.of(type.getElementType());
            case MAP -> List.of(type.getValueType());
            default -> List.of();
        };
        parts.forEach(part -> requireSmall(part, depth + 1));
    }

    private void count() {
        if (++values > MOST_VALUES) {
            throw new InputException(String.format(
                    Locale.ROOT, "it is past the limit of %,d values; give a history that Hadoop wrote", MOST_VALUES));
        }
    }

    private Excerpt next() throws IOException {
        values = 0;
        Excerpt event = value(schema) instanceof Excerpt record ? record : Excerpt.EMPTY;
        // An event of no bytes would repeat for ever.
        event.required("type");
        return event;
    }

    /** As an excerpt holds it, or null if it is of no kind that a history's wanted fields have. */
    private @Nullable Object value(Schema type) throws IOException {
        count();
        return switch (type.getType()) {
            case RECORD -> record(type);
            case UNION -> value(type.getTypes().get(in.readIndex()));
            case ARRAY -> list(type.getElementType());
            case ENUM -> type.getEnumSymbols().get(in.readEnum());
            case STRING -> text();
            case INT -> Integer.toString(in.readInt());
            case LONG -> Long.toString(in.readLong());
            case FLOAT -> Float.toString(in.readFloat());
            case DOUBLE -> Double.toString(in.readDouble());
            case BOOLEAN -> Boolean.toString(in.readBoolean());
            case MAP, BYTES, FIXED, NULL -> {
                skip(type);
                yield null;
            }
        };
    }

    private Excerpt record(Schema type) throws IOException {
        Map<String, Object> fields = new HashMap<>();
        for (Schema.Field field : type.getFields()) {
            Object value = value(field.schema());
            if (value != null && wanted.contains(field.name())) {
                fields.put(field.name(), value);
            }
        }
        return new Excerpt(fields);
    }

    private List<Object> list(Schema itemType) throws IOException {
        List<Object> items = new ArrayList<>();
        for (long left = in.readArrayStart(); left > 0; left = left > 1 ? left - 1 : in.arrayNext()) {
            Optional.ofNullable(value(itemType)).ifPresent(items::add);
        }
        return items;
    }

    private void skip(Schema type) throws IOException {
        switch (type.getType()) {
            case BYTES -> in.skipBytes();
            case FIXED -> in.skipFixed(type.getFixedSize());
            case NULL -> in.readNull();
            default -> {
                for (long left = in.readMapStart(); left > 0; left = left > 1 ? left - 1 : in.mapNext()) {
                    in.skipString();
                    value(type.getValueType());
                }
            }
        }
    }

    private String text() throws IOException {
        if (!(in instanceof BinaryDecoder)) {
            return in.readString();
        }
        int length = in.readInt();
        if (Integer.compareUnsigned(length, LONGEST_TEXT) > 0) {
            throw Limits.tooLong("a text", LONGEST_TEXT);
        }
        byte[] bytes = new byte[length];
        in.readFixed(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
