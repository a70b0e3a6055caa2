package org.slotwise.instances;

import java.nio.file.Path;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.result.SolutionCodec;
import org.slotwise.model.Problem;
import org.slotwise.model.Verdict;

/** A problem that was read from a file, with the way to read and write its solutions. */
public record Loaded<S>(Problem<S> problem, SolutionCodec<S> codec) {
    /** Checks the solution in a result file. */
    public Verdict check(Path result) {
        return problem.check(ResultDocument.readSolution(result, codec));
    }
}
