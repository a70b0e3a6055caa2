package org.slotwise.instances;

import java.nio.file.Path;
import org.slotwise.instances.cluster.PlanCodec;
import org.slotwise.instances.formal.Codecs;
import org.slotwise.instances.formal.WorkflowForm;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.result.SolutionCodec;
import org.slotwise.model.Problem;
import org.slotwise.model.Verdict;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.Shares;
import org.slotwise.model.cluster.ClusterProblem;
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

/** A problem that was read from a file, with the way to read and write its solutions. */
public record Loaded<S>(Problem<S> problem, SolutionCodec<S> codec) {
    public static Loaded<Plan> of(ClusterProblem problem) {
        return new Loaded<>(problem, new PlanCodec(problem.instance()));
    }

    public static Loaded<Matching> of(MatchingProblem problem) {
        return new Loaded<>(problem, Codecs.of(problem));
    }

    public static Loaded<Selection> of(KnapsackProblem problem) {
        return new Loaded<>(problem, Codecs.SELECTION);
    }

    public static Loaded<Packing> of(PackingProblem problem) {
        return new Loaded<>(problem, Codecs.PACKING);
    }

    public static Loaded<Shares> of(ClassesProblem problem) {
        return new Loaded<>(problem, Codecs.of(problem));
    }

    /** Checks the solution in a result file. */
    public Verdict check(Path result) {
        return problem.check(ResultDocument.readSolution(result, codec));
    }

    public static Loaded<Permutation> of(FlowShopProblem problem) {
        return new Loaded<>(problem, Codecs.PERMUTATION);
    }

    public static Loaded<Timetable> of(WorkflowProblem problem) {
        return new Loaded<>(problem, WorkflowForm.codec(problem));
    }
}
