package org.slotwise.instances.importers;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.slotwise.instances.text.Inputs;
import org.slotwise.instances.text.Table;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;

/**
 * Workloads of SWIM, Berkeley's Statistical Workload Injector for MapReduce: a row a job, with its name, submit time,
 * gap, and input, shuffle and output bytes. As in SWIM's own replay, all jobs read from one stored data set that is as
 * large as the largest input.
 */
public final class SwimImporter implements Importer {
    private static final String DATA_SET = "swim-input";
    private static final Pattern NUMERIC = Pattern.compile("[-+]?\\d[\\d.,\\h]*([eE][-+]?\\d+)?");

    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,.\\h]\\d{3})+");
    private static final List<String> COLUMNS =
            List.of("name", "submit time", "gap", "input bytes", "shuffle bytes", "output bytes");

    @Override
    public String name() {
        return "swim";
    }

    @Override
    public String description() {
        return "SWIM workloads: a row a MapReduce job, with its submit time and bytes";
    }

    @Override
    public boolean recognises(Path file, String head) {
        return Inputs.extension(file).equals("tsv");
    }

    @Override
    public Imported read(List<Path> files, ImportOptions options) {
        Cluster cluster = options.requireCluster(files.get(0), "a SWIM file");
        boolean stored =
                options.bytes().replication() > 0 && cluster.defaultTier().isPresent();
        Reading reading = new Reading(options.bytes(), stored);
        for (Path file : files) {
            Inputs.read(file, in -> reading.file(Inputs.text(in)));
        }

        List<String> notes = new ArrayList<>(List.of(options.bytes().describe()));
        if (stored) {
            cluster = cluster.storing(
                    DATA_SET, reading.largestInput, options.bytes().replication());
            notes.add("All jobs read from the data set " + DATA_SET + ": " + Amounts.roughSize(reading.largestInput)
                    + ", the largest input, in " + options.bytes().replication() + " copies.");
        } else {
            notes.add("Input is read from outside the cluster, at the remote rate.");
        }
        if (reading.headings > 0) {
            notes.add("Rows passed over as titles, comments or totals: " + reading.headings + ".");
        }
        reading.names.describe().ifPresent(notes::add);
        return new Imported(new Scenario(cluster, reading.jobs), notes);
    }

    private static final class Reading {
        private final ByteModel model;
        private final boolean stored;
        private final List<Job> jobs = new ArrayList<>();
        private final UniqueNames names = new UniqueNames();
        private int jobsBeforeFile;
        private long tasks;
        private long largestInput;
        private int headings;

        Reading(ByteModel model, boolean stored) {
            this.model = model;
            this.stored = stored;
        }

        Reading file(Reader text) throws IOException {
            jobsBeforeFile = jobs.size();
            Table.read(text, this::row);
            if (jobs.size() == jobsBeforeFile) {
                throw new InputException("it has no jobs; each row needs " + Names.list(COLUMNS));
            }
            return this;
        }

        private void row(Table.Row whole) {
            List<String> cells = whole.cells();
            while (cells.size() > COLUMNS.size() && cells.get(0).isEmpty()) {
                cells = cells.subList(1, cells.size());
            }
            Table.Row row = new Table.Row(whole.line(), cells, whole.width(), whole.separator());
            long numbers = cells.stream()
                    .skip(1)
                    .filter(cell -> NUMERIC.matcher(cell).matches())
                    .count();
            boolean aboveJobs = jobs.size() == jobsBeforeFile;
            boolean total = !aboveJobs && Table.isTotal(cells.get(0));
            if ((aboveJobs && numbers < 2) || total || (cells.get(0).startsWith("#") && numbers < COLUMNS.size() - 1)) {
                headings++;
                return;
            }
            if (cells.size() < COLUMNS.size()) {
                throw new InputException("the row that begins " + Names.quote(cells.get(0)) + " has " + cells.size()
                        + " of the " + COLUMNS.size() + " columns; it needs " + Names.list(COLUMNS));
            }
            if (cells.size() > COLUMNS.size() && cells.get(COLUMNS.size()).matches("[\\d.,]+")) {
                throw new InputException(
                        "the row has more than " + COLUMNS.size() + " columns of numbers; it needs just "
                                + Names.list(COLUMNS) + ", with nothing between thousands");
            }
            long input = bytes(row, 3);
            Job job = Job.builder()
                    .name(unique(cells.get(0)))
                    .release(InputException.within(COLUMNS.get(1), () -> Units.time(row.number(1))))
                    .stages(model.stages(input, bytes(row, 4), bytes(row, 5), stored ? DATA_SET : null))
                    .build();
            tasks = Limits.tasks(tasks + job.taskCount());
            largestInput = Math.max(largestInput, input);
            jobs.add(job);
        }

        private static long bytes(Table.Row row, int column) {
            return InputException.within(COLUMNS.get(column), () -> {
                String cell = row.cells().get(column);
                // Bytes are whole, but the submit times of such a file could be read two ways.
                if (GROUPED.matcher(cell).matches()) {
                    throw new InputException(
                            Names.quote(cell) + " has marks between thousands; save the numbers without them");
                }
                return Limits.nonNegative(Units.whole(row.number(column)), "it");
            });
        }

        private String unique(String name) {
            if (name.isEmpty()) {
                throw new InputException("the job has no name; give it one");
            }
            return names.of(name);
        }
    }
}
