package org.slotwise.bench.compare;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.work.Parcel;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.FormatVersion;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.ClusterProblem;

/** An experiment as YAML or JSON. Its paths are relative to it. What it leaves out is empty, or null. */
public final class ExperimentFile {
    private final Path file;
    private final List<Source> sources = new ArrayList<>();
    private final List<String> solvers = new ArrayList<>();
    private final Map<String, Path> plans = new LinkedHashMap<>();
    private final Map<String, String> options = new HashMap<>();
    private final List<Path> best = new ArrayList<>();

    /** A file, or a family at some sizes. */
    private static final class Source {
        final Map<String, String> words = new HashMap<>();
        final Map<String, String> knobs = new LinkedHashMap<>();
        final List<String> sizes = new ArrayList<>();
    }

    private ExperimentFile(Path file) {
        this.file = file;
    }

    public static ExperimentFile read(Path file) {
        Fields<ExperimentFile> fields = new Fields<ExperimentFile>()
                .on("format", (to, in) -> FormatVersion.require(in))
                .on("instances", (to, in) -> to.sources.addAll(in.list(ExperimentFile::source)))
                .on("solvers", (to, in) -> to.solvers.addAll(words(in)))
                .on("best", (to, in) -> words(in).forEach(name -> to.best.add(file.resolveSibling(path(name)))))
                .on(
                        "plans",
                        (to, in) -> to.plans.putAll(in.map((tool, place) -> file.resolveSibling(path(place.text())))));
        Stream.of("seeds", "time", "effort", "threads", "objective")
                .forEach(key -> fields.on(key, (to, in) -> to.options.put(key, in.text())));
        return Cursor.read(file, in -> fields.read(in, new ExperimentFile(file)));
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new InputException(Names.quote(name) + " cannot be a file's name; correct it", e);
        }
    }

    private static List<String> words(Cursor in) {
        return in.isList()
                ? in.list(Cursor::text)
                : Stream.of(in.text().split(",", -1)).map(String::strip).toList();
    }

    private static Source source(Cursor in) {
        Source source = new Source();
        if (!in.isMap()) {
            source.words.put("file", path(in.text()).toString());
            return source;
        }
        Fields<Source> fields = new Fields<Source>()
                .on("tasks", (to, at) -> to.sizes.addAll(at.isList() ? at.list(Cursor::text) : List.of(at.text())))
                .on("set", (to, at) -> to.knobs.putAll(at.map((knob, value) -> value.text())));
        fields.on("file", (to, at) -> to.words.put("file", path(at.text()).toString()));
        Stream.of("family", "count", "seed", "objective", "rewrite", "format", "instance", "processors")
                .forEach(key -> fields.on(key, (to, at) -> to.words.put(key, at.text())));
        Set<String> given = new HashSet<>(fields.read(in, source).words.keySet());
        boolean fits = given.contains("file")
                ? Collections.disjoint(given, Set.of("family", "count", "seed"))
                        && source.sizes.isEmpty()
                        && source.knobs.isEmpty()
                : given.contains("family") && Collections.disjoint(given, Set.of("format", "instance", "processors"));
        if (!fits) {
            throw new InputException(
                    "an instance is a 'file', with format, instance and processors, or a 'family', with tasks, set, count and seed");
        }
        return source;
    }

    /** One of seeds, time, effort, threads and objective, as it was typed. */
    public @Nullable String option(String key) {
        return options.get(key);
    }

    public List<String> solvers() {
        return List.copyOf(solvers);
    }

    public Map<String, Path> plans() {
        return Collections.unmodifiableMap(plans);
    }

    public List<Path> best() {
        return List.copyOf(best);
    }

    /** Itself, and the instances' files. */
    public List<Path> inputs() {
        return Stream.concat(
                        Stream.of(file),
                        sources.stream()
                                .flatMap(source -> Stream.ofNullable(source.words.get("file")))
                                .map(file::resolveSibling))
                .toList();
    }

    public List<Subject> subjects(ReadOptions usual) {
        return sources.stream()
                .flatMap(source -> {
                    Map<String, String> words = source.words;
                    String processors = words.get("processors");
                    ReadOptions own = new ReadOptions(
                            words.getOrDefault("format", usual.format()),
                            words.getOrDefault("instance", usual.instance()),
                            words.getOrDefault(
                                    "objective", usual.objective() == null ? option("objective") : usual.objective()),
                            processors == null
                                    ? usual.processors()
                                    : InputException.within(file + ": processors", () -> Units.count(processors)),
                            usual.bandwidth(),
                            usual.history(),
                            words.containsKey("rewrite")
                                    ? List.of(words.get("rewrite").split(",", -1))
                                    : usual.rewrites());
                    String name = words.get("file");
                    return (name != null
                                    ? Subject.read(file.resolveSibling(name), own)
                                    : InputException.within(file, () -> generated(source, own)))
                            .stream();
                })
                .toList();
    }

    private static List<Subject> generated(Source source, ReadOptions options) {
        Family family = Family.named(requireNonNull(source.words.get("family")));
        long first = Units.whole(source.words.getOrDefault("seed", "1"));
        int count = InputException.within(
                "count", () -> Experiment.runs(Units.count(source.words.getOrDefault("count", "1"))));
        List<Subject> subjects = new ArrayList<>();
        for (String size : source.sizes.isEmpty() ? List.of("") : source.sizes) {
            Map<String, String> knobs = new LinkedHashMap<>(size.isEmpty() ? Map.of() : Map.of("tasks", size));
            knobs.putAll(source.knobs);
            for (int i = 0; i < count; i++) {
                Problem<?> problem = family.generate(
                        new Order(first + i, knobs, options.history().cluster(), null));
                String objective = problem instanceof ClusterProblem ? options.objective() : null;
                String name = family.name()
                        + knobs.values().stream().map(value -> "-" + value).collect(Collectors.joining())
                        + (objective == null ? "" : "-" + objective)
                        + (count == 1 && first == 1 ? "" : "#" + (first + i));
                subjects.add(Subject.of(
                        name + Subject.label(options),
                        Parcel.of(problem, objective).open(ReadOptions.DEFAULT.withRewrites(options.rewrites())),
                        objective));
            }
        }
        return subjects;
    }
}
