package org.slotwise.instances.text;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import org.slotwise.model.InputException;

/** Writes files atomically: a reader sees the old file or the whole new one, and a failure leaves the old one. */
public final class Outputs {
    private Outputs() {}

    /** Writes to an open stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Fails now, before any long work, if the file could not be written or is one of the inputs. */
    public static void requireWritable(Path file, List<Path> inputs) {
        guarded(file, () -> {
            for (Path input : inputs) {
                if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                    throw new InputException("this is also an input, which would be lost; write to another file");
                }
            }
            if (!isStream(file)) {
                Files.delete(Files.createFile(draftBeside(resolved(file))));
            }
        });
    }

    /** The same for several files, of which no two may be one. */
    public static void requireWritable(List<Path> files, List<Path> inputs) {
        if (files.stream()
                        .map(file -> file.toAbsolutePath().normalize())
                        .distinct()
                        .count()
                < files.size()) {
            throw new InputException("two outputs are the same file, so one would be lost; name each its own")
                    .at(files.get(0));
        }
        files.forEach(file -> requireWritable(file, inputs));
    }

    public static void write(Path file, Content content) {
        guarded(file, () -> {
            if (isStream(file)) {
                fill(file, content);
                return;
            }
            Path target = resolved(file);
            Path draft = Files.createFile(draftBeside(target));
            draft.toFile().deleteOnExit();
            try {
                if (Files.exists(target)
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                fill(draft, content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        });
    }

    /** In one write, so that a kill leaves all of the text or none. */
    public static void append(Path file, String text) {
        guarded(file, () -> {
            try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write(text.getBytes(StandardCharsets.UTF_8));
            }
        });
    }

    /** Makes it if it is not there. */
    public static void requireFolder(Path folder) {
        guarded(folder, () -> Files.createDirectories(folder));
        requireWritable(folder.resolve("probe"), List.of());
    }

    private static void fill(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            content.writeTo(out);
        }
    }

    /** A pipe or a device, which must be written to and never replaced. */
    private static boolean isStream(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException("this is a folder; name a file");
        }
        return Files.exists(file) && !Files.isRegularFile(file);
    }

    private static Path resolved(Path file) throws IOException {
        return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    private static Path draftBeside(Path target) {
        return target.resolveSibling(".slotwise-" + UUID.randomUUID() + ".tmp");
    }

    private interface Action {
        void run() throws IOException;
    }

    private static void guarded(Path file, Action action) {
        try {
            action.run();
        } catch (IOException e) {
            throw Inputs.explain(e, "write").at(file);
        } catch (UncheckedIOException e) {
            throw Inputs.explain(requireNonNull(e.getCause()), "write").at(file);
        } catch (InputException e) {
            throw e.at(file);
        }
    }
}
