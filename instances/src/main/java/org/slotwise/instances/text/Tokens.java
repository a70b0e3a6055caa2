package org.slotwise.instances.text;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Scaled;

/** The words and numbers of a text, between any white space. Lines that begin with {@code #} are passed over. */
public final class Tokens {
    private static final int LONGEST_WORD = 1000;
    private static final int END = -1;

    private final Reader in;

    /** Lines are never held whole, since one may hold a whole matrix. */
    private final char[] buffer = new char[1 << 14];

    private final StringBuilder word = new StringBuilder();
    private int at;
    private int filled;
    private long lineBreaks;
    private boolean startsLine = true;

    /** Of the latest token that was seen. */
    private long line = 1;

    private Tokens(Reader in) {
        this.in = in;
    }

    /** Reads a whole file; an input error gets the file and the line. */
    public static <T> T read(Path file, Function<Tokens, T> reader) {
        return Inputs.read(file, stream -> {
            Tokens tokens = new Tokens(Inputs.text(stream));
            try {
                T value = reader.apply(tokens);
                if (tokens.hasNext()) {
                    throw new InputException(
                            Names.quote(tokens.take()) + " follows the end of the data; check the counts above it");
                }
                return value;
            } catch (InputException e) {
                throw e.at("line " + tokens.line);
            }
        });
    }

    /** Whether it begins with a number, or with that word as Taillard's files do. A pipe can be read only once, so it is not looked into. */
    public static boolean beginsWithNumber(Path file) {
        return Files.isRegularFile(file)
                && Inputs.read(file, stream -> {
                    Tokens tokens = new Tokens(Inputs.text(stream));
                    return tokens.hasNext() && tokens.take().matches("(?i)[\\d.]+|number");
                });
    }

    private int peek() {
        if (at == filled) {
            try {
                filled = Math.max(0, in.read(buffer));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            at = 0;
        }
        return at < filled ? buffer[at] : END;
    }

    public boolean hasNext() {
        while (isLineOver() || (startsLine && peek() == '#')) {
            skipLine();
            if (peek() == END) {
                return false;
            }
            // CR LF is one break.
            if (buffer[at++] == '\r' && peek() == '\n') {
                at++;
            }
            lineBreaks++;
            startsLine = true;
        }
        line = lineBreaks + 1;
        return true;
    }

    private void skipLine() {
        while (!endsLine(peek())) {
            at++;
        }
    }

    /** Passes over lines that begin with a letter. */
    public void skipLinesOfWords() {
        while (hasNext() && Character.isLetter(peek())) {
            skipLine();
        }
    }

    /** Whether the current line has nothing more. */
    public boolean isLineOver() {
        while (!endsLine(peek()) && isSpace(peek())) {
            at++;
        }
        return endsLine(peek());
    }

    private static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    private static boolean isSpace(int c) {
        return c <= ' ' || Character.isSpaceChar(c);
    }

    /** The next token; {@code what} it should be is for the message if there is none. */
    public String word(String what) {
        if (!hasNext()) {
            throw new InputException(
                    "the file ends where " + what + " should be; it is cut short, or a count is too high");
        }
        String taken = take();
        if (taken.length() > LONGEST_WORD) {
            throw Limits.tooLong(what, LONGEST_WORD);
        }
        return taken;
    }

    /** The token here, or enough of it to show that it is too long. */
    private String take() {
        startsLine = false;
        word.setLength(0);
        while (word.length() <= LONGEST_WORD && !isSpace(peek())) {
            word.append(buffer[at++]);
        }
        return word.toString();
    }

    public int count(String what) {
        String word = word(what);
        return InputException.within(what, () -> Units.count(word));
    }

    public BigDecimal decimal(String what) {
        return Units.decimal(word(what));
    }

    /** So many numbers. */
    public Scaled numbers(long count, String what) {
        Scaled.Builder numbers = Scaled.builder();
        for (int i = Limits.numbers(count); i > 0; i--) {
            numbers.add(decimal(what));
        }
        return numbers.build();
    }
}
