package org.slotwise.cli;

import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every command has: a terminal, and the choice of JSON. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(names = "--json", order = 90, description = "Print JSON, and nothing else, to standard output.")
    boolean json;

    Terminal terminal() {
        return main.terminal();
    }

    /** Reads an option's value, naming the option in any error. */
    static <T> T option(String name, @Nullable String text, Function<String, T> parser, T absent) {
        return text == null ? absent : InputException.within(name, () -> parser.apply(text));
    }
}
