package org.slotwise.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.InputException;
import org.slotwise.model.solve.Result;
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

    /** Writes and prints a result. The document gets the {@code extras}, and the summary what {@code more} prints. */
    <S> void report(Loaded<S> loaded, Result<S> result, Entries extras, @Nullable Path output, Runnable more) {
        // The file comes first: a closed pipe must not cost the plan.
        if (output != null) {
            ResultDocument.write(result, loaded.codec(), extras, output);
        }
        if (json) {
            ResultDocument.write(result, loaded.codec(), extras, terminal().out());
            return;
        }
        terminal().say(Figures.row("problem", loaded.problem().describe()));
        Summary.of(result, terminal());
        more.run();
        if (output != null
                && (result.solution().isPresent()
                        || loaded.codec().tableFor(output).isEmpty())) {
            terminal().say(Figures.row("written", output.toString()));
        }
    }
}
