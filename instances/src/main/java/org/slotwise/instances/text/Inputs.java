package org.slotwise.instances.text;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Opens input files, and names the file in every error. */
public final class Inputs {
    /** Native libraries are unpacked before they are loaded. */
    public static final String NATIVE_FIX =
            "it needs a temporary folder with room that allows programs, as in JAVA_OPTS=-Djava.io.tmpdir=FOLDER";

    private static final int HEAD_BYTES = 1 << 14;

    private Inputs() {}

    /** Reads an open stream. */
    public interface Parser<T> {
        T parse(InputStream in) throws IOException;
    }

    public static <T> T read(Path file, Parser<T> parser) {
        return read(file, Limits.INPUT_BYTES, "split it", parser);
    }

    /** For a parser that needs all of the text at once. All is unpacked first, since parsing up to the limit could fill the heap. */
    public static <T> T readWhole(Path file, long limit, String fix, Function<String, T> parser) {
        return read(file, limit, fix, in -> {
            StringWriter whole = new StringWriter();
            text(new ByteArrayInputStream(in.readAllBytes())).transferTo(whole);
            return parser.apply(whole.toString());
        });
    }

    private static <T> T read(Path file, long limit, String fix, Parser<T> parser) {
        return InputException.within(file, () -> {
            if (Files.isDirectory(file)) {
                throw new InputException("this is a folder; name a file");
            }
            try (InputStream in = Packed.open(file, limit, fix)) {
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

    /** The beginning of a file's unpacked text, for telling its format. A pipe can be read only once, so it has none. */
    public static String head(Path file) {
        return !Files.isRegularFile(file)
                ? ""
                : read(file, in -> {
                    ByteArrayOutputStream head = new ByteArrayOutputStream();
                    try {
                        for (int next = in.read(); next >= 0 && head.size() < HEAD_BYTES; next = in.read()) {
                            head.write(next);
                        }
                    } catch (IOException e) {
                        // A log that breaks off is still known by what came before.
                    }
                    // The marks of formats are ASCII, which this also finds in UTF-16.
                    return head.toString(StandardCharsets.UTF_8).replace("\0", "");
                });
    }

    /** The file itself, or the files at any depth in a folder that are neither hidden nor empty, by name. */
    public static Stream<Path> filesIn(Path path) {
        if (!Files.isDirectory(path)) {
            return Stream.of(path);
        }
        try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return all
                    .filter(file -> Files.isRegularFile(file)
                            && file.toFile().length() > 0
                            && !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList()
                    .stream();
        } catch (IOException e) {
            throw explain(e, "read").at(path);
        } catch (UncheckedIOException e) {
            throw explain(requireNonNull(e.getCause()), "read").at(path);
        }
    }

    /** In lower case, without the dot and any ending for compression; empty if there is none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.(gz|zstd?)$", "");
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
