package org.slotwise.instances.text;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** JSON, streamed, so that memory goes to the result alone. */
final class JsonSource implements Source {
    private static final int LONGEST_TEXT = 1 << 16;
    private static final StreamReadConstraints CONSTRAINTS =
            StreamReadConstraints.builder().maxStringLength(LONGEST_TEXT).build();
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(CONSTRAINTS)
            .build();

    /** Spark's query plans nest deeply, and are only ever skipped. */
    private static final JsonFactory FOR_LOGS = FACTORY.rebuild()
            .streamReadConstraints(CONSTRAINTS.rebuild().maxNestingDepth(5000).build())
            .build();

    private final Opener again;
    private final JsonParser parser;

    /** Opens the same bytes once more. */
    interface Opener {
        InputStream open() throws IOException;
    }

    JsonSource(InputStream in, Opener again) {
        this(in, again, FACTORY);
    }

    private JsonSource(InputStream in, Opener again, JsonFactory factory) {
        this.again = again;
        parser = factory.createParser(ObjectReadContext.empty(), in);
        next();
    }

    private @Nullable JsonToken next() {
        try {
            return parser.nextToken();
        } catch (StreamConstraintsException e) {
            throw located(e);
        }
    }

    /** Jackson gives no place for a limit that is passed. */
    private StreamConstraintsException located(StreamConstraintsException e) {
        return new StreamConstraintsException(e.getOriginalMessage(), parser.currentLocation());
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
        try {
            return parser.getString();
        } catch (StreamConstraintsException e) {
            throw located(e);
        }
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
        try {
            parser.skipChildren();
        } catch (StreamConstraintsException e) {
            throw located(e);
        }
    }

    @Override
    public Source again() {
        try {
            return new JsonSource(again.open(), again);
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

    /** Visits each object at the top of the file, or in a list there, and says whether the file was whole. */
    static boolean eachObject(InputStream in, Consumer<Source> visit) {
        try (JsonSource source = new JsonSource(in, InputStream::nullInputStream, FOR_LOGS)) {
            for (JsonToken token = source.parser.currentToken(); token != null; token = source.next()) {
                if (token == JsonToken.START_OBJECT) {
                    visit.accept(source);
                } else if (token.isScalarValue()) {
                    throw new InputException("line " + source.line() + ": expected a JSON object, but found "
                            + Names.quote(source.text()));
                }
            }
            return true;
        } catch (JacksonException e) {
            if (isCutShort(e)) {
                return false;
            }
            throw explain(e);
        }
    }

    private static boolean isCutShort(JacksonException e) {
        return e.getCause() instanceof EOFException
                || e instanceof UnexpectedEndOfInputException
                || e.getOriginalMessage()
                        .matches(
                                "(?s)Unexpected end-of-input.*|Unrecognized token '(t|tr|tru|f|fa|fal|fals|n|nu|nul)'.*");
    }

    static InputException explain(JacksonException e) {
        if (e instanceof JacksonIOException failure) {
            return Inputs.explain(requireNonNull(failure.getCause()), "read");
        }
        String place = e.getLocation() == null
                ? ""
                : "line " + e.getLocation().getLineNr() + ", column "
                        + e.getLocation().getColumnNr() + ": ";
        String cause = e.getOriginalMessage()
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst(" ?\\((start marker|for \\w+ starting) at.*|: enable `.*", "");
        return new InputException(
                place
                        + (e instanceof StreamConstraintsException
                                ? "this is past a limit for JSON: " + cause.replaceFirst(", from `.*`", "")
                                : "this is not valid JSON: " + cause),
                e);
    }
}
