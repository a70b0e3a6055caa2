package org.slotwise.instances;

import org.jspecify.annotations.Nullable;
import org.slotwise.instances.importers.ByteModel;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.model.cluster.plan.Objective;

/**
 * How to read a problem.
 *
 * @param format null for a native file, or one whose name or content makes its format plain
 * @param instance an index from 0 or a name, in a file of several
 * @param objective null for the problem's default
 */
public record ReadOptions(
        @Nullable String format,
        @Nullable String instance,
        @Nullable String objective,
        ImportOptions history) {
    public static final ReadOptions DEFAULT =
            new ReadOptions(null, null, null, new ImportOptions(null, ByteModel.DEFAULT));

    public ReadOptions withFormat(String name) {
        return new ReadOptions(name, instance, objective, history);
    }

    public ReadOptions withInstance(String indexOrName) {
        return new ReadOptions(format, indexOrName, objective, history);
    }

    public ReadOptions withObjective(String name) {
        return new ReadOptions(format, instance, name, history);
    }

    Objective clusterObjective() {
        return objective == null ? Objective.MAKESPAN : Objective.named(objective);
    }
}
