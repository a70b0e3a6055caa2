package org.slotwise.heuristics.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/** Runs one piece of work on each of some threads, and waits for all. */
public final class Crew {
    private Crew() {}

    /** The first piece runs on the caller's thread. A failure of any is thrown here, after the others have ended. */
    public static void run(List<Runnable> work) {
        List<CompletableFuture<Void>> running = new ArrayList<>();
        for (Runnable piece : work.subList(1, work.size())) {
            running.add(CompletableFuture.runAsync(piece, task -> new Thread(task, "slotwise-search").start()));
        }
        running.add(CompletableFuture.runAsync(work.get(0), Runnable::run));
        join(CompletableFuture.allOf(running.toArray(CompletableFuture<?>[]::new))
                .thenApply(done -> true));
    }

    /** The results for 0 to {@code count - 1}, in order. Once {@code stopped} holds no more are begun, and the list ends early. */
    public static <T> List<T> map(int count, int threads, BooleanSupplier stopped, IntFunction<T> work) {
        AtomicInteger next = new AtomicInteger();
        Map<Integer, T> results = Collections.synchronizedMap(new TreeMap<>());
        Runnable worker = () -> {
            for (int i; !stopped.getAsBoolean() && (i = next.getAndIncrement()) < count; ) {
                results.put(i, work.apply(i));
            }
        };
        run(Collections.nCopies(Math.max(1, Math.min(threads, count)), worker));
        return List.copyOf(results.values());
    }

    /** Waits for the result, and throws a failure as it was thrown. */
    static <T> T join(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
