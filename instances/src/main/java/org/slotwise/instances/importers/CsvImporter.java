package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.slotwise.instances.cluster.ClusterTables;
import org.slotwise.instances.text.Inputs;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;

/** A table of jobs, and perhaps one of servers. */
final class CsvImporter implements Importer {
    private static final Pattern JOBS =
            Pattern.compile("(?im)^(?=.*\\bjob([ _]name)?\\b)(?=.*\\b(stage|tasks|work|fixed)\\b).*[,;\\t|]");
    private static final Pattern SERVERS =
            Pattern.compile("(?im)^(?=.*\\b(server|name)\\b)(?=.*\\b(cores|profile)\\b).*[,;\\t|]");

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public String description() {
        return "Spreadsheets: a table of jobs with a row a stage, and one of servers";
    }

    @Override
    public boolean recognises(Path file, String head) {
        return Inputs.extension(file).matches("csv|tsv|txt")
                && (JOBS.matcher(head).find() || SERVERS.matcher(head).find());
    }

    private static boolean holdsServers(Path file) {
        String head = Inputs.head(file);
        return !JOBS.matcher(head).find() && SERVERS.matcher(head).find();
    }

    @Override
    public Imported read(List<Path> files, ImportOptions options) {
        List<Path> servers = files.stream().filter(CsvImporter::holdsServers).toList();
        if (servers.size() + (options.cluster() == null ? 0 : 1) > 1 || servers.size() == files.size()) {
            throw new InputException("this is a table of servers; give a table of jobs, and just one cluster")
                    .at(servers.get(0));
        }
        List<Job> jobs = files.stream()
                .filter(file -> !servers.contains(file))
                .flatMap(file -> ClusterTables.jobs(file).stream())
                .toList();
        return new Imported(
                new Scenario(
                        servers.isEmpty()
                                ? options.requireCluster(files.get(0), "a table of jobs")
                                : ClusterTables.servers(servers.get(0), options.profiles()),
                        jobs),
                List.of());
    }
}
