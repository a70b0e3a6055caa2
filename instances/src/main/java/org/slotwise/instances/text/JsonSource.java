package org.slotwise.instances.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** JSON, streamed, so that memory goes to the result alone. */
final class JsonSource implements Source {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxDocumentLength(Limits.INPUT_BYTES)
                    .build())
            .build();

    private final Path file;
    private final JsonParser parser;

    JsonSource(Path file, InputStream in) {
        this.file = file;
        parser = FACTORY.createParser(ObjectReadContext.empty(), in);
        next();
    }

    private @Nullable JsonToken next() {
        return parser.nextToken();
    }

    @Override
    public Kind kind() {
        JsonToken token = parser.currentToken();
        if (token == null || token == JsonToken.VALUE_NULL) {
            return Kind.NULL;
        }
        return token == JsonToken.START_OBJECT ? Kind.MAP : token == JsonToken.START_ARRAY ? Kind.LIST : Kind.SCALAR;
    }

    @Override
    public String text() {
        return parser.getString();
    }

    @Override
    public int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    @Override
    public void eachEntry(Consumer<String> visit) {
        while (next() == JsonToken.PROPERTY_NAME) {
            String key = parser.currentName();
            next();
            visit.accept(key);
        }
    }

    @Override
    public void eachItem(Runnable visit) {
        while (next() != JsonToken.END_ARRAY) {
            visit.run();
        }
    }

    @Override
    public void skip() {
        parser.skipChildren();
    }

    @Override
    public Source again() {
        try {
            return new JsonSource(file, Files.newInputStream(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void finish() {
        if (next() != null) {
            throw new InputException("line " + line() + ": more follows the document; keep one in a file");
        }
    }

    @Override
    public void close() {
        parser.close();
    }

    static InputException explain(JacksonException e) {
        String place = e.getLocation() == null
                ? ""
                : "line " + e.getLocation().getLineNr() + ", column "
                        + e.getLocation().getColumnNr() + ": ";
        String cause = e.getOriginalMessage()
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst(" ?\\((start marker|for \\w+ starting) at.*|: enable `.*", "");
        return new InputException(place + "this is not valid JSON: " + cause, e);
    }
}
