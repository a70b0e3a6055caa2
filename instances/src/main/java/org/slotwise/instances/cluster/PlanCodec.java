package org.slotwise.instances.cluster;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.result.SolutionCodec;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Json;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Plan;

/** The {@code solution} of a cluster result. */
public final class PlanCodec implements SolutionCodec<Plan> {
    private static final class Draft {
        private @Nullable String job;
        private @Nullable String stage;
        private @Nullable Integer task;
        private @Nullable String node;
        private @Nullable String tier;
        private @Nullable Long start;
        private @Nullable Long end;
        private boolean killed;
    }

    /** Other tools add keys of their own, so unknown ones pass. */
    private static final Fields<Draft> ATTEMPT = new Fields<Draft>()
            .on("job", (draft, in) -> draft.job = in.name())
            .on("stage", (draft, in) -> draft.stage = in.name())
            .on("task", (draft, in) -> draft.task = Units.count(in.text()))
            .on("node", (draft, in) -> draft.node = in.name())
            .on("tier", (draft, in) -> draft.tier = in.name())
            .on("start", (draft, in) -> draft.start = Units.instant(in.text()))
            .on("end", (draft, in) -> draft.end = Units.instant(in.text()))
            .on("killed", (draft, in) -> draft.killed = in.flag())
            .ignoringOthers();

    private static final Fields<Plan.Builder> SOLUTION = new Fields<Plan.Builder>()
            .on("tasks", (plan, in) -> in.items(() -> plan.add(attempt(in))))
            .on("rejected", (plan, in) -> in.items(() -> plan.reject(in.name())));

    private final Instance instance;

    public PlanCodec(Instance instance) {
        this.instance = instance;
    }

    @Override
    public Plan read(Cursor in) {
        return SOLUTION.read(in, Plan.builder(instance)).build();
    }

    static Plan.Attempt attempt(Cursor in) {
        Draft draft = ATTEMPT.read(in, new Draft());
        return new Plan.Attempt(
                Fields.required(draft.job, "job"),
                Fields.required(draft.stage, "stage"),
                Fields.required(draft.task, "task"),
                Fields.required(draft.node, "node"),
                draft.tier,
                Fields.required(draft.start, "start"),
                Fields.required(draft.end, "end"),
                draft.killed);
    }

    @Override
    public Entries write(Plan plan) {
        return new Entries()
                .put("tasks", plan.attempts().map(PlanCodec::streamed))
                .putAny("rejected", plan.rejectedJobs());
    }

    @Override
    public Optional<Tabular<Plan>> asTable() {
        return Optional.of(new Tabular<>(file -> PlanTable.read(file, instance), PlanTable::write));
    }

    private static Json.Streamed streamed(Plan.Attempt attempt) {
        return out -> {
            out.writeStartObject()
                    .writeStringProperty("job", attempt.job())
                    .writeStringProperty("stage", attempt.stage())
                    .writeNumberProperty("task", attempt.task())
                    .writeStringProperty("node", attempt.node());
            if (attempt.tier() != null) {
                out.writeStringProperty("tier", attempt.tier());
            }
            out.writeNumberProperty("start", Amounts.thousandths(attempt.start()))
                    .writeNumberProperty("end", Amounts.thousandths(attempt.end()));
            if (attempt.killed()) {
                out.writeBooleanProperty("killed", true);
            }
            out.writeEndObject();
        };
    }
}
