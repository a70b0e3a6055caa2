package org.slotwise.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slotwise.instances.rewrites.Rewrite;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.TextTable;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.solve.Solver;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.Schedulers;
import org.slotwise.solvers.methods.Method;

/** Where each scheduler and rewrite comes from, and what was chosen where its description is silent. */
final class Literature {
    /** A line of {@code literature.txt}. */
    record Entry(String name, String family, String source, String builtFrom, String parameters, String choices) {}

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    Literature() {
        try (InputStream in = requireNonNull(Literature.class.getResourceAsStream("literature.txt"))) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split("\\|", -1))
                    .forEach(cells -> entries.put(
                            cells[0], new Entry(cells[0], cells[1], cells[2], cells[3], cells[4], cells[5])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Its problem, and for a cluster's solver its family. */
    String heading(Solver<?, ?> solver) {
        if (!solver.kind().equals(ClusterProblem.KIND)) {
            return solver.kind();
        }
        return "cluster: "
                + (solver instanceof Method
                        ? "through a formal problem"
                        : !(solver instanceof Scheduler)
                                ? "planners"
                                : Optional.ofNullable(entries.get(solver.name()))
                                        .map(Entry::family)
                                        .orElse("plug-ins"));
    }

    /** The tables of {@code docs/schedulers.md}. */
    Stream<String> markdown() {
        Map<String, List<Entries>> families = new LinkedHashMap<>();
        Map<String, Rewrite> rewrites =
                Rewrite.ALL.stream().collect(Collectors.toMap(Rewrite::name, rewrite -> rewrite));
        for (Entry entry : entries.values()) {
            Rewrite rewrite = rewrites.get(entry.name());
            Entries row = new Entries()
                    .put("name", entry.name())
                    .put("source", entry.source())
                    .put(
                            "idea",
                            rewrite == null ? Schedulers.named(entry.name()).description() : rewrite.description())
                    .put(
                            "parameters",
                            rewrite == null
                                    ? entry.parameters()
                                    : rewrite.parameter().isEmpty()
                                            ? ""
                                            : rewrite.parameter() + " (" + Figures.of(rewrite.usual()) + ")");
            Optional.ofNullable(rewrite).ifPresent(known -> row.put("price", known.price()));
            families.computeIfAbsent(entry.family(), family -> new ArrayList<>())
                    .add(row.put("our choices", entry.choices()).put("built from", entry.builtFrom()));
        }
        return families.entrySet().stream()
                .flatMap(family -> Stream.concat(
                        Stream.of(
                                "",
                                "## " + family.getKey().substring(0, 1).toUpperCase(Locale.ROOT)
                                        + family.getKey().substring(1),
                                ""),
                        TextTable.MARKDOWN.lines(family.getValue())));
    }
}
