package org.slotwise.bench.report;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.slotwise.model.Problem;
import org.slotwise.model.Violation;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.Shares;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.flowshop.Permutation;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowProblem;

/** Chooses the natural picture of each problem's solution. What a faulty solution names and the problem lacks is left out. */
final class Pictures {
    private Pictures() {}

    /** The main picture comes first. */
    static <S> List<Section> of(Problem<S> problem, S solution, List<Violation> violations) {
        Problem<?> any = problem;
        if (solution instanceof Plan plan) {
            return new ClusterPictures(plan).all(violations);
        } else if (any instanceof MatchingProblem matching && solution instanceof Matching pairs) {
            return MatchingPictures.of(matching, pairs);
        } else if (any instanceof KnapsackProblem knapsack && solution instanceof Selection selection) {
            return FillPictures.of(knapsack, selection);
        } else if (any instanceof PackingProblem packing && solution instanceof Packing bins) {
            return FillPictures.of(packing, bins);
        } else if (any instanceof ClassesProblem classes && solution instanceof Shares shares) {
            return FillPictures.of(classes, shares);
        } else if (any instanceof FlowShopProblem shop && solution instanceof Permutation order) {
            return TimetablePictures.of(shop, order);
        } else if (any instanceof WorkflowProblem workflow && solution instanceof Timetable timetable) {
            return TimetablePictures.of(workflow, timetable);
        }
        throw new IllegalArgumentException("no picture is known for the problem " + problem.kind());
    }

    static List<String> names(int count, IntFunction<String> name) {
        return IntStream.range(0, count).mapToObj(name).toList();
    }

    static IntPredicate below(int count) {
        return index -> index >= 0 && index < count;
    }
}
