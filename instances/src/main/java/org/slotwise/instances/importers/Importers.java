package org.slotwise.instances.importers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.cluster.ClusterTables;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.text.Inputs;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Cluster;

/** Every importer, and the files and folders that they are given. */
public final class Importers {
    private static final List<Importer> ALL = List.of(
            new SparkImporter(),
            new JhistImporter(),
            new RumenImporter(),
            new SlsImporter(),
            FlowImporter.DAX,
            FlowImporter.WF_FORMAT,
            new CsvImporter(),
            new SwimImporter());

    private Importers() {}

    public static List<Importer> all() {
        return ALL;
    }

    public static Importer named(String name) {
        return ALL.get(new Names("format", names()).require(name.toLowerCase(Locale.ROOT)));
    }

    /** The importer that recognises the file. */
    public static Optional<Importer> of(Path file) {
        String head = Inputs.head(file);
        return ALL.stream().filter(importer -> importer.recognises(file, head)).findFirst();
    }

    /** The one importer that recognises any of the files, or of those in folders. */
    public static Importer of(List<Path> paths) {
        paths.stream().filter(path -> !Files.exists(path)).forEach(missing -> Inputs.read(missing, in -> in));
        List<String> found = paths.stream()
                .flatMap(Inputs::filesIn)
                .flatMap(file -> of(file).stream())
                .map(Importer::name)
                .distinct()
                .toList();
        if (found.size() != 1) {
            throw new InputException(
                            (found.isEmpty() ? "its format is not plain" : "there are files of several formats")
                                    + "; give --format, one of " + Names.list(found.isEmpty() ? names() : found))
                    .at(paths.get(0));
        }
        return named(found.get(0));
    }

    /** Reads files and folders of one format. In a folder, files of other formats are passed over. */
    public static Imported read(List<Path> paths, @Nullable String format, ImportOptions options) {
        Map<Path, Optional<Importer>> files = new LinkedHashMap<>();
        paths.stream()
                .flatMap(Inputs::filesIn)
                .forEach(file -> files.computeIfAbsent(file.normalize(), key -> of(file)));
        Set<Path> given = paths.stream().map(Path::normalize).collect(Collectors.toSet());
        Importer importer = format == null ? of(paths) : named(format);
        Predicate<Path> wanted = file -> given.contains(file) || Objects.equals(files.get(file), Optional.of(importer));
        // A file that is named twice is read twice, as two runs.
        List<Path> chosen = paths.stream()
                .flatMap(Inputs::filesIn)
                .map(Path::normalize)
                .filter(wanted)
                .toList();
        if (chosen.isEmpty()) {
            throw new InputException("it has no " + importer.name() + " file; check the folder").at(paths.get(0));
        }
        Imported read = importer.read(chosen, options);
        Imported imported = new Imported(read.scenario().withScheduling(options.scheduling()), read.notes());
        List<String> others = files.keySet().stream()
                .filter(file -> !wanted.test(file))
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
        return others.isEmpty()
                ? imported
                : imported.with("Passed over, as not " + importer.name() + ": " + Names.list(others) + ".");
    }

    /** A cluster profile's name; or a scenario, a cluster, a table of servers, a Rumen topology or SLS nodes in a file. */
    public static Cluster cluster(String nameOrFile, Profiles profiles) {
        Path file = Path.of(nameOrFile);
        if (!Files.exists(file) && nameOrFile.matches("[\\w-]+")) {
            return profiles.cluster(nameOrFile);
        }
        if (Inputs.extension(file).matches("csv|tsv")) {
            return ClusterTables.servers(file, profiles);
        }
        if (of(file).orElse(null) instanceof LogImporter importer) {
            History history = new History(ImportOptions.DEFAULT);
            importer.read(List.of(file), history);
            return InputException.within(file, history.hosts()::toCluster);
        }
        return ScenarioReader.readCluster(file, profiles);
    }

    private static List<String> names() {
        return ALL.stream().map(Importer::name).toList();
    }
}
