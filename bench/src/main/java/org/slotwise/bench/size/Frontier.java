package org.slotwise.bench.size;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.heuristics.engine.Fronts;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.solve.Meter;
import org.slotwise.simulator.engine.StageProfile;

/** The trade of cost against the time at which all jobs are done. */
final class Frontier {
    private static final int TYPES_TRIED = 8;
    private static final double STEP = 1.5;

    /** The curve ends where more money no longer takes this much off the time. */
    private static final double GAIN = 0.99;

    private static final int FLAT_STEPS = 3;
    private static final int MOST_STEPS = 40;

    private final Market market;
    private final Judge judge;
    private final int[] thrifty;

    Frontier(Market market, Judge judge) {
        this.market = market;
        this.judge = judge;
        Instance sample = market.sample();
        int[] stages = Arrays.stream(Buckets.sorted(
                        sample.workload().stageCount(),
                        stage -> -sample.workload().spec(stage).tasks()))
                .limit(20)
                .toArray();
        IntToDoubleFunction costOfWork = type -> (market.price(type) + 1e-12)
                * Arrays.stream(stages)
                        .mapToDouble(stage -> !sample.eligibility().allowsGroup(stage, type)
                                ? 1e18
                                : sample.workload().spec(stage).tasks()
                                        * StageProfile.mean(sample, stage, type)
                                        / Math.max(1e-9, (double) StageProfile.lanes(sample, stage, type)))
                        .sum();
        thrifty = Arrays.stream(Buckets.sorted(market.offers().size(), costOfWork))
                .filter(type -> !market.offers().get(type).isOwned())
                .toArray();
    }

    private Optional<Trial> bestOf(Stream<Counts> fleets) {
        return judge.trials(fleets.filter(fleet -> fleet.total() > 0).distinct().toList()).stream()
                .filter(trial -> trial.makespan() != Limits.NONE)
                .min(order());
    }

    private Comparator<Trial> order() {
        return Comparator.comparingLong(Trial::makespan).thenComparing(trial -> market.cost(trial.fleet()));
    }

    /** Each of the thriftiest types first, with what is left spent on the others; then exchanges, while they gain and the meter runs. */
    Optional<Trial> fastest(BigDecimal budget, Meter meter) {
        int[] types = Arrays.stream(thrifty)
                .filter(type -> market.affordable(market.least(), type, budget)
                        > market.offers().get(type).least())
                .limit(TYPES_TRIED)
                .toArray();
        Optional<Trial> best = bestOf(Stream.concat(
                Stream.of(market.least()).filter(least -> market.cost(least).compareTo(budget) <= 0),
                Arrays.stream(types).mapToObj(first -> {
                    Counts fleet = market.least();
                    for (int type : IntStream.concat(IntStream.of(first), Arrays.stream(types))
                            .toArray()) {
                        fleet = fleet.with(type, Math.max(fleet.get(type), market.affordable(fleet, type, budget)));
                    }
                    return fleet;
                })));
        for (boolean gains = best.isPresent(); gains && meter.spend(TYPES_TRIED) && !meter.isOver(); ) {
            Trial known = best.orElseThrow();
            Stream<Counts> smaller = known.fleet()
                    .used()
                    .boxed()
                    .flatMap(type -> IntStream.of(1, 2, 4)
                            .map(part -> known.fleet().get(type)
                                    - Math.max(1, known.fleet().get(type) / part / 2))
                            .filter(count -> count >= market.offers().get(type).least())
                            .mapToObj(count -> known.fleet().with(type, count)));
            Optional<Trial> next = bestOf(Stream.concat(
                            smaller,
                            CheapestFleet.neighbours(market, known.fleet(), types, budget)
                                    .filter(fleet -> judge.known(fleet).isEmpty())
                                    .limit(2L * TYPES_TRIED)))
                    .filter(trial -> order().compare(trial, known) < 0);
            gains = next.isPresent();
            best = gains ? next : best;
        }
        return best;
    }

    List<Trial> all(Meter meter) {
        BigDecimal budget = market.cost(market.least())
                .add(Arrays.stream(thrifty)
                        .limit(TYPES_TRIED)
                        .mapToObj(type -> market.offers().get(type).price())
                        .min(Comparator.naturalOrder())
                        .orElse(BigDecimal.ZERO));
        long least = Limits.NONE;
        for (int step = 0, flat = 0; step < MOST_STEPS && flat < FLAT_STEPS && !judge.isStopped(); step++) {
            long reached =
                    fastest(budget, meter.slice(0.1)).map(Trial::makespan).orElse(Limits.NONE);
            flat = least == Limits.NONE || reached < GAIN * least ? 0 : flat + 1;
            least = Math.min(least, reached);
            budget = budget.multiply(BigDecimal.valueOf(STEP));
        }
        List<Trial> front = new ArrayList<>();
        judge.all().stream()
                .filter(trial -> trial.makespan() != Limits.NONE)
                .sorted(Comparator.comparing(trial -> trial.fleet().nodes()))
                .forEachOrdered(trial -> Fronts.admit(
                        trial,
                        front,
                        point -> market.cost(point.fleet()).doubleValue(),
                        point -> (double) point.makespan(),
                        MOST_STEPS));
        return front;
    }
}
