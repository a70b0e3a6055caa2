package org.slotwise.bench.compare;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.work.Parcel;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.workflow.WorkflowProblem;

/**
 * An instance in an experiment.
 *
 * @param digest changes with anything about the problem that a solver could see
 * @param known the best value that anyone has published; no solver is shown it
 */
public record Subject(
        String name,
        Loaded<?> loaded,
        Parcel parcel,
        String digest,
        @Nullable BigDecimal known) {
    public static Subject of(String name, Loaded<?> loaded, @Nullable String objective) {
        Parcel parcel = Parcel.of(loaded.problem(), loaded.problem() instanceof ClusterProblem ? objective : null);
        return new Subject(
                name,
                loaded,
                parcel,
                digest(parcel.document()
                        + loaded.problem().objectiveName()
                        + (objective != null && objective.contains(",") ? objective : "")),
                null);
    }

    /** Every instance in the file, or the one that the options pick. */
    public static List<Subject> read(Path file, ReadOptions options) {
        String name = String.valueOf(file.getFileName());
        Function<Loaded<?>, String> suffix = loaded -> label(options)
                + (options.processors() != null && loaded.problem() instanceof WorkflowProblem
                        ? "@" + options.processors()
                        : "");
        if (options.instance() != null) {
            Loaded<?> picked = Problems.read(file, options);
            return List.of(of(name + "#" + options.instance() + suffix.apply(picked), picked, options.objective()));
        }
        var all = Problems.readAll(file, options);
        return all.stream()
                .map(one -> of(
                        name + (all.size() == 1 ? "" : "#" + one.name()) + suffix.apply(one.problem()),
                        one.problem(),
                        options.objective()))
                .toList();
    }

    /** A rewritten scenario is another instance, with bounds of its own. */
    static String label(ReadOptions options) {
        return options.rewrites().stream().map(name -> "+" + name.strip()).collect(Collectors.joining());
    }

    static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    public String kind() {
        return loaded.problem().kind();
    }

    Subject with(String otherName, @Nullable BigDecimal best) {
        return new Subject(otherName, loaded, parcel, digest, best);
    }

    /** Orders values from best to worst. */
    Comparator<BigDecimal> order() {
        return loaded.problem().maximises() ? Comparator.reverseOrder() : Comparator.naturalOrder();
    }
}
