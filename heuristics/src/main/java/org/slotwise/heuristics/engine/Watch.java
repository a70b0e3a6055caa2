package org.slotwise.heuristics.engine;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.slotwise.model.solve.Meter;

/** Holds a library's solver to a {@link Meter}'s time and stop signal. */
public final class Watch {
    private static final long POLL_MILLIS = 10;

    private static final ScheduledExecutorService POLLER = Executors.newSingleThreadScheduledExecutor(Watch::daemon);

    private Watch() {}

    /** Runs the work, and calls {@code stop} once the meter is interrupted: repeatedly, since an early stop is lost. */
    public static <T> T during(Meter meter, Runnable stop, Supplier<T> work) {
        Object lock = new Object();
        AtomicBoolean running = new AtomicBoolean(true);
        Runnable poll = () -> {
            synchronized (lock) {
                if (running.get() && meter.isInterrupted()) {
                    stop.run();
                }
            }
        };
        ScheduledFuture<?> polling =
                POLLER.scheduleWithFixedDelay(poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        try {
            return work.get();
        } finally {
            // No stop may reach a native solver after this, since its owner may then delete it.
            synchronized (lock) {
                running.set(false);
            }
            polling.cancel(false);
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "slotwise-watch");
        thread.setDaemon(true);
        return thread;
    }

    /** For work that cannot be stopped: it is left to finish in the background if the meter is interrupted first. */
    public static <T> Optional<T> orAbandon(Meter meter, Supplier<T> work) {
        CompletableFuture<Optional<T>> result = CompletableFuture.supplyAsync(
                () -> Optional.of(work.get()), task -> daemon(task).start());
        return during(meter, () -> result.complete(Optional.empty()), () -> Crew.join(result));
    }
}
