package org.slotwise.instances.cluster;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Sheet;
import org.slotwise.instances.text.Table;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Network;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/**
 * Server types from a price list, with what the list does not say taken from a rental profile.
 *
 * @param notes what was assumed and left out
 */
public record PriceList(List<ServerGroup> types, Network network, List<String> notes) {
    public static final String USUAL_RENTAL = "cloud";

    private static final List<String> NAME = List.of("api name", "instance type", "type", "server", "name");
    private static final List<String> CORES = List.of("vcpus", "vcpu", "cores");
    private static final List<String> MEMORY = List.of("instance memory", "memory", "ram");
    private static final List<String> PRICE = List.of("on demand", "linux on demand cost", "price", "cost");
    private static final List<String> STORAGE = List.of("instance storage", "storage", "disk");
    private static final Pattern AMOUNT = Pattern.compile("\\D{0,4}?(\\d[\\d.,]*)\\s*(.*)", Pattern.DOTALL);
    private static final BigDecimal HOURS_A_MONTH = BigDecimal.valueOf(730);

    /** What a profile assumes of a rented server. Rates are for one task. */
    static final class Rental {
        private Network network = Network.FREE;
        private final Map<String, Long> amounts = new HashMap<>();
        private @Nullable BigDecimal volumePrice;

        static Rental read(Cursor cursor) {
            Fields<Rental> fields = new Fields<Rental>()
                    .on("network", (rental, in) -> rental.network = ClusterFields.network(in))
                    .on(
                            "volume-price",
                            (rental, in) -> rental.volumePrice = Limits.nonNegative(Units.decimal(in.text()), "it"));
            Map<String, ToLongFunction<String>> keys = new TreeMap<>(Map.of(
                    "reserved-cores",
                    Units::millicores,
                    "reserved-memory",
                    Units::size,
                    "volume-per-core",
                    Units::size,
                    "hdd",
                    Units::rate,
                    "ssd",
                    Units::rate,
                    "nvme",
                    Units::rate,
                    "volume",
                    Units::rate));
            keys.forEach((key, parser) ->
                    fields.on(key, (rental, in) -> rental.amounts.put(key, parser.applyAsLong(in.text()))));
            Rental rental = fields.read(cursor, new Rental());
            keys.keySet().forEach(rental::get);
            Fields.required(rental.volumePrice, "volume-price");
            Fields.required(rental.network.equals(Network.FREE) ? null : rental.network, "network");
            return rental;
        }

        private long get(String key) {
            return Fields.required(amounts.get(key), key);
        }

        private String describe(String name) {
            return "Assumed, from the profile " + name + ": every vCPU is a core of speed 1; the system keeps "
                    + Amounts.cores(get("reserved-cores")) + " and " + Amounts.size(get("reserved-memory"))
                    + "; a task gets " + Amounts.rate(network.rack()) + " of network, and " + Amounts.rate(get("hdd"))
                    + " of a local HDD, " + Amounts.rate(get("ssd")) + " of an SSD or " + Amounts.rate(get("nvme"))
                    + " of NVMe; a type without disks rents " + Amounts.size(get("volume-per-core")) + " a core at "
                    + volumePrice + " a GB and month, with " + Amounts.rate(get("volume")) + " a task.";
        }
    }

