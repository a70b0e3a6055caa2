package org.slotwise.instances.result;

import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.FormatVersion;
import org.slotwise.instances.text.Inputs;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Problem;
import org.slotwise.model.Verdict;
import org.slotwise.model.Violation;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Status;

/** Writes results and verdicts as JSON, and reads the solution back from anyone's result. */
public final class ResultDocument {
    /** More than a double holds, and few enough to read. Whole numbers keep all their digits. */
    private static final MathContext DIGITS = new MathContext(20);

    private ResultDocument() {}

    /** A file named .csv gets the plan alone, as a table, and is left as it is if there is no plan. */
    public static <S> void write(Result<S> result, SolutionCodec<S> codec, Path file) {
        write(result, codec, new Entries(), file);
    }

    /** With more keys before the solution. */
    public static <S> void write(Result<S> result, SolutionCodec<S> codec, Entries extras, Path file) {
        codec.tableFor(file)
                .ifPresentOrElse(
                        table -> result.solution()
                                .ifPresent(solution -> Outputs.write(
                                        file, out -> table.writer().accept(solution, out))),
                        () -> Outputs.write(file, out -> write(result, codec, extras, out)));
    }

    public static <S> void write(Result<S> result, SolutionCodec<S> codec, Entries extras, OutputStream out) {
        Json.write(
                new Entries()
                        .put("format", FormatVersion.CURRENT)
                        .put("problem", result.problem())
                        .put("solver", result.solver())
                        .put("status", result.status().key())
                        .put("objective", result.objective())
                        .put(
                                "value",
                                result.value().map(ResultDocument::shortened).orElse(null))
                        .put(
                                "bound",
                                result.bound().map(ResultDocument::shortened).orElse(null))
                        .put("seconds", Amounts.thousandths(result.time().toMillis()))
                        .put("seed", result.seed())
                        .put("reason", result.answer().reason())
                        .put("metrics", metrics(result.metrics()))
                        .putAll(extras)
                        .put("solution", result.solution().map(codec::write).orElse(null))
                        .putIf(
                                !result.front().isEmpty(),
                                "front",
                                result.front().stream()
                                        .map(point -> new Entries()
                                                .put("value", shortened(point.value()))
                                                .put("metrics", metrics(point.metrics()))
                                                .put("solution", codec.write(point.solution())))),
                out);
    }

    /** The status is {@code feasible}, {@code late} or, with the violations, {@code infeasible}. */
    public static void write(Problem<?> problem, Verdict verdict, OutputStream out) {
        Verdict.Valid valid = verdict instanceof Verdict.Valid known ? known : null;
        List<Violation> violations = verdict instanceof Verdict.Violated violated ? violated.violations() : List.of();
        Status status = valid == null ? Status.INFEASIBLE : valid.lateness() == null ? Status.FEASIBLE : Status.LATE;
        Json.write(
                new Entries()
                        .put("format", FormatVersion.CURRENT)
                        .put("problem", problem.kind())
                        .put("status", status.key())
                        .put("objective", problem.objectiveName())
                        .put("value", valid == null ? null : shortened(valid.value()))
                        .put("reason", valid == null ? violations.get(0).message() : valid.lateness())
                        .put("metrics", metrics(valid == null ? Map.of() : valid.metrics()))
                        .put("violations", violations.stream().map(ResultDocument::violation)),
                out);
    }

    private static Entries violation(Violation violation) {
        Entries entries = new Entries();
        violation.facts().forEach(entries::put);
        return entries.put("message", violation.message());
    }

    public static Entries metrics(Map<String, Number> metrics) {
        Entries entries = new Entries();
        metrics.forEach(
                (name, value) -> entries.put(name, value instanceof BigDecimal decimal ? shortened(decimal) : value));
        return entries;
    }

    private static BigDecimal shortened(BigDecimal value) {
        return value.scale() <= 0 ? value : Amounts.plain(value.round(DIGITS));
    }

    /** Needs only the {@code solution} key. */
    public static <S> S readSolution(Path file, SolutionCodec<S> codec) {
        Optional<SolutionCodec.Tabular<S>> table = codec.tableFor(file);
        if (table.isPresent()) {
            return table.get().reader().apply(file);
        }
        Function<Cursor, S> reader = in -> {
            List<S> found = new Fields<List<S>>()
                    .on("format", (solutions, version) -> FormatVersion.require(version))
                    .on("solution", (solutions, solution) -> solutions.add(codec.read(solution)))
                    .ignoringOthers()
                    .read(in, new ArrayList<>());
            if (found.isEmpty()) {
                throw new InputException("it has no 'solution'; give a result that holds a plan");
            }
            return found.get(0);
        };
        return Inputs.extension(file).matches("ya?ml") ? Cursor.read(file, reader) : Cursor.readJson(file, reader);
    }
}
