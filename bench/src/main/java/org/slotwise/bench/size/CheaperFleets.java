package org.slotwise.bench.size;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lists every fleet below a cost that meets the {@link Needs}, if there are not too many. */
final class CheaperFleets {
    private static final int MOST_FLEETS = 5000;
    private static final int MOST_VISITS = 300_000;

    private final Market market;
    private final int[] types;
    private final List<double[]> rows;

    /** By position in the types and by row: the least price of a unit of supply from there on. */
    private final double[][] rates;

    private final int[] counts;
    private final List<Counts> found = new ArrayList<>();
    private int visits;

    /** The types are those whose count is open. */
    CheaperFleets(Market market, Needs needs, int[] types) {
        this.market = market;
        this.types = IntArrays.reverse(types.clone());
        rows = needs.rows();
        counts = market.least().nodes().toIntArray();
        rates = new double[types.length + 1][rows.size()];
        Arrays.fill(rates[types.length], Double.POSITIVE_INFINITY);
        for (int at = types.length - 1; at >= 0; at--) {
            for (int row = 0; row < rows.size(); row++) {
                double supply = rows.get(row)[this.types[at]];
                rates[at][row] = Math.min(
                        rates[at + 1][row],
                        supply == 0 ? Double.POSITIVE_INFINITY : market.price(this.types[at]) / supply);
            }
        }
    }

    /** In order of cost; without a limit, all that meet them. */
    Optional<List<Counts>> below(@Nullable BigDecimal limit) {
        double[] supplies = rows.stream()
                .mapToDouble(row -> IntStream.range(0, counts.length)
                        .mapToDouble(type -> row[type] * counts[type])
                        .sum())
                .toArray();
        // Floating point may let a few too many through, which exact costs then drop.
        boolean whole = visit(
                0,
                limit == null
                        ? Double.MAX_VALUE
                        : limit.subtract(market.cost(market.least())).doubleValue() * (1 + 1e-9) + 1e-12,
                supplies);
        return whole
                ? Optional.of(found.stream()
                        .filter(fleet -> fleet.total() > 0
                                && (limit == null || market.cost(fleet).compareTo(limit) < 0))
                        .sorted(Comparator.comparing(market::cost))
                        .toList())
                : Optional.empty();
    }

    private boolean visit(int at, double money, double[] supplies) {
        for (int row = 0; row < supplies.length; row++) {
            if (!Needs.isMet(supplies[row]) && (1 - 1e-6 - supplies[row]) * rates[at][row] > money) {
                return true;
            }
        }
        if (at == types.length) {
            return !Arrays.stream(supplies).allMatch(Needs::isMet)
                    || (found.add(Counts.of(Arrays.stream(counts))) && found.size() <= MOST_FLEETS);
        }
        int type = types[at];
        Offer offer = market.offers().get(type);
        double[] more = supplies.clone();
        boolean whole = true;
        for (int added = 0;
                whole && added <= offer.most() - offer.least() && added * market.price(type) <= money;
                added++) {
            counts[type] = offer.least() + added;
            whole = ++visits <= MOST_VISITS && visit(at + 1, money - added * market.price(type), more);
            Arrays.setAll(more, row -> more[row] + rows.get(row)[type]);
        }
        counts[type] = offer.least();
        return whole;
    }
}
