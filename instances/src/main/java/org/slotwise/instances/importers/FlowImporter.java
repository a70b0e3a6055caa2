package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.slotwise.instances.graphs.DaxReader;
import org.slotwise.instances.graphs.FileFlow;
import org.slotwise.instances.graphs.WfFormatReader;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;

/** A recorded workflow as one job, with a stage for each of its tasks. */
final class FlowImporter implements Importer {
    static final FlowImporter DAX = new FlowImporter("dax", Pattern.compile("<(\\w+:)?adag\\b"), DaxReader::read);
    static final FlowImporter WF_FORMAT = new FlowImporter(
            "wfformat", Pattern.compile("\"schemaVersion\"\\s*:|\"workflow\"\\s*:\\s*\\{"), WfFormatReader::read);

    private final String name;
    private final Pattern mark;
    private final Function<Path, FileFlow> reader;

    private FlowImporter(String name, Pattern mark, Function<Path, FileFlow> reader) {
        this.name = name;
        this.mark = mark;
        this.reader = reader;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return "A workflow as one job";
    }

    @Override
    public boolean recognises(Path file, String head) {
        return mark.matcher(head).find();
    }

    @Override
    public Imported read(List<Path> files, ImportOptions options) {
        Cluster cluster = options.requireCluster(files.get(0), "a workflow");
        UniqueNames names = new UniqueNames();
        List<Job> jobs = files.stream()
                .map(file -> Job.builder()
                        .name(names.of(String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\..*", "")))
                        .stages(InputException.within(file, reader.apply(file)::stages))
                        .build())
                .toList();
        return new Imported(
                new Scenario(cluster, jobs),
                List.of(
                        "Each workflow is a job, and each of its tasks a stage. Recorded times include I/O, so no bytes are written."));
    }
}
