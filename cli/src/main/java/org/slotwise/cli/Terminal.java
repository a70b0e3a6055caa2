package org.slotwise.cli;

import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.Signals;

/**
 * Where a command's output goes.
 *
 * @param interactive whether a person is watching, so that a progress bar is welcome
 * @param onInterrupt arranges for an action on the first Ctrl-C or request to terminate
 */
record Terminal(PrintStream out, PrintStream err, boolean interactive, Consumer<Runnable> onInterrupt) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");

    static Terminal system() {
        // Only the launcher can tell whether standard error is a terminal.
        return new Terminal(
                System.out, System.err, Boolean.getBoolean("slotwise.terminal"), Terminal::catchSignalsOnce);
    }

    /** A shutdown hook could not set the exit status. A second signal goes to Java's own handler, which removes a half-written file. */
    private static void catchSignalsOnce(Runnable action) {
        for (String signal : List.of("INT", "TERM")) {
            CompletableFuture<Object> usual = new CompletableFuture<>();
            usual.complete(Signals.register(signal, () -> {
                Signals.unregister(signal, usual.join());
                action.run();
            }));
        }
    }

    /** A line of the answer. */
    void say(String line) {
        out.println(harmless(line));
    }

    /** Lines of the answer, with a label before the first. */
    void rows(String label, Stream<String> lines) {
        List<String> all = lines.toList();
        IntStream.range(0, all.size()).forEach(i -> say(Figures.row(i == 0 ? label : "", all.get(i))));
    }

    /** A line about the run. */
    void note(String line) {
        err.println(harmless(line));
    }

    PrintWriter outWriter() {
        return new PrintWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), true);
    }

    /** Names come from users' files, and must not drive the terminal. */
    private static String harmless(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }
}
