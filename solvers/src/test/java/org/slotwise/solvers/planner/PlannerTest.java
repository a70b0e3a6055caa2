package org.slotwise.solvers.planner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.optaplanner.core.config.solver.EnvironmentMode;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Settings;

class PlannerTest {
    /** In this mode OptaPlanner recomputes the score after every move, and fails if the incremental one differs. */
    @Test
    void theIncrementalScoreMatchesAFullOne() {
        Random random = new Random(1);
        List<Holder> holders = IntStream.range(0, 12)
                .mapToObj(i -> new Holder(i, new long[] {20, 20}, 50 + i, i % 2 == 0))
                .toList();
        List<Piece> pieces = IntStream.range(0, 24)
                .mapToObj(i -> new Piece(i, random.longs(2, 1, 10).toArray(), i % 3, holders.get(i / 2)))
                .toList();
        Loading start = new Loading(holders, pieces);
        Meter meter = Meter.start(Settings.ofEffort(5000));
        List<Loading> found = new ArrayList<>();
        Planner.run(
                Planner.config(start, meter, 1).withEnvironmentMode(EnvironmentMode.FULL_ASSERT),
                start,
                meter,
                found::add);
        assertThat(found.get(found.size() - 1).getPieces().stream()
                        .map(Piece::holderNumber)
                        .distinct()
                        .count())
                .isLessThan(12);
    }
}
