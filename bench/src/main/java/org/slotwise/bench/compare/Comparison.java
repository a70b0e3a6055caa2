package org.slotwise.bench.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.Loaded;

/**
 * What an experiment showed.
 *
 * @param standings by problem, the best first
 * @param unfinished the runs that were not made, because the experiment was stopped
 * @param plans the folder of result documents, or null if they were not kept
 */
public record Comparison(
        List<Row> rows,
        List<Standing> standings,
        List<Duel> duels,
        int unfinished,
        @Nullable Path plans) {
    static Comparison of(List<Cell> cells, Map<String, Finding> findings, @Nullable Path plans) {
        List<Row> rows = groups(
                        cells.stream()
                                .flatMap(cell -> Stream.ofNullable(findings.get(cell.key()))
                                        .map(finding -> Map.entry(cell, finding)))
                                .toList(),
                        run -> run.getKey().subject().name())
                .stream()
                .flatMap(runs -> Row.of(runs).stream())
                .toList();
        List<Standing> standings = new ArrayList<>();
        List<Duel> duels = new ArrayList<>();
        for (List<Row> problem : groups(rows, row -> row.cell().subject().kind())) {
            var ranked = groups(problem, row -> row.cell().solver()).stream()
                    .map(own -> Map.entry(Standing.of(own), own))
                    .sorted(Map.Entry.comparingByKey(Standing.RANK))
                    .toList();
            ranked.forEach(solver -> standings.add(solver.getKey()));
            duels.addAll(Duel.all(ranked.stream().map(Map.Entry::getValue).toList()));
        }
        return new Comparison(rows, List.copyOf(standings), List.copyOf(duels), cells.size() - rows.size(), plans);
    }

    /** In the order of their first members. */
    static <T> List<List<T>> groups(List<T> items, Function<T, String> key) {
        return List.copyOf(items.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** The file with that row's plan, which {@link Loaded#check} reads. */
    public Optional<Path> plan(Row row) {
        return Optional.ofNullable(
                        row.cell().entered() != null || plans == null
                                ? row.cell().entered()
                                : planFile(plans, row.cell()))
                .filter(file -> row.finding().value() != null && Files.exists(file));
    }

    static Path planFile(Path folder, Cell cell) {
        return folder.resolve(cell.key() + ".json");
    }
}
