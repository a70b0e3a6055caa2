package org.slotwise.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.solve.Progress;

/** A progress bar for a search, with its value, bound and gap. It appears only once the search has taken a while. */
final class SearchBar implements Consumer<Progress>, AutoCloseable {
    private static final int TICK_MILLIS = 200;
    private static final int WIDTH = 78;

    private final Terminal terminal;
    private final @Nullable Duration limit;
    private final long began = System.nanoTime();
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();
    private final ScheduledFuture<?> ticks;
    private volatile @Nullable Progress latest;
    private @Nullable ProgressBar bar;

    /** @param limit null if the search has no time limit */
    SearchBar(Terminal terminal, @Nullable Duration limit) {
        this.terminal = terminal;
        this.limit = limit;
        ticks = ticker.scheduleAtFixedRate(this::tick, 2L * TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void accept(Progress progress) {
        latest = progress;
    }

    private synchronized void tick() {
        if (ticker.isShutdown() || !terminal.interactive()) {
            return;
        }
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setInitialMax(limit == null ? -1 : Math.max(1, limit.toMillis()))
                    .setRenderer((state, width) -> render(state.getNormalizedProgress()))
                    .setConsumer(new ConsoleProgressBarConsumer(terminal.err(), WIDTH))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(TICK_MILLIS)
                    .continuousUpdate()
                    .clearDisplayOnFinish()
                    .build();
        }
        bar.stepTo(Math.min(limit == null ? 0 : limit.toMillis(), elapsed().toMillis()));
    }

    private String render(double done) {
        int filled = (int) Math.round(20 * done);
        String line = String.format(
                Locale.ROOT, "[%-20s] %3ds  %s", "=".repeat(filled), elapsed().toSeconds(), describe(latest));
        return String.format(Locale.ROOT, "%-" + WIDTH + "s", line);
    }

    private static String describe(@Nullable Progress progress) {
        if (progress == null) {
            return "making a first plan";
        }
        return "value " + Figures.of(progress.value())
                + (progress.late()
                        ? ", late"
                        : ", bound " + Figures.of(progress.bound()) + ", gap "
                                + Figures.gap(progress.value(), progress.bound()));
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    @Override
    public synchronized void close() {
        ticks.cancel(false);
        ticker.shutdown();
        if (bar != null) {
            bar.close();
        }
    }
}
