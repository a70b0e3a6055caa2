package org.slotwise.cli;

import java.util.Optional;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar for a known number of runs, if a person is watching. */
final class CountBar implements AutoCloseable {
    private static final int WIDTH = 78;

    private final Optional<ProgressBar> bar;

    CountBar(Terminal terminal, int runs) {
        bar = Optional.of(terminal)
                .filter(Terminal::interactive)
                .map(watched -> new ProgressBarBuilder()
                        .setTaskName("runs")
                        .setInitialMax(runs)
                        .setConsumer(new ConsoleProgressBarConsumer(watched.err(), WIDTH))
                        .setStyle(ProgressBarStyle.ASCII)
                        .clearDisplayOnFinish()
                        .build());
    }

    void show(int finished) {
        bar.ifPresent(shown -> shown.stepTo(finished));
    }

    @Override
    public void close() {
        bar.ifPresent(ProgressBar::close);
    }
}
