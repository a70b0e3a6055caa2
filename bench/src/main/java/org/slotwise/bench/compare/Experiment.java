package org.slotwise.bench.compare;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.solve.Solver;
import org.slotwise.model.workflow.WorkflowProblem;
import org.slotwise.solvers.Solvers;

/**
 * Instances × solvers × seeds.
 *
 * @param solvers each runs on the problems that have it; {@code all} is every one, and none is a telling handful
 * @param plans other tools' plans by the tools' names: a file, or a folder with a file named after each instance
 */
public record Experiment(
        List<Subject> subjects, List<String> solvers, List<Long> seeds, Budget budget, Map<String, Path> plans) {
    public static final String ALL = "all";
    public static final int MOST_RUNS = 1_000_000;

    /** The default, an exact method, a rule of one pass and a search or scheduler. */
    private static final Map<String, List<String>> HANDFUL = Map.of(
            ClusterProblem.KIND, List.of("auto", "cpsat", "list", "fifo", "fair"),
            MatchingProblem.KIND, List.of("auto", "ortools", "greedy"),
            KnapsackProblem.KIND, List.of("auto", "cpsat", "greedy", "ga"),
            PackingProblem.KIND, List.of("auto", "cpsat", "ffd", "ga"),
            ClassesProblem.KIND, List.of("auto", "glop", "ga"),
            FlowShopProblem.KIND, List.of("auto", "cpsat", "neh", "ga"),
            WorkflowProblem.KIND, List.of("auto", "cpsat", "heft", "ga"));

    public Experiment {
        if (subjects.isEmpty()) {
            throw new InputException("there is no instance; name files, or give --experiment");
        }
        // Files of one name in two folders stay apart.
        Map<String, Integer> seen = new HashMap<>();
        subjects = subjects.stream()
                .map(subject -> {
                    int copy = seen.merge(subject.name(), 1, Integer::sum);
                    return copy == 1 ? subject : subject.with(subject.name() + " (" + copy + ")", subject.known());
                })
                .toList();
        solvers = solvers.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    /** Refuses so many seeds or instances that no grid could hold them. */
    public static int runs(int count) {
        if (count < 1 || count > MOST_RUNS) {
            throw new InputException(
                    String.format(Locale.ROOT, "%,d is out of range; give 1 to %,d", count, MOST_RUNS));
        }
        return count;
    }

    /** Fails now on a name that no instance's problem has. */
    public List<Cell> cells() {
        for (String solver : solvers) {
            if (!solver.equals(ALL)) {
                Solvers.named(
                        solver,
                        subjects.stream()
                                .filter(subject -> has(subject, solver))
                                .findFirst()
                                .orElse(subjects.get(0))
                                .loaded()
                                .problem());
            }
        }
        List<Cell> cells = new ArrayList<>();
        for (Subject subject : subjects) {
            List<String> ours = solversOf(subject);
            if (ours.isEmpty() && plans.isEmpty()) {
                throw new InputException("none of the solvers takes a " + subject.kind() + " problem, which "
                        + Names.quote(subject.name()) + " is");
            }
            if (cells.size() + (long) (ours.size() + plans.size()) * seeds.size() > MOST_RUNS) {
                throw new InputException("the grid has more than " + MOST_RUNS + " runs; split it");
            }
            ours.forEach(solver -> seeds.forEach(seed -> cells.add(new Cell(subject, solver, seed, budget, null))));
            plans.forEach((tool, place) -> {
                if (ours.contains(tool)) {
                    throw new InputException(Names.quote(tool) + " is also a solver here; give the plan another name");
                }
                Path file = planOf(place, subject);
                seeds.forEach(seed -> cells.add(new Cell(subject, tool, seed, budget, file)));
            });
        }
        return cells;
    }

    private Path planOf(Path place, Subject subject) {
        if (!Files.exists(place) || (!Files.isDirectory(place) && subjects.size() > 1)) {
            throw new InputException(
                            "give a plan's file for one instance, or for several a folder with a plan named after each")
                    .at(place);
        }
        if (!Files.isDirectory(place)) {
            return place;
        }
        List<Path> candidates = Stream.of(subject.name(), subject.name().replaceFirst("\\.[a-zA-Z]+$", ""))
                .flatMap(stem -> Stream.of(stem + ".json", stem + ".csv"))
                .map(place::resolve)
                .toList();
        return candidates.stream().filter(Files::exists).findFirst().orElse(candidates.get(0));
    }

    private List<String> solversOf(Subject subject) {
        return solvers.isEmpty()
                ? requireNonNull(HANDFUL.get(subject.kind()))
                : solvers.stream()
                        .flatMap(solver -> solver.equals(ALL)
                                ? namesFor(subject).filter(name -> !name.equals("nsga2"))
                                : Stream.of(solver).filter(name -> has(subject, name)))
                        .distinct()
                        .toList();
    }

    private static boolean has(Subject subject, String solver) {
        return namesFor(subject).anyMatch(solver.replaceFirst(":.*", "")::equals);
    }

    private static Stream<String> namesFor(Subject subject) {
        return Solvers.all().stream()
                .filter(solver -> solver.kind().equals(subject.kind()))
                .map(Solver::name);
    }
}
