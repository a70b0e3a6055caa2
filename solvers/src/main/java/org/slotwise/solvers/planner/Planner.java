package org.slotwise.solvers.planner;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.config.MeterFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.optaplanner.core.api.solver.SolverFactory;
import org.optaplanner.core.config.heuristic.selector.move.MoveSelectorConfig;
import org.optaplanner.core.config.heuristic.selector.move.composite.UnionMoveSelectorConfig;
import org.optaplanner.core.config.heuristic.selector.move.generic.ChangeMoveSelectorConfig;
import org.optaplanner.core.config.heuristic.selector.move.generic.PillarChangeMoveSelectorConfig;
import org.optaplanner.core.config.heuristic.selector.move.generic.PillarSwapMoveSelectorConfig;
import org.optaplanner.core.config.heuristic.selector.move.generic.SwapMoveSelectorConfig;
import org.optaplanner.core.config.localsearch.LocalSearchPhaseConfig;
import org.optaplanner.core.config.localsearch.decider.acceptor.LocalSearchAcceptorConfig;
import org.optaplanner.core.config.localsearch.decider.forager.LocalSearchForagerConfig;
import org.optaplanner.core.config.score.director.ScoreDirectorFactoryConfig;
import org.optaplanner.core.config.solver.EnvironmentMode;
import org.optaplanner.core.config.solver.SolverConfig;
import org.optaplanner.core.config.solver.termination.TerminationConfig;
import org.slotwise.heuristics.engine.Encoding;
import org.slotwise.heuristics.engine.Watch;
import org.slotwise.model.Limits;
import org.slotwise.model.solve.Meter;

/** Runs OptaPlanner's late acceptance on a {@link Loading} or a {@link Panel} within a {@link Meter}. A score calculation is a step. */
public final class Planner {
    private static final int LATE_ACCEPTANCE = 400;

    /** Decoding is slow, so there is time only for a short memory. */
    private static final int LATE_ACCEPTANCE_OF_GENES = 20;

    /** Pillars, the pieces of one holder, are found anew at each step, which only a small loading can afford. */
    private static final int MOST_FOR_PILLARS = 1500;

    static {
        // OptaPlanner's gauges are global, so two solvers at once would log a clash.
        Metrics.globalRegistry.config().meterFilter(MeterFilter.denyNameStartsWith("optaplanner.solver.score"));
    }

    private Planner() {}

    /** Each feasible loading that is worth more than those before it goes to {@code found}. */
    public static void improve(Loading start, Meter meter, long seed, Consumer<Loading> found) {
        run(config(start, meter, seed), start, meter, found);
    }

    static SolverConfig config(Loading start, Meter meter, long seed) {
        @SuppressWarnings("rawtypes") // OptaPlanner's own signature.
        List<MoveSelectorConfig> moves =
                new ArrayList<>(List.of(new ChangeMoveSelectorConfig(), new SwapMoveSelectorConfig()));
        if (start.holders.size() > 2 && start.pieces.size() <= MOST_FOR_PILLARS) {
            moves.add(new PillarChangeMoveSelectorConfig());
            moves.add(new PillarSwapMoveSelectorConfig());
        }
        return lateAcceptance(new UnionMoveSelectorConfig(moves), LATE_ACCEPTANCE, meter, seed)
                .withSolutionClass(Loading.class)
                .withEntityClasses(Piece.class)
                .withScoreDirectorFactory(
                        new ScoreDirectorFactoryConfig().withIncrementalScoreCalculatorClass(LoadingScore.class));
    }

    /** Searches the levels of an encoding's genes, one change at a time. */
    public static void tune(Encoding encoding, Meter meter, SplittableRandom random) {
        if (encoding.genes() == 0) {
            return;
        }
        SolverConfig config = lateAcceptance(
                        new ChangeMoveSelectorConfig(), LATE_ACCEPTANCE_OF_GENES, meter, random.nextLong())
                .withSolutionClass(Panel.class)
                .withEntityClasses(Dial.class)
                .withEasyScoreCalculatorClass(Panel.Decoding.class);
        var solver = SolverFactory.<Panel>create(config).buildSolver();
        solver.solve(new Panel(encoding.genes(), genes -> {
            if (meter.spend(encoding.steps() + 1 + genes.length / 100)) {
                return encoding.cost().applyAsDouble(genes);
            }
            solver.terminateEarly();
            return Double.MAX_VALUE;
        }));
    }

    private static SolverConfig lateAcceptance(MoveSelectorConfig<?> moves, int memory, Meter meter, long seed) {
        return new SolverConfig()
                .withEnvironmentMode(EnvironmentMode.REPRODUCIBLE)
                .withRandomSeed(seed)
                .withPhases(new LocalSearchPhaseConfig()
                        .withMoveSelectorConfig(moves)
                        .withAcceptorConfig(new LocalSearchAcceptorConfig().withLateAcceptanceSize(memory))
                        .withForagerConfig(new LocalSearchForagerConfig().withAcceptedCountLimit(1))
                        .withTerminationConfig(new TerminationConfig()
                                .withScoreCalculationCountLimit(meter.isCounted() ? meter.room() : Limits.NONE)));
    }

    static void run(SolverConfig config, Loading start, Meter meter, Consumer<Loading> found) {
        if (start.holders.size() < 2 || start.pieces.isEmpty()) {
            return;
        }
        var solver = SolverFactory.<Loading>create(config).buildSolver();
        AtomicLong best = new AtomicLong(Long.MIN_VALUE);
        solver.addEventListener(event -> {
            var score = requireNonNull(event.getNewBestSolution().score);
            if (score.isFeasible() && score.mediumScore() > best.get()) {
                best.set(score.mediumScore());
                found.accept(event.getNewBestSolution());
            }
        });
        Watch.during(meter, solver::terminateEarly, () -> solver.solve(start));
        meter.spend(meter.isCounted() ? meter.room() : 0);
    }
}
