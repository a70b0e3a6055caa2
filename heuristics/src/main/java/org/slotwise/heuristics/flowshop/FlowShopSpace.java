package org.slotwise.heuristics.flowshop;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Frame;
import org.slotwise.model.Exact;
import org.slotwise.model.flowshop.FlowShopBound;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.flowshop.Permutation;

/** A flow shop with its times as ints. If their sum is too large for one they are halved, rounding down, until it is not. */
public final class FlowShopSpace {
    public static final Frame<FlowShopProblem, FlowShopSpace, Permutation> FRAME = new Frame<>() {
        @Override
        public String kind() {
            return FlowShopProblem.KIND;
        }

        @Override
        public FlowShopSpace prepare(FlowShopProblem problem) {
            return new FlowShopSpace(problem);
        }

        @Override
        public long bound(FlowShopSpace space) {
            return FlowShopBound.of(space.problem);
        }

        @Override
        public Optional<Costed<Permutation>> first(FlowShopSpace space) {
            boolean affordable = space.stages > 2 && (long) space.jobs * space.jobs * space.stages <= QUICK_INSERTIONS;
            return affordable ? FlowShopRules.neh(space) : FlowShopRules.johnson(space);
        }

        @Override
        public BigDecimal value(FlowShopProblem problem, long cost) {
            return problem.value(cost);
        }
    };

    /** Jobs squared times stages, up to which NEH takes a fraction of a second. */
    private static final long QUICK_INSERTIONS = 200_000_000;

    final int jobs;
    final int stages;

    /** Job by job. */
    final int[] times;

    private final FlowShopProblem problem;
    private final int halvings;

    private FlowShopSpace(FlowShopProblem problem) {
        this.problem = problem;
        jobs = problem.jobs();
        stages = problem.stages();
        halvings = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(problem.total()) - 29);
        times = new int[jobs * stages];
        Arrays.setAll(times, cell -> (int) (problem.time(cell / stages, cell % stages) >> halvings));
    }

    public FlowShopProblem problem() {
        return problem;
    }

    /** An order that takes this long in the int times takes at least the given exact time. */
    int coarse(long exact) {
        return (int) Exact.ceilDiv(exact, 1L << halvings);
    }

    /** An order that takes the given int time takes at least this long. */
    long exact(int coarse) {
        return (long) coarse << halvings;
    }

    public Costed<Permutation> costed(int[] order) {
        return new Costed<>(Permutation.of(order), problem.makespan(order));
    }

    /** Of a job on a stage: the scale of temperatures and weights. */
    double meanTime() {
        return Math.max(1, Arrays.stream(times).average().orElse(0));
    }
}
