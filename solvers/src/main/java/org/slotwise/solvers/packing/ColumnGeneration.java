package org.slotwise.solvers.packing;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.heuristics.packing.Bins;
import org.slotwise.heuristics.packing.FitRules;
import org.slotwise.heuristics.packing.Kinds;
import org.slotwise.heuristics.packing.PackingSpace;
import org.slotwise.model.Buckets;
import org.slotwise.model.Safely;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingBounds;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.solve.Meter;

/**
 * Gilmore and Gomory's LP over the fillings of a bin. Each round of exact pricing gives a Lagrangian bound, which holds
 * however inexact the LP's prices are. It then dives: it fixes the fillings that the LP uses most, and solves the rest.
 */
final class ColumnGeneration {
    static final int MOST_KINDS = 3000;

    private static final int ROUNDS_PER_DIVE_STEP = 2;

    /** A step of a dive fixes at least this share of the fillings in use. */
    private static final double BATCH = 0.1;

    private final Turn<PackingSpace, Costed<Packing>> turn;
    private final PackingProblem problem;
    private final Kinds kinds;
    private final Master master;
    private final List<Pricer> pricers;
    private final List<Master.Filling> fixed = new ArrayList<>();
    private int[] demand = IntArrays.EMPTY_ARRAY;
    private int[] supply = IntArrays.EMPTY_ARRAY;

    private long bound;
    private boolean priced;

    private ColumnGeneration(Turn<PackingSpace, Costed<Packing>> turn, Kinds kinds, Master master) {
        this.turn = turn;
        this.kinds = kinds;
        this.master = master;
        problem = turn.space().problem();
        bound = turn.bound().longValueExact();
        pricers = Stream.concat(GridPricer.of(problem, kinds).stream(), Stream.of(new TreePricer(turn.space(), kinds)))
                .toList();
    }

    /** Solves the LP and dives, again and again if {@code repeats}; otherwise once, and only if the LP gave a bound. */
    static void run(Turn<PackingSpace, Costed<Packing>> turn, boolean repeats) {
        Kinds kinds = new Kinds(turn.space());
        if (kinds.count() > MOST_KINDS) {
            return;
        }
        try (Master master = new Master(turn.space().problem(), kinds.count())) {
            ColumnGeneration search = new ColumnGeneration(turn, kinds, master);
            turn.best().ifPresent(best -> search.learn(best.solution()));
            search.restart();

            if (!search.generate(turn.meter().slice(0.6), repeats) && !repeats) {
                return;
            }
            for (int dive = 0; (dive == 0 || repeats) && !turn.meter().isOver() && !search.isSettled(); dive++) {
                search.dive(dive == 0 ? 0 : 0.3);
                search.restart();
            }
        }
    }

    private boolean isSettled() {
        return bound > problem.dearest()
                || turn.best().filter(best -> best.cost() <= bound).isPresent();
    }

    private void learn(Packing packing) {
        packing.bins()
                .forEach(bin -> master.add(
                        bin.type(),
                        IntList.of(bin.items().intStream().map(kinds::of).toArray())));
    }

    private void restart() {
        fixed.clear();
        demand = IntStream.range(0, kinds.count())
                .map(kind -> kinds.items(kind).length)
                .toArray();
        supply = IntStream.range(0, problem.types()).map(problem::usable).toArray();
        master.require(demand, supply);
    }

    /** Returns whether pricing is exact, and so worth going on with. */
    private boolean generate(Meter meter, boolean persists) {
        int inexact = 0;
        while (master.solve(meter) && !isSettled()) {
            boolean closed =
                    PackingBounds.roundUp(problem, Safely.ceil(master.value() * master.unit() * (1 - 1e-7))) <= bound;
            if (closed || !addFillings(meter)) {
                return true;
            }
            inexact = priced ? 0 : inexact + 1;
            if (inexact > 20 && !persists) {
                return false;
            }
        }
        return priced;
    }

