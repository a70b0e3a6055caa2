package org.slotwise.cli.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slotwise.model.InputException;

/**
 * One of our readers, as a user's file reaches it.
 *
 * @param fileName what its input is called, since some readers go by the name
 * @param seeds a pattern for the names of the seeds worth offering to it
 */
record Target(String name, String fileName, String seeds, Consumer<Path> reader) {
    private static final Pattern JARGON = Pattern.compile("java\\.\\w+\\.[A-Z]|[a-z]Exception\\b|: null$");

    /** Whether the content is accepted. Anything but a result, or a refusal in plain words that names the file, is thrown. */
    boolean accepts(byte[] content, Path folder) {
        Path file = folder.resolve(fileName);
        try {
            // Some file systems flush a file that is cut back and written again.
            Files.deleteIfExists(file);
            reader.accept(Files.write(file, content));
            return true;
        } catch (InputException e) {
            String message = String.valueOf(e.getMessage());
            if (!message.startsWith(folder.toString()) || hasJargon(message, content)) {
                throw new AssertionError("a poor refusal: " + message, e);
            }
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A message may quote the file, into which a fuzzer copies the very words that are looked for. */
    private static boolean hasJargon(String message, byte[] content) {
        Matcher jargon = JARGON.matcher(message);
        return jargon.find()
                && !new String(content, StandardCharsets.ISO_8859_1)
                        .contains(jargon.group().replace(": ", ""));
    }

    @Override
    public String toString() {
        return name;
    }
}
