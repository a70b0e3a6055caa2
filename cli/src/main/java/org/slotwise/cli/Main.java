package org.slotwise.cli;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slotwise.instances.text.Inputs;
import org.slotwise.model.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code slotwise} command. */
@Command(
        name = "slotwise",
        description = "Plans batch work on clusters of unlike servers and storage.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 100,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            " 0:answered",
            " 1:the answer is no: late, infeasible or a violated plan",
            " 2:bad input or usage",
            " 3:unknown",
            "70:a bug"
        })
public final class Main {
    private static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            SolveCommand.class,
            CheckCommand.class,
            SizeCommand.class,
            EstimateCommand.class,
            SimulateCommand.class,
            CompareCommand.class,
            ImportCommand.class,
            GenerateCommand.class,
            ExtractCommand.class,
            RewriteCommand.class,
            ListCommand.class,
            CompletionCommand.class);

    private final Terminal terminal;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        // Looking for converters that no option uses would load two modules.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.exit(run(Terminal.system(), args));
    }

    /** Reading a command's options takes time, so those that are not wanted are there only by name and description. */
    static CommandLine commandLine(Terminal terminal, Predicate<String> wanted) {
        CommandLine line = new CommandLine(new Main(terminal));
        for (Class<? extends Subcommand> type : COMMANDS) {
            Command command = type.getAnnotation(Command.class);
            if (wanted.test(command.name())) {
                line.addSubcommand(type);
            } else {
                CommandSpec entry = CommandSpec.create();
                entry.usageMessage().description(command.description());
                line.addSubcommand(command.name(), entry);
            }
        }
        return line;
    }

    static int run(Terminal terminal, String... args) {
        CommandLine line = commandLine(terminal, List.of(args)::contains)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(terminal.outWriter())
                .setParameterExceptionHandler((e, arguments) -> usageError(terminal, e))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(terminal, e));
        try {
            int status = line.execute(args);
            return terminal.out().checkError()
                    ? failure(terminal, new InputException("cannot write to standard output"))
                    : status;
        } catch (Error e) {
            return failure(terminal, e);
        }
    }

    Terminal terminal() {
        return terminal;
    }

    private static int usageError(Terminal terminal, ParameterException e) {
        List<String> near = e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        terminal.note("slotwise: " + e.getMessage() + (near.isEmpty() ? "" : "; did you mean " + near.get(0) + "?")
                + " (see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help')");
        return Exit.BAD_INPUT;
    }

    private static int failure(Terminal terminal, Throwable e) {
        // Libraries and resources that close may wrap it.
        if (Stream.iterate(e, Objects::nonNull, Throwable::getCause).anyMatch(OutOfMemoryError.class::isInstance)) {
            long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
            terminal.note("slotwise: the heap of " + mebibytes
                    + " MiB is too small for this input; raise it, as in JAVA_OPTS=-Xmx" + 2 * mebibytes + "m");
            return Exit.BAD_INPUT;
        }
        if (e instanceof UnsatisfiedLinkError) {
            terminal.note("slotwise: a native library cannot be loaded; " + Inputs.NATIVE_FIX);
            return Exit.BAD_INPUT;
        }
        if (e instanceof InputException) {
            terminal.note("slotwise: " + e.getMessage());
            return Exit.BAD_INPUT;
        }
        terminal.note("slotwise: this is a bug; please report it with the input and the trace below");
        e.printStackTrace(terminal.err());
        return Exit.BUG;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "slotwise "
                        + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}
