package org.slotwise.bench.compare;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.work.Errand;
import org.slotwise.bench.work.Parcel;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.solve.Progress;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Status;
import org.slotwise.solvers.Solvers;

/** One solver on one instance with one seed. This is the code that runs, on this machine or on Spark. */
record OneRun(Parcel parcel, String solver, long seed, Budget budget, boolean keepsPlan)
        implements Errand<OneRun.Report> {
    private static final Duration WARM_UP = Duration.ofMillis(500);
    private static final int MOST_STEPS = 40;
    private static final Set<String> WARMED = ConcurrentHashMap.newKeySet();

    /** With the result document, if it was asked for and has a plan. */
    record Report(Finding finding, @Nullable String document) implements Serializable {}

    @Override
    public Report perform() {
        return solve(parcel.open());
    }

    private <S> Report solve(Loaded<S> loaded) {
        if (WARMED.add(loaded.problem().kind() + " " + solver)) {
            // Classes, native libraries and the first compilations stay off the clock. Another copy keeps lazy tables
            // on it.
            Solvers.solve(parcel.open().problem(), solver, budget.settings(seed).withTime(WARM_UP));
        }
        List<Finding.Step> steps = new ArrayList<>();
        Result<S> result = Solvers.solve(
                loaded.problem(),
                solver,
                budget.settings(seed)
                        .withListener(progress -> note(steps, progress.elapsed(), progress.value(), progress.late())));
        result.value()
                .ifPresent(value -> note(steps, result.time(), value.doubleValue(), result.status() == Status.LATE));
        ByteArrayOutputStream document = new ByteArrayOutputStream();
        if (keepsPlan && result.solution().isPresent()) {
            ResultDocument.write(result, loaded.codec(), new Entries(), document);
        }
        return new Report(
                Finding.here(
                        Finding.End.valueOf(result.status().name()),
                        result.value().orElse(null),
                        result.bound().orElse(null),
                        seconds(result.time()),
                        result.value().isEmpty() ? List.of() : thinned(steps),
                        result.answer().reason()),
                document.size() == 0 ? null : document.toString(StandardCharsets.UTF_8));
    }

    private static void note(List<Finding.Step> steps, Duration elapsed, double value, boolean late) {
        Finding.Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (Double.isFinite(value)
                && (last == null || last.late() != late || Progress.gap(last.value(), value) > 1e-9)) {
            steps.add(new Finding.Step(seconds(elapsed), value, late));
        }
    }

    private static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.toNanos() / 100_000, 4);
    }

    /** Evenly spaced, with the first and the last. */
    private static List<Finding.Step> thinned(List<Finding.Step> steps) {
        return steps.size() <= MOST_STEPS
                ? steps
                : IntStream.range(0, MOST_STEPS)
                        .mapToObj(i -> steps.get((int) ((long) i * (steps.size() - 1) / (MOST_STEPS - 1))))
                        .toList();
    }
}
