package org.slotwise.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.slotwise.solvers.ortools.OrTools;

/** Runs the usual commands on the examples , so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private static final List<String> COMMANDS = List.of(
            "--help",
            "solve --help",
            "list solvers --json",
            "solve nightly-batch.yaml --effort 100000 --json",
            "solve nightly-batch.yaml --effort 20000 --objective response",
            "solve nightly-batch.yaml --solver cpsat --time 200ms",
            "solve matching.yaml",
            "solve knapsack.yaml",
            "solve packing.yaml --time 200ms",
            "solve classes.yaml",
            "solve flowshop.yaml --time 200ms",
            "solve workflow.yaml --time 200ms",
            "simulate nightly-batch.yaml --noise 10% --runs 2",
            "size nightly-batch.yaml --time 200ms");

    private Rehearsal() {}

    /** The arguments are the folder of examples, and the one that gets the native libraries. */
    public static void main(String[] args) throws IOException {
        OrTools.unpack(Path.of(args[1]));
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        Terminal terminal = new Terminal(nowhere, nowhere, false, action -> {});
        int worst = COMMANDS.stream()
                .map(command -> Arrays.stream(command.split(" "))
                        .map(word ->
                                word.endsWith(".yaml") ? Path.of(args[0], word).toString() : word)
                        .toArray(String[]::new))
                .mapToInt(words -> Main.run(terminal, words))
                .max()
                .orElseThrow();
        System.exit(worst == Exit.BUG ? worst : 0);
    }
}
