package org.slotwise.instances.text;

import java.io.BufferedReader;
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
    private final BufferedReader in;
    private String line = "";
    private int at;
    private long lineNumber;

    private Tokens(Reader text) {
        in = new BufferedReader(text);
    }

    /** Reads a whole file; an input error gets the file and the line. */
    public static <T> T read(Path file, Function<Tokens, T> reader) {
        return Inputs.read(file, stream -> {
            Tokens tokens = new Tokens(Inputs.text(stream));
            try {
                T value = reader.apply(tokens);
                if (tokens.hasNext()) {
                    throw new InputException(
                            Names.quote(tokens.word("")) + " follows the end of the data; check the counts above it");
                }
                return value;
            } catch (InputException e) {
                throw e.at("line " + Math.max(1, tokens.lineNumber));
            }
        });
    }

    /** Whether it begins with a number, or with that word as Taillard's files do. A pipe can be read only once, so it is not looked into. */
    public static boolean beginsWithNumber(Path file) {
        return Files.isRegularFile(file)
                && Inputs.read(file, stream -> {
                    Tokens tokens = new Tokens(Inputs.text(stream));
                    return tokens.hasNext() && tokens.word("").matches("(?i)[\\d.]+|number");
                });
    }

    public boolean hasNext() {
        while (isLineOver()) {
            String next;
            try {
                next = in.readLine();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            if (next == null) {
                return false;
            }
            lineNumber++;
            line = next.stripLeading().startsWith("#") ? "" : next;
            at = 0;
        }
        return true;
    }

    /** Passes over lines that begin with a letter. */
    public void skipLinesOfWords() {
        while (hasNext() && Character.isLetter(line.charAt(at))) {
            at = line.length();
        }
    }

    /** Whether the current line has nothing more. */
    public boolean isLineOver() {
        while (at < line.length() && isSpace(line.charAt(at))) {
            at++;
        }
        return at == line.length();
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || Character.isSpaceChar(c);
    }

    /** The next token; {@code what} it should be is for the message if there is none. */
    public String word(String what) {
        if (!hasNext()) {
            throw new InputException(
                    "the file ends where " + what + " should be; it is cut short, or a count is too high");
        }
        int from = at;
        while (at < line.length() && !isSpace(line.charAt(at))) {
            at++;
        }
        return line.substring(from, at);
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
