package org.slotwise.bench.work;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;

/** Child processes on this machine. Each is kept, warm, for the next errand, until one takes it down. */
public final class Processes implements Workforce {
    private static final int OUT_OF_MEMORY = 3;
    private static final Set<Integer> INTERRUPTED = Set.of(130, 143);

    private final int width;
    private final List<String> command;

    /** A killed process cannot remove the native libraries that it unpacked. */
    private final ScratchFolder scratch;

    private final Deque<Process> idle = new ConcurrentLinkedDeque<>();
    private final Set<Process> alive = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    /** Each gets this process's class path, native libraries and heap. */
    public Processes(int width) {
        this(width, System.getProperty("java.class.path"));
    }

    public Processes(int width, String classPath) {
        this.width = width;
        scratch = ScratchFolder.create();
        command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + Runtime.getRuntime().maxMemory(),
                "-XX:NewRatio=31",
                "-Djava.library.path=" + System.getProperty("java.library.path"),
                "-Djava.io.tmpdir=" + scratch.path(),
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+SuppressFatalErrorMessage",
                "-XX:-CreateCoredumpOnCrash",
                "-cp",
                classPath,
                Worker.class.getName());
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public <T extends Serializable> Reply<T> perform(Errand<T> errand, Duration limit) {
        Process process =
                Optional.ofNullable(idle.poll()).filter(Process::isAlive).orElseGet(this::start);
        CompletableFuture<Boolean> inTime =
                new CompletableFuture<Boolean>().completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS);
        var unused = inTime.thenAccept(done -> {
            if (!done) {
                process.destroyForcibly();
            }
        });
        Optional<Reply<T>> reply = closed ? Optional.empty() : ask(process, errand);
        boolean overran = !inTime.complete(true);
        if (reply.isPresent() && !overran) {
            idle.push(process);
            return reply.get();
        }
        // A process that has closed its output is about to end, with a status that tells why.
        int status = process.onExit()
                .completeOnTimeout(process, 1, TimeUnit.SECONDS)
                .join()
                .destroyForcibly()
                .onExit()
                .join()
                .exitValue();
        alive.remove(process);
        if (closed || INTERRUPTED.contains(status)) {
            return new Reply.Abandoned<>("interrupted");
        }
        return new Reply.Failed<>(
                overran
                        ? "it overran, and was killed after " + limit.toSeconds() + " s"
                        : status == OUT_OF_MEMORY
                                ? "it ran out of memory; raise the heap, as in JAVA_OPTS=-Xmx8g"
                                : "its process crashed, with status " + status);
    }

    private Process start() {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            alive.add(process);
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("unchecked") // A worker answers an errand with that errand's reply.
    private static <T extends Serializable> Optional<Reply<T>> ask(Process process, Errand<T> errand) {
        try {
            process.outputWriter().append(Worker.encode(errand)).append('\n').flush();
            for (String line; (line = process.inputReader().readLine()) != null; ) {
                if (line.startsWith(Worker.MARK)) {
                    return Optional.of((Reply<T>) Worker.decode(line.substring(Worker.MARK.length())));
                }
            }
            return Optional.empty();
        } catch (IOException | IllegalArgumentException e) {
            // The process died before, or in the middle of, its reply.
            return Optional.empty();
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            alive.forEach(process -> process.destroyForcibly().onExit().join());
            scratch.close();
        }
    }
}
