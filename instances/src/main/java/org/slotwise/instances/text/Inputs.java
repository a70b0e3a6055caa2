package org.slotwise.instances.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Opens input files, and names the file in every error. */
public final class Inputs {
    private Inputs() {}

    /** Reads an open stream. */
    public interface Parser<T> {
        T parse(InputStream in) throws IOException;
    }

    public static <T> T read(Path file, Parser<T> parser) {
        return read(file, Limits.INPUT_BYTES, "split it", parser);
    }

    static <T> T read(Path file, long limit, String fix, Parser<T> parser) {
        return InputException.within(file, () -> {
            if (Files.isDirectory(file)) {
                throw new InputException("this is a folder; name a file");
            }
            try (InputStream in = Files.newInputStream(file)) {
                if (Files.size(file) > limit) {
                    throw new InputException("its " + Amounts.roughSize(Files.size(file)) + " are past the limit of "
                            + Amounts.size(limit) + "; " + fix);
                }
                return parser.parse(in);
            } catch (IOException e) {
                throw explain(e, "read");
            } catch (UncheckedIOException e) {
                throw explain(requireNonNull(e.getCause()), "read");
            }
        });
    }

    /** UTF-8, or what a byte order mark says. */
    public static Reader text(InputStream in) {
        return new UnicodeReader(in);
    }

    /** In lower case, without the dot; empty if there is none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    static InputException explain(IOException e, String verb) {
        if (e instanceof CharacterCodingException) {
            return new InputException("the text is not UTF-8; save it as UTF-8", e);
        }
        if (e instanceof NoSuchFileException) {
            return new InputException(
                    "there is no such " + (verb.equals("read") ? "file" : "folder") + "; check the path", e);
        }
        String cause = e instanceof AccessDeniedException
                ? "permission denied"
                : e instanceof FileSystemException known ? known.getReason() : e.getMessage();
        return new InputException("cannot " + verb + " it: " + cause, e);
    }
}
