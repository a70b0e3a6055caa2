package org.slotwise.instances;

import org.jspecify.annotations.Nullable;
import org.slotwise.instances.importers.ByteModel;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.model.cluster.plan.Objective;

/**
 * How to read a problem.
 *
 * @param format null for a native file, or one whose name makes its format plain
 */
public record ReadOptions(@Nullable String format, Objective objective, ImportOptions history) {
    public static ReadOptions of(Objective objective) {
        return new ReadOptions(null, objective, new ImportOptions(null, ByteModel.DEFAULT));
    }
}
