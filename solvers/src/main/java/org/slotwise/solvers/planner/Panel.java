package org.slotwise.solvers.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.optaplanner.core.api.domain.solution.PlanningEntityCollectionProperty;
import org.optaplanner.core.api.domain.solution.PlanningScore;
import org.optaplanner.core.api.domain.solution.PlanningSolution;
import org.optaplanner.core.api.domain.valuerange.ValueRangeProvider;
import org.optaplanner.core.api.score.buildin.simplelong.SimpleLongScore;
import org.optaplanner.core.api.score.calculator.EasyScoreCalculator;
import org.slotwise.heuristics.engine.Encoding;

/** The planning solution for an {@link Encoding}: a level for each gene. */
@PlanningSolution
public class Panel {
    @ValueRangeProvider(id = "levels")
    List<Integer> levels = IntStream.range(0, Encoding.LEVELS).boxed().collect(Collectors.toCollection(ArrayList::new));

    @PlanningEntityCollectionProperty
    List<Dial> dials = List.of();

    @PlanningScore
    @Nullable
    SimpleLongScore score;

    ToDoubleFunction<double[]> cost = genes -> 0;

    /** For OptaPlanner's cloning. */
    public Panel() {}

    Panel(int genes, ToDoubleFunction<double[]> cost) {
        this.cost = cost;
        dials = Stream.generate(Dial::new).limit(genes).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Decodes the whole panel, since one gene can move every later task. */
    public static class Decoding implements EasyScoreCalculator<Panel, SimpleLongScore> {
        /** OptaPlanner makes one for each run. */
        public Decoding() {}

        @Override
        public SimpleLongScore calculateScore(Panel panel) {
            double[] genes = panel.dials.stream()
                    .mapToDouble(dial -> Encoding.geneOf(dial.level))
                    .toArray();
            // The bits of doubles that are not negative are in the same order as the doubles.
            return SimpleLongScore.of(-Double.doubleToLongBits(panel.cost.applyAsDouble(genes)));
        }
    }
}