    /** Tries the pricers in turn, and returns whether one found a new filling. */
    private boolean addFillings(Meter meter) {
        double[] prices = master.prices();
        double[] thresholds = master.thresholds();
        int known = master.fillings().size();
        priced = false;
        for (int i = 0; i < pricers.size() && master.fillings().size() == known; i++) {
            Pricer pricer = pricers.get(i);
            pricer.reset(prices, demand);
            double[] most = new double[supply.length];
            Arrays.setAll(most, type -> {
                Pricer.Worth worth = supply[type] == 0
                        ? new Pricer.Worth(0, 0)
                        : pricer.price(type, thresholds[type], filling -> master.add(type, filling));
                return meter.spend(worth.steps()) ? worth.most() : Double.POSITIVE_INFINITY;
            });
            if (fixed.isEmpty() && Arrays.stream(most).allMatch(Double::isFinite)) {
                priced = true;
                prove(prices, most);
            }
        }
        return master.fillings().size() > known;
    }

    /** Items pay their prices, times any factor; each bin in supply gives back what it could earn above its cost. */
    private void prove(double[] prices, double[] most) {
        double paid = Safely.lower(IntStream.range(0, prices.length)
                        .mapToDouble(kind -> prices[kind] * demand[kind])
                        .sum())
                * master.unit();
        double best = 0;
        for (int t = -1; t < most.length; t++) {
            double factor =
                    t < 0 || most[t] == 0 ? 1 : Math.min(1, problem.cost(t) / master.unit() / most[t] * (1 - 1e-9));
            double refunds = IntStream.range(0, most.length)
                    .mapToDouble(type -> supply[type]
                            * Math.max(0, factor * most[type] * master.unit() * (1 + 1e-12) - problem.cost(type)))
                    .sum();
            best = Math.max(best, factor * paid - refunds);
        }

        bound = Math.max(bound, PackingBounds.roundUp(problem, Safely.ceil(best)));
        if (bound > problem.dearest()) {
            turn.refute("the bins in supply cannot hold the items, even if fillings may be used in fractions");
        } else {
            turn.prove(BigInteger.valueOf(bound));
        }
    }

    /** With noise it takes other fillings, and fewer at a time. */
    private void dive(double noise) {
        while (Arrays.stream(demand).anyMatch(count -> count > 0) && !isSettled()) {
            boolean solved = master.solve(turn.meter());
            for (int round = 0;
                    solved && round < ROUNDS_PER_DIVE_STEP && !isGoodEnough() && addFillings(turn.meter());
                    round++) {
                solved = master.solve(turn.meter());
            }
            if (!solved || !fix(master.uses(), noise)) {
                return;
            }
            master.require(demand, supply);

            complete();
        }
    }

    /** Whether the LP still allows a packing at the bound. */
    private boolean isGoodEnough() {
        return fixed.stream().mapToLong(filling -> problem.cost(filling.type())).sum() + master.value() * master.unit()
                <= bound * (1 + 1e-9);
    }

    /** Fixes the whole part of every use; if none has one, the fillings that come nearest. */
    private boolean fix(double[] uses, double noise) {
        int before = fixed.size();
        int[] order = Buckets.sorted(
                uses.length, i -> -uses[i] * (1 + noise * turn.random().nextDouble()));
        int fractional = (int) Arrays.stream(uses).filter(use -> use > 1e-6).count();
        for (int i : order) {
            boolean roundsUp = fixed.size() - before <= fractional * BATCH * (1 - 3 * noise) && uses[i] > 1e-6;
            Master.Filling filling = master.fillings().get(i);
            for (int copies = Math.max(roundsUp ? 1 : 0, (int) (uses[i] + 1e-6));
                    copies > 0 && supply[filling.type()] > 0 && isWanted(filling, fixed.size() == before);
                    copies--) {
                fixed.add(filling);
                supply[filling.type()]--;
                filling.kinds().forEach(kind -> demand[kind] = Math.max(0, demand[kind] - 1));
            }
        }
        return fixed.size() > before;
    }

    private boolean isWanted(Master.Filling filling, boolean evenInPart) {
        IntStream wanted = filling.kinds().intStream().map(kind -> demand[kind]);
        return evenInPart ? wanted.anyMatch(count -> count > 0) : wanted.allMatch(count -> count > 0);
    }

    /** Offers the fixed bins, with first fit for the other items. */
    private void complete() {
        Bins bins = new Bins(turn.space());
        int[] used = new int[kinds.count()];
        fixed.forEach(filling -> kinds.pack(bins, filling.type(), filling.kinds(), used));
        FitRules.firstFit(bins, turn.space().decreasing()).finish().ifPresent(turn::offer);
        turn.meter().spend(problem.items());
    }
}
