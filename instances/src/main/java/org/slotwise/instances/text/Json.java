package org.slotwise.instances.text;

import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.MinimalPrettyPrinter;

/** Writes JSON from maps, lists, streams and scalars, with a line for each map in a list so that files diff and grep. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private Json() {}

    /** A value that writes itself, where building a map for it would cost too much. */
    public interface Streamed {
        void write(JsonGenerator out);
    }

    public static void write(Object document, OutputStream out) {
        ObjectWriteContext context = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return new LinePerItem();
            }
        };
        try (JsonGenerator json = FACTORY.createGenerator(context, out)) {
            value(document, json);
            json.writeRaw('\n');
        } catch (JacksonIOException e) {
            throw new UncheckedIOException(e.getCause());
        }
    }

    private static void value(@Nullable Object value, JsonGenerator out) {
        // Tests for a class come first, since a failed test for an interface is slow.
        if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Number number) {
            number(number, out);
        } else if (value instanceof Entries entries) {
            object(entries.asMap(), out);
        } else if (value instanceof Streamed streamed) {
            streamed.write(out);
        } else if (value instanceof Optional<?> optional) {
            value(optional.orElse(null), out);
        } else if (value instanceof Map<?, ?> map) {
            object(map, out);
        } else if (value instanceof Collection<?> items) {
            out.writeStartArray();
            items.forEach(item -> value(item, out));
            out.writeEndArray();
        } else if (value instanceof Stream<?> items) {
            out.writeStartArray();
            items.forEachOrdered(item -> value(item, out));
            out.writeEndArray();
        } else if (value == null) {
            out.writeNull();
        } else {
            out.writeBoolean((Boolean) value);
        }
    }

    private static void object(Map<?, ?> map, JsonGenerator out) {
        out.writeStartObject();
        map.forEach((key, entry) -> value(entry, out.writeName(String.valueOf(key))));
        out.writeEndObject();
    }

    private static void number(Number value, JsonGenerator out) {
        if (value instanceof BigDecimal decimal) {
            out.writeNumber(decimal);
        } else if (value instanceof Integer || value instanceof Long) {
            out.writeNumber(value.longValue());
        } else {
            out.writeNumber(value.toString());
        }
    }

    private static final class LinePerItem extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;
        private static final int DEEPEST = 4;

        @Override
        public void writeStartObject(JsonGenerator out) {
            var list = out.streamWriteContext().getParent();
            if (list != null && list.inArray() && list.getNestingDepth() < DEEPEST) {
                out.writeRaw('\n');
            }
            super.writeStartObject(out);
        }
    }
}
