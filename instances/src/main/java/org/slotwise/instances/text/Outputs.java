package org.slotwise.instances.text;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;

/** Writes files atomically: a reader sees the old file or the whole new one, and a failure leaves the old one. */
public final class Outputs {
    /** Names of what the caller has already opened, perhaps to append to. */
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/(stdout|stderr|fd/\\d+)");

    private Outputs() {}

    /** Writes to an open stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Fails now, before any long work, if the file could not be written or is one of the inputs. */
    public static void requireWritable(Path file, List<Path> inputs) {
        requireWritable(List.of(file), inputs);
    }

    /** The same for several files, of which no two may be one. */
    public static void requireWritable(List<Path> files, List<Path> inputs) {
        Set<Object> read = new HashSet<>();
        inputs.stream().filter(Files::isRegularFile).forEach(input -> guarded(input, () -> read.add(identity(input))));
        Set<Object> written = new HashSet<>();
        Set<Path> probed = new HashSet<>();
        for (Path file : files) {
            guarded(file, () -> {
                Object identity = identity(file);
                if (read.contains(identity)) {
                    throw new InputException("this is also an input, which would be lost; write to another file");
                }
                if (Files.exists(file) && !Files.isWritable(file)) {
                    throw new AccessDeniedException(file.toString());
                }
                if (isStream(file)) {
                    return;
                }
                if (!written.add(identity)) {
                    throw new InputException("two outputs are the same file, so one would be lost; name each its own");
                }
                Path target = resolved(file);
                if (probed.add(requireNonNull(target.getParent()))) {
                    // A byte shows a disk that is already full, where an empty file would still fit.
                    withDraft(target, draft -> Files.write(draft, new byte[1], StandardOpenOption.WRITE));
                }
            });
        }
    }

    public static void write(Path file, Content content) {
        guarded(file, () -> {
            if (isStream(file)) {
                fill(Files.newOutputStream(file, StandardOpenOption.APPEND), content);
                return;
            }
            Path target = resolved(file);
            withDraft(target, draft -> {
                if (Files.exists(target)
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                fill(Files.newOutputStream(draft, StandardOpenOption.WRITE), content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            });
        });
    }

    /** In one write, so that a kill leaves all of the text or none. What a full disk took of it is cut off again. */
    public static void append(Path file, String text) {
        guarded(file, () -> {
            long length = Files.size(file);
            try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write(text.getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                if (!isStream(file)) {
                    try (RandomAccessFile torn = new RandomAccessFile(file.toFile(), "rw")) {
                        torn.setLength(length);
                    }
                }
                throw e;
            }
        });
    }

    /** Makes it if it is not there. */
    public static void requireFolder(Path folder) {
        guarded(folder, () -> {
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new InputException("this is a file; name a folder");
            }
            Files.createDirectories(folder);
        });
    }

    private static void fill(OutputStream file, Content content) throws IOException {
        Watched watched = new Watched(file);
        try (OutputStream out = new BufferedOutputStream(watched, 1 << 16)) {
            content.writeTo(out);
        } catch (IOException | RuntimeException e) {
            watched.rethrow();
            throw e;
        }
        watched.rethrow();
    }

    /** Keeps a failure to write, which the libraries above it may wrap or swallow. */
    private static final class Watched extends FilterOutputStream {
        private @Nullable IOException failure;

        Watched(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }

        void rethrow() throws IOException {
            if (failure != null) {
                throw failure;
            }
        }
    }

    /** A pipe or a device, which must be written to and never replaced. */
    private static boolean isStream(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException("this is a folder; name a file");
        }
        return DESCRIPTOR.matcher(file.toString()).matches() || (Files.exists(file) && !Files.isRegularFile(file));
    }

    /** Equal for all names of one file, whether or not it is there yet. */
    private static Object identity(Path file) throws IOException {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return key != null ? key : file.toRealPath();
        } catch (NoSuchFileException e) {
            return resolved(file);
        }
    }

    /** With links followed, even to a file that is not there yet. */
    private static Path resolved(Path file) throws IOException {
        try {
            return file.toRealPath();
        } catch (NoSuchFileException e) {
            return Files.isSymbolicLink(file)
                    ? resolved(file.resolveSibling(Files.readSymbolicLink(file)))
                    : requireNonNull(file.toAbsolutePath().getParent())
                            .toRealPath()
                            .resolve(requireNonNull(file.getFileName()));
        }
    }

    private interface Use {
        void of(Path draft) throws IOException;
    }

    /** An empty file beside the target, which is gone afterwards, or when the process is interrupted. */
    private static void withDraft(Path target, Use use) throws IOException {
        Path draft = target.resolveSibling(".slotwise-" + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            use.of(Files.createFile(draft));
        } finally {
            Files.deleteIfExists(draft);
        }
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
