package org.slotwise.instances.formal;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.FormatVersion;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Labels;
import org.slotwise.model.Names;
import org.slotwise.model.Vectors;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.JobClass;
import org.slotwise.model.classes.JobClasses;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;

/** The formal problems that are lists of things, in YAML and JSON. */
public final class NativeForms {
    private NativeForms() {}

    static Fields<Boolean> document() {
        return new Fields<Boolean>()
                .on("format", (none, in) -> FormatVersion.require(in))
                .on("problem", (none, in) -> in.skip());
    }

    static void read(Cursor cursor, Fields<Boolean> fields, Map<String, Things> lists) {
        new TreeMap<>(lists).forEach((key, things) -> fields.on(key, (none, in) -> things.read(in)));
        fields.read(cursor, true);
    }

    public static MatchingProblem matching(Cursor cursor) {
        Things rows = new Things("row", "costs");
        Things columns = new Things("column", "", "capacity");
        read(cursor, document(), Map.of("rows", rows, "columns", columns));
        if (rows.count() == 0) {
            throw new InputException("it has no 'rows'; list them, each with its costs");
        }
        Names names = columns.count() > 0 ? columns.names() : rows.vectors.names("column");
        Keyed.Sparse costs = rows.vectors.sparse(names, rows.labels());
        int[] capacities = columns.count() > 0 ? columns.counts("capacity", 1) : MatchingProblem.single(names.size());
        return MatchingProblem.sparse(
                costs.first(), costs.indices(), costs.numbers(), capacities, rows.labels(), names.labels());
    }

    public static KnapsackProblem knapsack(Cursor cursor) {
        Things items = new Things("item", "size", "profit");
        Keyed capacity = new Keyed();
        read(cursor, document().on("capacity", (none, in) -> capacity.read(in)), Map.of("items", items));
        if (capacity.count() == 0) {
            throw new InputException("'capacity' is missing; add it");
        }
        Names dimensions = capacity.names("dimension");
        Labels knapsack = new Labels("", List.of("the capacity"));
        return new KnapsackProblem(
                items.scaled("profit", null),
                new Vectors(items.vectors.dense(dimensions, items.labels(), false), dimensions.size(), items.labels()),
                new Vectors(capacity.dense(dimensions, knapsack, true), dimensions.size(), knapsack),
                dimensions.labels());
    }

    public static PackingProblem packing(Cursor cursor) {
        Things items = new Things("item", "size", "count");
        Things bins = new Things("type", "capacity", "cost", "supply");
        read(cursor, document(), Map.of("items", items, "bins", bins));
        if (bins.count() == 0) {
            throw new InputException("it has no 'bins'; list the types of bin, each with its capacity");
        }
        Names dimensions = bins.vectors.names("dimension");
        Vectors kinds =
                new Vectors(items.vectors.dense(dimensions, items.labels(), false), dimensions.size(), items.labels());
        return new PackingProblem(
                kinds.repeated(items.counts("count", 1)),
                new Vectors(bins.vectors.dense(dimensions, bins.labels(), true), dimensions.size(), bins.labels()),
                bins.scaled("cost", bins.count() == 1 ? BigDecimal.ONE : null),
                bins.counts("supply", PackingProblem.UNLIMITED),
                dimensions.labels());
    }

    public static ClassesProblem classes(Cursor cursor) {
        Things servers = new Things("server", "", "count");
        Things classes = new Things("class", "rates", "arrival");
        Map<String, Long> options = new HashMap<>();
        Fields<Boolean> fields = document()
                .on("clusters", (none, in) -> options.put("clusters", (long) Units.count(in.text())))
                .on("seed", (none, in) -> options.put("seed", Units.whole(in.text())));
        classes.vectors.keepReals();
        read(cursor, fields, Map.of("servers", servers, "classes", classes));
        Names names = servers.count() > 0 ? servers.names() : classes.vectors.names("server");
        int[] counts = servers.count() > 0 ? servers.counts("count", 1) : MatchingProblem.single(names.size());
        double[] rates = classes.vectors.reals(names, classes.labels());
        List<BigDecimal> arrivals = classes.values("arrival", null);
        Labels labels = classes.labels();
        List<JobClass> profiles = IntStream.range(0, classes.count())
                .mapToObj(c -> new JobClass(
                        labels.of(c),
                        arrivals.get(c).doubleValue(),
                        Arrays.stream(rates, c * names.size(), (c + 1) * names.size())
                                .boxed()
                                .toList()))
                .toList();
        Long clusters = options.get("clusters");
        return new ClassesProblem(
                clusters == null || profiles.isEmpty()
                        ? profiles
                        : JobClasses.cluster(profiles, clusters.intValue(), options.getOrDefault("seed", 1L)),
                IntStream.range(0, counts.length)
                        .mapToObj(s -> new ClassesProblem.Server(names.get(s), counts[s]))
                        .toList());
    }

    public static FlowShopProblem flowShop(Cursor cursor) {
        Things jobs = new Things("job", "times");
        Things stages = new Things("stage", "");
        read(cursor, document(), Map.of("jobs", jobs, "stages", stages));
        Names names = stages.count() > 0 ? stages.names() : jobs.vectors.names("stage");
        return new FlowShopProblem(jobs.vectors.dense(names, jobs.labels(), false), names.size(), jobs.labels());
    }
}
