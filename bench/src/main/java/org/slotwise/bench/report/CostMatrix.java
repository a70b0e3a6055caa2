package org.slotwise.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.Scaled;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;

/** The costs of a matching problem as a heat map, with the chosen pairs framed. */
record CostMatrix(MatchingProblem problem, Matching matching) implements View {
    @Override
    public Entries data() {
        List<List<Object>> cells = new ArrayList<>();
        for (int row = 0; row < problem.rows(); row++) {
            for (int pair = problem.firstPair(row); pair < problem.firstPair(row + 1); pair++) {
                int column = problem.column(row, pair);
                long cost = problem.costs().get(pair);
                if (cost != Scaled.ABSENT) {
                    cells.add(List.of(
                            column,
                            row,
                            problem.costs().decimal(cost),
                            row < matching.columns().size() && matching.column(row) == column));
                }
            }
        }
        return new Entries()
                .put("view", "matrix")
                .put("rows", IntStream.range(0, problem.rows()).mapToObj(problem.rowLabels()::of))
                .put("columns", IntStream.range(0, problem.columns()).mapToObj(problem.columnLabels()::of))
                .put("cells", cells);
    }
}
