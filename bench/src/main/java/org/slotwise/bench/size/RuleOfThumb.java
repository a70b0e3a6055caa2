package org.slotwise.bench.size;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;

/** The fleet that one would buy without scheduling anything. */
final class RuleOfThumb {
    private RuleOfThumb() {}

    /** All compute, over the time from the first release to the last deadline, on the type with the cheapest cores. */
    static Optional<Counts> fleet(Market market) {
        Instance sample = market.sample();
        JobGraph jobs = sample.jobs();
        long window = IntStream.range(0, jobs.count())
                        .mapToLong(jobs::deadline)
                        .filter(due -> due != Limits.NONE)
                        .max()
                        .orElse(0)
                - IntStream.range(0, jobs.count())
                        .mapToLong(jobs::release)
                        .min()
                        .orElse(0);
        double cores = IntStream.range(0, sample.workload().stageCount())
                        .mapToObj(sample.workload()::spec)
                        .mapToDouble(spec -> spec.millicores()
                                / 1000.0
                                * (spec.work().total(spec.tasks())
                                        + spec.fixed().total(spec.tasks())))
                        .sum()
                / Math.max(1, window);
        double lacking = cores
                - market.offers().stream()
                        .mapToDouble(offer -> offer.least() * offer.power())
                        .sum();
        return IntStream.range(0, market.offers().size())
                .filter(type -> !market.offers().get(type).isOwned()
                        && market.offers().get(type).power() > 0)
                .boxed()
                .min(Comparator.comparingDouble(
                        type -> market.price(type) / market.offers().get(type).power()))
                .map(type -> market.least()
                        .with(
                                type,
                                market.offers().get(type).least()
                                        + (int) Math.min(
                                                Limits.NODES / 2.0,
                                                Math.max(
                                                        0,
                                                        Math.ceil(lacking
                                                                / market.offers()
                                                                        .get(type)
                                                                        .power())))))
                .filter(fleet -> fleet.total() > 0);
    }
}
