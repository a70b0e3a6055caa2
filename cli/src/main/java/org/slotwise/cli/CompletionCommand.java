package org.slotwise.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code slotwise completion}. */
@Command(name = "completion", description = "Prints a script for bash or zsh; use it as: source <(slotwise completion)")
final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        terminal().out().print(AutoComplete.bash("slotwise", Main.commandLine(terminal(), name -> true)));
        return Exit.ANSWERED;
    }
}
