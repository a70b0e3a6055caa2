package org.slotwise.solvers.classes;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Encoding;
import org.slotwise.heuristics.engine.Genetic;
import org.slotwise.heuristics.engine.Watch;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.Shares;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.DirectSolver;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.model.solve.Status;

/** The solvers of COSHH's LP. One that runs out of time shares every server evenly by need. */
public final class ClassesSolvers {
    /** Up to so many shares, the simplex is done before OR-Tools would have loaded. */
    private static final long FEW_SHARES = 60;

    private static final long MOST_FOR_SIMPLEX = 1500;

    /** A gene counts by this power of itself, so that a share can get near 0. */
    private static final int SHARPNESS = 4;

    private ClassesSolvers() {}

    private interface Method {
        Outcome<Shares> search(ClassesProblem problem, ClassesLp lp, Settings settings, Meter meter);
    }

    public static List<Solver<ClassesProblem, Shares>> all() {
        return List.of(
                solver("auto", "simplex if the LP is small, else glop", ClassesSolvers::auto),
                solver(
                        "glop",
                        "OR-Tools' LP solver, with shadow prices",
                        (problem, lp, settings, meter) -> lp.byGlop(meter)),
                solver(
                        "simplex",
                        "The simplex of commons-math3, on the LP and on its dual",
                        (problem, lp, settings, meter) -> simplex(lp, meter)),
                solver("ga", "A real-coded genetic algorithm on the shares", ClassesSolvers::evolve));
    }

    private static Solver<ClassesProblem, Shares> solver(String name, String description, Method method) {
        return new DirectSolver<>(ClassesProblem.KIND, name, description, (problem, settings, meter) -> {
            ClassesLp lp = new ClassesLp(problem);
            return lp.isStuck() ? lp.even() : method.search(problem, lp, settings, meter);
        });
    }

    private static Outcome<Shares> auto(ClassesProblem problem, ClassesLp lp, Settings settings, Meter meter) {
        if (lp.size() <= FEW_SHARES) {
            Outcome<Shares> outcome = simplex(lp, meter);
            if (Answer.checked(problem, outcome).status() == Status.OPTIMAL) {
                return outcome;
            }
        }
        return lp.byGlop(meter);
    }

    private static Outcome<Shares> simplex(ClassesLp lp, Meter meter) {
        return lp.size() > MOST_FOR_SIMPLEX
                ? new Outcome.GaveUp<>(Outcome.tooLarge(lp.size(), MOST_FOR_SIMPLEX, "shares"), null)
                : Watch.orAbandon(meter, lp::bySimplex).orElseGet(lp::even);
    }

    /** Each server is divided by its genes times the classes' needs. */
    private static Outcome<Shares> evolve(ClassesProblem problem, ClassesLp lp, Settings settings, Meter meter) {
        if (lp.size() > Genetic.LONGEST) {
            return new Outcome.GaveUp<>(Outcome.tooLarge(lp.size(), Genetic.LONGEST, "shares"), null);
        }
        int servers = problem.servers().size();
        double[] best = new double[(int) lp.size()];
        Arrays.fill(best, 0.5);
        Function<double[], IntToDoubleFunction> decode = genes -> {
            double[] claims = IntStream.range(0, genes.length)
                    .mapToDouble(i -> lp.service(i / servers, i % servers) == 0
                            ? 0
                            : lp.need(i / servers) * StrictMath.pow(genes[i], SHARPNESS))
                    .toArray();
            double[] totals = new double[servers];
            IntStream.range(0, claims.length).forEach(i -> totals[i % servers] += claims[i]);
            return i -> claims[i] == 0 ? 0 : claims[i] / totals[i % servers];
        };
        double[] most = {0};
        ToDoubleFunction<double[]> cost = genes -> {
            double factor = problem.factor(lp.shares(decode.apply(genes)));
            if (factor > most[0]) {
                most[0] = factor;
                System.arraycopy(genes, 0, best, 0, genes.length);
            }
            return -factor;
        };
        Genetic.run(
                new Encoding(best.length, 2 + best.length / 10, cost), meter, new SplittableRandom(settings.seed()));
        return lp.outcome(decode.apply(best), row -> 1, false);
    }
}
