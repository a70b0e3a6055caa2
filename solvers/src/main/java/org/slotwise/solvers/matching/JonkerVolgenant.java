package org.slotwise.solvers.matching;

import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.solve.Meter;

/** Runs the {@link AugmentingPaths}; if they turn out long, it starts again from the prices of an {@link Auction}. */
final class JonkerVolgenant {
    /** Paths count as long once they have read each pair this often. */
    private static final int READINGS = 3;

    private JonkerVolgenant() {}

    /** Empty if there is no full matching, or time ran out. */
    static Optional<Matching> solve(MatchingProblem problem, Meter meter) {
        ShortLists lists = new ShortLists(problem);
        IntStream.range(0, problem.rows()).forEach(lists::refresh);
        long patience = problem.isSquare() ? READINGS * (problem.costs().size() + 20L * problem.rows()) : Limits.NONE;
        AugmentingPaths paths = new AugmentingPaths(problem, lists);
        for (int row = 0; row < problem.rows(); row++) {
            if (paths.work() + lists.read() > patience) {
                patience = Limits.NONE;
                Auction.lowerPrices(problem, lists, meter);
                paths = new AugmentingPaths(problem, lists);
                row = 0;
            }
            if ((row % 16 == 0 && meter.isInterrupted()) || !paths.add(row)) {
                return Optional.empty();
            }
        }
        return Optional.of(paths.matching());
    }
}
