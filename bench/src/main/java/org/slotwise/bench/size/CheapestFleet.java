package org.slotwise.bench.size;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.heuristics.engine.Crew;
import org.slotwise.model.Buckets;
import org.slotwise.model.Limits;

/**
 * Looks for the cheapest fleet that passes: first of each single type, then by exchanging nodes, and last among all cheaper
 * fleets that meet the {@link Needs}, in order of cost. Only that last step proves anything, since more nodes can be slower.
 */
final class CheapestFleet {
    /** Exchanges bring in only the types that are cheapest on their own. */
    private static final int PARTNERS = 12;

    private static final double[] STRIDES = {0.9, 0.97, 1};

    private final Market market;
    private final Needs needs;
    private final Judge judge;
    private final BooleanSupplier spent;
    private final Consumer<Counts> listener;
    private final int[] promising;
    private @Nullable Counts best;
    private @Nullable Counts bestSingle;

    /** {@code spent} ends the search once it has a fleet, and has tried every single type that could be cheaper. */
    CheapestFleet(Market market, Needs needs, Judge judge, BooleanSupplier spent, Consumer<Counts> listener) {
        this.market = market;
        this.needs = needs;
        this.judge = judge;
        this.spent = spent;
        this.listener = listener;
        Counts least = market.least();
        promising = Arrays.stream(Buckets.sorted(
                        market.offers().size(),
                        type -> (needs.fewest(least, type) - least.get(type)) * (market.price(type) + 1e-12)))
                .filter(type -> market.offers().get(type).most() > least.get(type))
                .toArray();
    }

    Optional<Counts> best() {
        return Optional.ofNullable(best);
    }

    /** The best that adds only one type to the servers that it must have. */
    Optional<Counts> bestSingle() {
        return Optional.ofNullable(bestSingle);
    }

    private boolean isOver() {
        return judge.isStopped() || (best != null && spent.getAsBoolean());
    }

    private boolean isCheaper(Counts fleet, @Nullable Counts other) {
        return other == null || market.cost(fleet).compareTo(market.cost(other)) < 0;
    }

    /** Says whether the fleet is the best so far. */
    boolean offer(Trial trial) {
        Counts fleet = trial.fleet();
        if (trial.passes()
                && fleet.used()
                                .filter(type -> fleet.get(type)
                                        > market.offers().get(type).least())
                                .count()
                        <= 1
                && isCheaper(fleet, bestSingle)) {
            bestSingle = fleet;
        }
        boolean better = trial.passes() && isCheaper(fleet, best);
        if (better) {
            best = fleet;
            listener.accept(fleet);
        }
        return better;
    }

    /** Says whether every cheaper fleet is known to fail. */
    boolean run() {
        boolean seeded = best != null;
        if (needs.areMetBy(market.least())) {
            offer(judge.trial(market.least()));
        }
        for (int from = 0;
                from < promising.length && !judge.isStopped() && !(seeded && isOver());
                from += judge.threads()) {
            int[] types = Arrays.copyOfRange(promising, from, Math.min(promising.length, from + judge.threads()));
            Crew.map(types.length, types.length, () -> false, i -> fewestOf(types[i]))
                    .forEach(found -> found.ifPresent(this::offer));
        }
        if (best == null && !isOver()) {
            largest().map(judge::trial).ifPresent(this::offer);
        }
        while (best != null && !isOver() && improve(exchanges(best))) {
            listener.accept(best);
        }
        return enumerate();
    }

    /** As many of every type as are allowed, or a part of that if there would be too many nodes. */
    Optional<Counts> largest() {
        long all = market.offers().stream().mapToLong(Offer::most).sum();
        double part = all <= Limits.NODES ? 1 : Limits.NODES / 10.0 / all;
        return Optional.of(Counts.of(market.offers().stream()
                        .mapToInt(offer -> Math.max(offer.least(), (int) Math.ceil(offer.most() * part)))))
                .filter(fleet -> fleet.total() > 0);
    }

