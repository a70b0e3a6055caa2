package org.slotwise.bench.size;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.instances.cluster.PriceList;
import org.slotwise.model.Amounts;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.DataSet;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Tier;

/** Jobs, and the servers that could be had for them. */
public final class Market {
    /** The most nodes of a type from a price list. */
    private static final int MOST_RENTED = 10_000;

    private final Scenario base;
    private final List<Offer> offers;

    /** The offers from this one on come from a price list. */
    private final int firstListed;

    private final List<String> notes;
    private final double[] prices;

    private Market(Scenario base, List<Offer> offers, int firstListed, List<String> notes) {
        this.base = base;
        this.offers = List.copyOf(offers);
        this.firstListed = firstListed;
        this.notes = List.copyOf(notes);
        prices = offers.stream()
                .mapToDouble(offer -> offer.price().doubleValue())
                .toArray();
    }

    /** The scenario's own server groups. */
    public static Market of(Scenario scenario) {
        return new Market(
                scenario,
                scenario.cluster().servers().stream().map(Offer::of).toList(),
                scenario.cluster().servers().size(),
                List.of());
    }

    /** The listed types, and those of the scenario's servers that have a price. */
    public static Market of(Scenario scenario, PriceList list) {
        Cluster cluster = scenario.cluster();
        List<Offer> own = cluster.servers().stream()
                .filter(group -> group.price() != null)
                .map(Offer::of)
                .toList();
        List<Offer> all = Stream.concat(
                        own.stream(),
                        list.types().stream()
                                .map(type -> Offer.of(type.toBuilder()
                                        .count(new Count.Range(0, MOST_RENTED))
                                        .build())))
                .toList();
        List<String> notes = new ArrayList<>(list.notes());
        List<String> replaced = cluster.servers().stream()
                .filter(group -> group.price() == null)
                .map(ServerGroup::name)
                .toList();
        if (!replaced.isEmpty()) {
            notes.add("Replaced, since they have no price: " + Names.list(replaced) + ".");
        }
        Network network = new Network(
                Math.min(cluster.network().rack(), list.network().rack()),
                Math.min(cluster.network().remote(), list.network().remote()));
        List<ServerGroup> samples =
                all.stream().map(offer -> offer.withCount(offer.least())).toList();
        Set<String> tiers = samples.stream()
                .flatMap(group -> group.storage().stream())
                .map(Tier::name)
                .collect(Collectors.toSet());
        List<DataSet> data = cluster.data().stream()
                .map(set -> new DataSet(
                        set.name(),
                        set.size(),
                        set.replication(),
                        tiers.contains(set.tier())
                                ? set.tier()
                                : list.types().get(0).storage().get(0).name()))
                .toList();
        List<Job> jobs = scenario.jobs().stream()
                .map(job -> job.withStages(stage -> stage.toBuilder()
                        .speeds(stage.speeds().entrySet().stream()
                                .filter(speed -> !replaced.contains(speed.getKey()))
                                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)))
                        .build()))
                .toList();
        return new Market(
                new Scenario(scenario.seed(), new Cluster(samples, network, data), jobs, scenario.scheduling()),
                all,
                own.size(),
                notes);
    }

    /** The same servers for a changed workload; only the other's jobs and data are taken. */
    public Market with(Scenario workload, String note) {
        return new Market(
                workload,
                offers,
                firstListed,
                note.isEmpty()
                        ? notes
                        : Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    /** The jobs, data and network. Its servers' counts mean nothing. */
    public Scenario workload() {
        return base;
    }

    public List<Offer> offers() {
        return offers;
    }

    /** What was assumed. */
    public List<String> notes() {
        return notes;
    }

    public Counts least() {
        return Counts.of(offers.stream().mapToInt(Offer::least));
    }

    /** With at least the servers that it must have. */
    public Counts atLeastOwned(Counts fleet) {
        return Counts.of(IntStream.range(0, offers.size())
                .map(offer -> Math.max(fleet.get(offer), offers.get(offer).least())));
    }

    /** For an hour. */
    public BigDecimal cost(Counts fleet) {
        return Amounts.plain(fleet.used()
                .mapToObj(offer -> offers.get(offer).price().multiply(BigDecimal.valueOf(fleet.get(offer))))
                .reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** Of the servers that are not owned. */
    public BigDecimal addedCost(Counts fleet) {
        return cost(Counts.of(
                IntStream.range(0, offers.size()).map(offer -> offers.get(offer).isOwned() ? 0 : fleet.get(offer))));
    }

    double price(int offer) {
        return prices[offer];
    }

    /** The most of that offer that the fleet could have for no more than the money, in place of those that it has; perhaps fewer than are allowed. */
    int affordable(Counts fleet, int offer, BigDecimal money) {
        BigDecimal left = money.subtract(cost(fleet.with(offer, 0)));
        long most = Math.min(
                offers.get(offer).most(), Limits.NODES - fleet.with(offer, 0).total());
        return left.signum() < 0
                ? -1
                : (int)
                        (prices[offer] == 0
                                ? most
                                : left.divide(offers.get(offer).price(), 0, RoundingMode.FLOOR)
                                        .min(BigDecimal.valueOf(most))
                                        .longValue());
    }

    /** By name; a listed type is left out if the fleet has none of it. */
    public Map<String, Integer> named(Counts fleet) {
        Map<String, Integer> named = new LinkedHashMap<>();
        shown(fleet).forEach(offer -> named.put(offers.get(offer).name(), fleet.get(offer)));
        return named;
    }

    public String describe(Counts fleet) {
        return fleet.used()
                .mapToObj(offer -> fleet.get(offer) + " " + offers.get(offer).name())
                .collect(Collectors.joining(" + "));
    }

    private IntStream shown(Counts fleet) {
        return IntStream.range(0, offers.size())
                .filter(offer -> offer < firstListed || fleet.get(offer) > 0 || (offer == 0 && fleet.total() == 0));
    }

    public Scenario scenario(Counts fleet) {
        return scenario(shown(fleet)
                .mapToObj(offer -> offers.get(offer).withCount(fleet.get(offer)))
                .toList());
    }

    Scenario scenario(List<ServerGroup> servers) {
        return new Scenario(base.seed(), base.cluster().withServers(servers), base.jobs(), base.scheduling());
    }

    /** With at least one node of every offer that can be had, each a group of its own number. */
    public Instance sample() {
        return new Instance(scenario(offers.stream()
                .map(offer -> offer.withCount(Math.min(offer.most(), Math.max(1, offer.least()))))
                .toList()));
    }
}
