package org.slotwise.bench.estimate;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Sheet;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;

/** Jabbari and others: for each type, the count and the start hour at which the whole workload costs least and ends by the last deadline. */
public final class PriceTimetable {
    private static final int HOURS = 24;
    private static final long HOUR = 3_600_000;

    private record Option(TypeProfile type, int nodes, int hour, double time, double cost) {}

    private PriceTimetable() {}

    /** A table with a column {@code hour}, from 0 to 23, and one of prices for each server type. */
    public static Map<String, List<BigDecimal>> read(Path file) {
        Map<String, SortedMap<Integer, BigDecimal>> prices = new TreeMap<>();
        Sheet.read(file, List.of(Set.of("hour")), row -> {
            int hour = Units.count(Fields.required(row.get("hour"), "hour").replaceFirst(":00.*", ""));
            row.forEach((type, price) -> {
                if (!type.equals("hour")
                        && !Sheet.isForRemarks(type)
                        && prices.computeIfAbsent(type, key -> new TreeMap<>())
                                        .put(
                                                hour,
                                                Limits.nonNegative(
                                                        InputException.within(type, () -> Units.decimal(price)), type))
                                != null) {
                    throw new InputException("hour " + hour + " is there twice; keep one");
                }
            });
        });
        Map<String, List<BigDecimal>> hourly = new TreeMap<>();
        prices.forEach((type, byHour) -> {
            if (byHour.size() != HOURS || byHour.lastKey() != HOURS - 1) {
                throw new InputException(
                                "column " + Names.quote(type) + " needs a price for each hour from 0 to 23; add them")
                        .at(file);
            }
            hourly.put(type, List.copyOf(byHour.values()));
        });
        return hourly;
    }

    private static String column(String type) {
        return type.toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** A type without a column has its own price all day. */
    private static double cost(Study study, TypeProfile type, int hour, double time) {
        List<BigDecimal> prices = study.hourly()
                .getOrDefault(
                        column(type.offer().name()),
                        Collections.nCopies(HOURS, type.offer().price()));
        double hours = time / HOUR;
        return IntStream.range(0, HOURS)
                .mapToDouble(i -> prices.get((hour + i) % HOURS).doubleValue()
                        * (Math.floor(hours / HOURS) + Math.max(0, Math.min(1, hours % HOURS - i))))
                .sum();
    }

    static Estimator.Estimates estimate(Study study) {
        if (study.hourly().isEmpty()) {
            throw new InputException(
                    "price-timetable needs prices by the hour; give --hourly, a table with a column hour and one for each server type");
        }
        Names known = new Names(
                "server type",
                study.market().offers().stream()
                        .map(offer -> column(offer.name()))
                        .toList());
        study.hourly().keySet().forEach(known::require);
        List<Option> best = study.types().stream()
                .flatMap(type ->
                        IntStream.iterate(1, nodes -> nodes <= type.offer().most(), nodes -> nodes + 1 + nodes / 16)
                                .boxed()
                                .flatMap(nodes -> {
                                    double time = type.makespan(nodes);
                                    return IntStream.range(0, HOURS)
                                            .filter(hour -> hour * HOUR + time <= study.window())
                                            .mapToObj(hour -> new Option(
                                                    type, nodes, hour, time, nodes * cost(study, type, hour, time)));
                                })
                                .min(Comparator.comparing(option -> Study.money(option.cost())))
                                .stream())
                .sorted(Comparator.comparingDouble(Option::cost))
                .toList();
        return study.beside(best.stream()
                .map(option -> new Study.Purchase(
                        option.type().type(),
                        option.nodes(),
                        new Entries()
                                .put("start hour", option.hour())
                                .put("cost", Study.money(option.cost()))
                                .put("estimated", Study.seconds(option.time()))))
                .toList());
    }
}