    /** Takes a fleet that fails to say that smaller ones do, which is nearly always so. */
    private Optional<Trial> fewestOf(int type) {
        Counts least = market.least();
        int low = Math.max(least.get(type), needs.fewest(least, type));
        int most = market.affordable(
                least, type, bestSingle == null ? BigDecimal.valueOf(Limits.SUM) : market.cost(bestSingle));
        int high = bestSingle == null ? Math.min(most, low) : most;
        while (high >= low
                && high < most
                && !judge.isStopped()
                && !judge.trial(least.with(type, high)).passes()) {
            low = high + 1;
            high = Math.min(most, 2 * high + 1);
        }
        if (high < low || !judge.trial(least.with(type, high)).passes()) {
            return Optional.empty();
        }
        while (low < high && !judge.isStopped()) {
            int middle = (low + high) >>> 1;
            boolean passes = judge.trial(least.with(type, middle)).passes();
            high = passes ? middle : high;
            low = passes ? low : middle + 1;
        }
        return Optional.of(judge.trial(least.with(type, high)));
    }

    /** Tries the fleets in order, a batch at a time, until one is the best so far. */
    private boolean improve(List<Counts> fleets) {
        for (int from = 0; from < fleets.size() && !isOver(); from += judge.threads()) {
            if (judge.trials(fleets.subList(from, Math.min(fleets.size(), from + judge.threads()))).stream()
                    .map(this::offer)
                    .reduce(false, Boolean::logicalOr)) {
                return true;
            }
        }
        return false;
    }

    /** Some nodes of one type go, and as many of another come as still saves money. The largest savings and margins are first. */
    private List<Counts> exchanges(Counts fleet) {
        List<Counts> exchanges = new ArrayList<>();
        for (double stride : STRIDES) {
            BigDecimal money =
                    market.cost(fleet).multiply(BigDecimal.valueOf(stride)).subtract(new BigDecimal("1e-9"));
            exchanges.addAll(neighbours(
                            market,
                            fleet,
                            Arrays.stream(promising).limit(PARTNERS).toArray(),
                            money)
                    .filter(needs::areMetBy)
                    .filter(other -> judge.known(other).isEmpty())
                    .sorted(Comparator.comparingDouble(needs::margin).reversed())
                    .limit(stride < 1 ? 2L * judge.threads() : Limits.NONE)
                    .toList());
        }
        return exchanges.stream().distinct().toList();
    }

    /** The fleets within the money that have fewer of one type, and as many as it allows of one partner. */
    static Stream<Counts> neighbours(Market market, Counts fleet, int[] partners, BigDecimal money) {
        return fleet.used()
                .boxed()
                .flatMap(type -> {
                    int spare = fleet.get(type) - market.offers().get(type).least();
                    return IntStream.of(1, 2, spare / 8, spare / 3, spare)
                            .filter(fewer -> fewer > 0 && fewer <= spare)
                            .distinct()
                            .mapToObj(fewer -> fleet.with(type, fleet.get(type) - fewer));
                })
                .flatMap(smaller -> IntStream.concat(fleet.used(), Arrays.stream(partners))
                        .filter(other -> market.affordable(smaller, other, money)
                                >= market.offers().get(other).least())
                        .mapToObj(other -> smaller.with(other, market.affordable(smaller, other, money))))
                .filter(other -> other.total() > 0)
                .distinct();
    }

    private boolean enumerate() {
        Optional<List<Counts>> cheaper = isOver()
                ? Optional.empty()
                : new CheaperFleets(market, needs, promising).below(best == null ? null : market.cost(best));
        if (cheaper.isEmpty()) {
            // Too many to prove anything; single types are still worth their turn.
            improve(singlesBelow());
            return false;
        }
        improve(cheaper.get());
        return cheaper.get().stream()
                .filter(fleet -> isCheaper(fleet, best))
                .allMatch(fleet -> judge.known(fleet)
                        .filter(trial -> !trial.passes() && trial.certain())
                        .isPresent());
    }

    private List<Counts> singlesBelow() {
        Counts least = market.least();
        BigDecimal money = best == null ? BigDecimal.ZERO : market.cost(best);
        return Arrays.stream(promising)
                .limit(PARTNERS)
                .boxed()
                .flatMap(type -> IntStream.iterate(
                                market.affordable(least, type, money),
                                count -> count >= Math.max(least.get(type), needs.fewest(least, type)),
                                count -> count - 1)
                        .limit(PARTNERS)
                        .mapToObj(count -> least.with(type, count)))
                .sorted(Comparator.comparing(market::cost))
                .toList();
    }
}
