package org.slotwise.instances.cluster;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.slotwise.instances.text.Csv;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Sheet;
import org.slotwise.model.Amounts;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Plan;

/** A cluster plan as CSV: a row an attempt, and one for each rejected job. */
final class PlanTable {
    private static final List<String> COLUMNS =
            List.of("job", "stage", "task", "node", "tier", "start", "end", "killed", "rejected");

    private PlanTable() {}

    static void write(Plan plan, OutputStream out) {
        Stream<Entries> attempts = plan.attempts()
                .map(attempt -> new Entries()
                        .put("job", attempt.job())
                        .put("stage", attempt.stage())
                        .put("task", attempt.task())
                        .put("node", attempt.node())
                        .put("tier", attempt.tier())
                        .put("start", Amounts.thousandths(attempt.start()))
                        .put("end", Amounts.thousandths(attempt.end()))
                        .putIf(attempt.killed(), "killed", true));
        Csv.write(
                COLUMNS,
                Stream.concat(
                        attempts,
                        plan.rejectedJobs().stream()
                                .map(job -> new Entries().put("job", job).put("rejected", true))),
                out);
    }

    static Plan read(Path file, Instance instance) {
        Plan.Builder plan = Plan.builder(instance);
        Sheet.read(file, List.of(Set.of("job"), Set.of("start")), row -> {
            if (Cursor.readTree(row.getOrDefault("rejected", "no"), Cursor::flag)) {
                plan.reject(Fields.required(row.get("job"), "job"));
            } else {
                plan.add(Cursor.readTree(row, PlanCodec::attempt));
            }
        });
        return plan.build();
    }
}