    /** Each type has one tier, of the given name. */
    public static PriceList read(Path file, String tier, String rentalName, Profiles profiles) {
        Rental rental = profiles.read(Profiles.Kind.RENTAL, rentalName, (in, others) -> Rental.read(in));
        List<ServerGroup> types = new ArrayList<>();
        Map<String, Integer> leftOut = new TreeMap<>();
        Sheet.read(file, Stream.of(NAME, CORES, MEMORY, PRICE).map(Set::copyOf).toList(), row -> {
            String name = Fields.required(cell(row, NAME).orElse(null), "name");
            Optional<BigDecimal> price = cell(row, PRICE).flatMap(PriceList::hourly);
            String cores = Fields.required(cell(row, CORES).orElse(null), "cores");
            long millicores = Units.millicores(number(cores).toPlainString());
            long memory = Units.size(
                    Fields.required(cell(row, MEMORY).orElse(null), "memory").replaceAll("(?<=\\d),(?=\\d{3}\\b)", ""));
            String fault = price.isEmpty()
                    ? "unpriced"
                    : cores.toLowerCase(Locale.ROOT).contains("burst") || name.matches("(?i)t\\d[a-z]?\\..*")
                            ? "burstable"
                            : millicores <= rental.get("reserved-cores") || memory <= rental.get("reserved-memory")
                                    ? "too small for the system"
                                    : null;
            if (fault != null) {
                leftOut.merge(fault, 1, Integer::sum);
                return;
            }
            ServerGroup.Builder type = ServerGroup.builder()
                    .name(name)
                    .millicores(millicores)
                    .memory(memory)
                    .reservedMillicores(rental.get("reserved-cores"))
                    .reservedMemory(rental.get("reserved-memory"));
            types.add(withStorage(
                    type, millicores, price.orElseThrow(), cell(row, STORAGE).orElse(""), tier, rental));
        });
        if (types.isEmpty()) {
            throw new InputException("it has no type with a price that is not burstable; add one").at(file);
        }
        InputException.within(
                file,
                () -> new Names("type", types.stream().map(ServerGroup::name).toList()));
        return new PriceList(
                types,
                rental.network,
                List.of(
                        "The price list gives " + Amounts.count(types.size(), "type")
                                + leftOut.entrySet().stream()
                                        .map(count -> count.getValue() + " " + count.getKey())
                                        .collect(
                                                Collectors.joining(", ", leftOut.isEmpty() ? "" : "; left out: ", ".")),
                        rental.describe(rentalName)));
    }

    private static ServerGroup withStorage(
            ServerGroup.Builder type, long millicores, BigDecimal price, String storage, String tier, Rental rental) {
        Matcher local = Pattern.compile("(?is)(?:(\\d+)\\s*[x×*]\\s*)?(\\d[\\d.,]*)\\s*([gt]i?b)(.*)")
                .matcher(storage);
        if (local.matches() && number(local.group(2)).signum() > 0) {
            String medium = local.group(4).toLowerCase(Locale.ROOT);
            long rate = rental.get(
                    medium.contains("hdd")
                            ? "hdd"
                            : medium.contains("nvme") ? "nvme" : medium.contains("ssd") ? "ssd" : "hdd");
            long capacity = Exact.multiply(
                    Units.size(number(local.group(2)).toPlainString() + local.group(3)),
                    Units.count(Objects.requireNonNullElse(local.group(1), "1")));
            return type.price(price)
                    .storage(List.of(new Tier(tier, capacity, rate, rate)))
                    .build();
        }
        long capacity =
                Exact.multiply(rental.get("volume-per-core"), Exact.ceilDiv(millicores, Stage.DEFAULT_MILLICORES));
        BigDecimal rent = requireNonNull(rental.volumePrice)
                .multiply(BigDecimal.valueOf(capacity, 9))
                .divide(HOURS_A_MONTH, 6, RoundingMode.UP);
        return type.price(Amounts.plain(price.add(rent)))
                .storage(List.of(new Tier(tier, capacity, rental.get("volume"), rental.get("volume"))))
                .build();
    }

    private static Optional<String> cell(Map<String, String> row, List<String> columns) {
        return columns.stream()
                .flatMap(column -> Stream.ofNullable(row.get(column)))
                .findFirst();
    }

    private static BigDecimal number(String cell) {
        Matcher amount = AMOUNT.matcher(cell);
        String digits = amount.matches() ? amount.group(1) : cell;
        return Units.decimal(
                digits.matches("[1-9]\\d{0,2}(,\\d{3})+\\.\\d+") ? digits.replace(",", "") : Table.withPoint(digits));
    }

    /** A price of 0 stands for none. */
    private static Optional<BigDecimal> hourly(String cell) {
        Matcher amount = AMOUNT.matcher(cell);
        if (!amount.matches()) {
            return Optional.empty();
        }
        String period = amount.group(2).toLowerCase(Locale.ROOT);
        long hours = period.contains("mo")
                ? HOURS_A_MONTH.longValue()
                : period.matches(".*(annual|year).*")
                        ? 8760
                        : period.contains("week") ? 168 : period.matches(".*(daily|day).*") ? 24 : 1;
        if (cell.matches("\\D*-\\D*\\d.*") || period.matches(".*(second|minute).*")) {
            throw new InputException(Names.quote(cell) + " is no price for an hour or longer; give one of 0 or more");
        }
        return Optional.of(number(cell).divide(BigDecimal.valueOf(hours), 6, RoundingMode.UP))
                .filter(price -> price.signum() > 0)
                .map(Amounts::plain);
    }
}
