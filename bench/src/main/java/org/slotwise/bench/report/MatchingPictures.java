package org.slotwise.bench.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.slotwise.model.Scaled;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;

/** A matching on its cost matrix, or beside each row's cheapest pair where the matrix is too large to read. */
final class MatchingPictures {
    private static final int LARGEST_SIDE = 60;

    private MatchingPictures() {}

    static List<Section> of(MatchingProblem problem, Matching matching) {
        Scaled costs = problem.costs();
        Listing table = new Listing("row", "column", "cost", "row's least cost");
        List<Plot.Point> points = new ArrayList<>();
        for (int row = 0; row < Math.min(problem.rows(), matching.columns().size()); row++) {
            int column = matching.column(row);
            String name = problem.rowLabels().of(row);
            int pair = Pictures.below(problem.columns()).test(column) ? problem.pair(row, column) : -1;
            if (pair < 0) {
                table.add(name, column == Matching.UNMATCHED ? "unmatched" : "forbidden", null, null);
                continue;
            }
            BigDecimal cost = costs.decimal(costs.get(pair));
            BigDecimal least = costs.decimal(IntStream.range(problem.firstPair(row), problem.firstPair(row + 1))
                    .mapToLong(costs::get)
                    .filter(each -> each != Scaled.ABSENT)
                    .min()
                    .orElseThrow());
            table.add(name, problem.columnLabels().of(column), cost, least);
            points.add(new Plot.Point(
                    least.doubleValue(),
                    cost.doubleValue(),
                    name + ": " + problem.columnLabels().of(column)));
        }
        Section picture = Math.max(problem.rows(), problem.columns()) <= LARGEST_SIDE
                ? Section.wide(
                        "Costs",
                        "The chosen pairs are framed. A blank is a forbidden pair.",
                        new CostMatrix(problem, matching))
                : Section.wide(
                        "Costs",
                        "What each row pays, against its cheapest pair.",
                        new Plot(
                                        new Plot.Axis("row's least cost", Plot.Range.FITTED),
                                        new Plot.Axis("cost paid", Plot.Range.FITTED))
                                .add("rows", Plot.Style.DOTS, points.stream()));
        return List.of(picture, Section.wide("Pairs", "", table));
    }
}
