package org.slotwise.bench.speed;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.work.Errand;
import org.slotwise.bench.work.Reply;
import org.slotwise.bench.work.Workforce;
import org.slotwise.instances.Loaded;
import org.slotwise.model.Problem;

/**
 * How long a run took.
 *
 * @param mebibytes the peak resident memory of a command; 0 where it is not known
 * @param fault why the run does not count, or null
 */
record Timing(double seconds, long mebibytes, @Nullable String fault) implements Serializable {
    private static final Duration LIMIT = Duration.ofSeconds(Long.getLong("limit", 60));
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");
    private static final long POLL_MILLIS = 40;

    /** The calls, in a warm process. */
    private record Calls(String operation, String kind, Sample sample) implements Errand<Timing> {
        /** A worker reads each sample once. */
        private static final Map<Sample, Loaded<?>> LOADED = new HashMap<>();

        @Override
        public Timing perform() {
            LOADED.keySet().removeIf(other -> !other.equals(sample));
            Problem<?> problem = LOADED.computeIfAbsent(sample, Sample::read).problem();
            Operation wanted = Operation.all().stream()
                    .filter(one -> one.name().equals(operation) && one.kind().equals(kind))
                    .findFirst()
                    .orElseThrow();
            long began = System.nanoTime();
            wanted.calls().accept(sample, problem);
            return new Timing(secondsSince(began), 0, null);
        }
    }

    static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    static Timing ofApi(Operation operation, Sample sample, Workforce workforce) {
        long began = System.nanoTime();
        Reply<Timing> reply = workforce.perform(new Calls(operation.name(), operation.kind(), sample), LIMIT);
        return reply instanceof Reply.Done<Timing> done
                ? done.value()
                : new Timing(
                        secondsSince(began),
                        0,
                        reply instanceof Reply.Failed<Timing> failed ? failed.reason() : "interrupted");
    }

    /** As a whole process. An answer of no, or of unknown, is an answer. */
    static Timing ofCommand(Path launcher, List<String> arguments) {
        try {
            long began = System.nanoTime();
            Process process = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), arguments.stream())
                            .toList())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            long peak = 0;
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && secondsSince(began) < LIMIT.toSeconds()) {
                peak = Math.max(peak, peakOf(process));
            }
            double seconds = secondsSince(began);
            int status = process.destroyForcibly().waitFor();
            return new Timing(seconds, peak, status == 2 || status > 3 ? "status " + status : null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static long peakOf(Process process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc", Long.toString(process.pid()), "status")));
            return peak.find() ? Long.parseLong(peak.group(1)) >> 10 : 0;
        } catch (IOException e) {
            // The process has just ended, or this is not Linux.
            return 0;
        }
    }

    String show() {
        return String.format(Locale.ROOT, "%.2f", seconds) + (fault == null ? "" : " (" + fault + ")");
    }
}
