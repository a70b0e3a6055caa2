package org.slotwise.bench.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;

/**
 * An exact sign test of two solvers, which needs only an order, so late and missing plans take part. The pairs are
 * instances, each won by the solver that wins more of its seeds; with a single instance they are its seeds.
 *
 * @param adjusted the p-value after Holm's correction over all pairs of the problem's solvers
 */
public record Duel(String problem, String first, String second, int won, int lost, double p, double adjusted) {
    /** Of every two of one problem's solvers, given with their rows, in that order. */
    static List<Duel> all(List<List<Row>> solvers) {
        List<Duel> duels = new ArrayList<>();
        for (int i = 0; i < solvers.size(); i++) {
            for (int j = i + 1; j < solvers.size(); j++) {
                duels.add(of(solvers.get(i), solvers.get(j)));
            }
        }
        List<Integer> ascending = IntStream.range(0, duels.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> duels.get(i).p()))
                .toList();
        double adjusted = 0;
        for (int rank = 0; rank < ascending.size(); rank++) {
            Duel duel = duels.get(ascending.get(rank));
            adjusted = Math.min(1, Math.max(adjusted, duel.p * (duels.size() - rank)));
            duels.set(
                    ascending.get(rank),
                    new Duel(duel.problem, duel.first, duel.second, duel.won, duel.lost, duel.p, adjusted));
        }
        return duels;
    }

    private static Duel of(List<Row> first, List<Row> second) {
        Function<Row, String> run =
                row -> row.cell().seed() + " " + row.cell().subject().name();
        Map<String, Finding> others = second.stream().collect(Collectors.toMap(run, Row::finding));
        boolean single = first.stream()
                        .map(row -> row.cell().subject().name())
                        .distinct()
                        .count()
                == 1;
        Map<String, Integer> margins = new HashMap<>();
        for (Row row : first) {
            Finding other = others.get(run.apply(row));
            if (other != null) {
                margins.merge(
                        single ? run.apply(row) : row.cell().subject().name(),
                        Integer.signum(Row.order(row.cell().subject()).compare(other, row.finding())),
                        Integer::sum);
            }
        }
        int won = (int) margins.values().stream().filter(margin -> margin > 0).count();
        int lost = (int) margins.values().stream().filter(margin -> margin < 0).count();
        double p = Math.min(
                1, 2 * new BinomialDistribution(null, won + lost, 0.5).cumulativeProbability(Math.min(won, lost)));
        return new Duel(
                first.get(0).cell().subject().kind(),
                first.get(0).cell().solver(),
                second.get(0).cell().solver(),
                won,
                lost,
                p,
                p);
    }
}
