package org.slotwise.instances.cluster;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Power;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/** A server group's keys, kept until all are read: a profile may come after the keys that override it, and rates depend on cores. */
final class ServerDraft {
    /** A tier from its own keys and, under them, a profile's rates for the whole device. */
    private record TierDraft(String name, Map<String, Long> own, Map<String, Long> device) {
        Tier on(long millicores) {
            long tasks = Math.max(1, millicores / Stage.DEFAULT_MILLICORES);
            ToLongFunction<String> rate = key -> Fields.required(
                    own.containsKey(key) || !device.containsKey(key)
                            ? own.get(key)
                            : Long.valueOf(Math.max(1, device.getOrDefault(key, 0L) / tasks)),
                    key);
            return new Tier(
                    name,
                    own.getOrDefault("capacity", device.getOrDefault("capacity", Limits.NONE)),
                    rate.applyAsLong("read"),
                    rate.applyAsLong("write"));
        }
    }

    private static final Fields<Map<String, Integer>> RANGE = Fields.ofValues(Units::count, "min", "max");
    private static final Fields<Map<String, BigDecimal>> POWER = Fields.ofValues(Units::decimal, "idle", "busy");
    private static final Fields<Map<String, Long>> RESERVED = Fields.<Long>ofValues(Units::millicores, "cores")
            .on("memory", (reserved, in) -> reserved.put("memory", Units.size(in.text())));

    private final Profiles profiles;
    private final List<Consumer<ServerGroup.Builder>> edits = new ArrayList<>();
    private @Nullable List<TierDraft> tiers;
    private boolean hasPrice;

    private ServerDraft(Profiles profiles) {
        this.profiles = profiles;
    }

    static ServerDraft read(Cursor cursor, Profiles profiles) {
        ServerDraft draft = new ServerDraft(profiles);
        return draft.fields().read(cursor, draft);
    }

    private Fields<ServerDraft> fields() {
        return new Fields<ServerDraft>()
                .on("name", edit(Cursor::name, ServerGroup.Builder::name))
                .on("profile", (draft, in) -> inherit(in.name()))
                .on("count", edit(ServerDraft::count, ServerGroup.Builder::count))
                .on("racks", edit(in -> in.list(Cursor::name), ServerGroup.Builder::racks))
                .on("cores", edit(in -> Units.millicores(in.text()), ServerGroup.Builder::millicores))
                .on("memory", edit(in -> Units.size(in.text()), ServerGroup.Builder::memory))
                .on(
                        "reserved",
                        edit(
                                in -> RESERVED.read(in, new HashMap<>()),
                                (server, kept) -> server.reservedMillicores(kept.getOrDefault("cores", 0L))
                                        .reservedMemory(kept.getOrDefault("memory", 0L))))
                .on("speed", edit(ClusterFields::speed, ServerGroup.Builder::speed))
                .on("slots", edit(in -> in.map((kind, limit) -> Units.count(limit.text())), ServerGroup.Builder::slots))
                .on("labels", edit(in -> in.list(Cursor::name), ServerGroup.Builder::labels))
                .on("price", edit(in -> priced(Units.decimal(in.text())), ServerGroup.Builder::price))
                .on("purchase", edit(in -> priced(hourlyPrice(in)), ServerGroup.Builder::price))
                .on("power", edit(ServerDraft::power, ServerGroup.Builder::power))
                .on(
                        "storage",
                        (draft, in) -> tiers = List.copyOf(in.map(this::tier).values()));
    }

    private static <V> BiConsumer<ServerDraft, Cursor> edit(
            Function<Cursor, V> reader, BiConsumer<ServerGroup.Builder, V> setter) {
        return (draft, in) -> {
            V value = reader.apply(in);
            draft.edits.add(server -> setter.accept(server, value));
        };
    }

    private BigDecimal priced(BigDecimal price) {
        if (hasPrice) {
            throw new InputException("it has both 'price' and 'purchase'; keep one");
        }
        hasPrice = true;
        return price;
    }

    private void inherit(String profile) {
        ServerDraft base = profiles.read(Profiles.Kind.SERVER, profile, ServerDraft::read);
        edits.addAll(0, base.edits);
        edits.add(0, server -> server.name(profile));
        tiers = tiers == null ? base.tiers : tiers;
    }

    ServerGroup build() {
        ServerGroup.Builder server = ServerGroup.builder();
        edits.forEach(edit -> edit.accept(server));
        long millicores = server.build().usableMillicores();
        return tiers == null
                ? server.build()
                : server.storage(tiers.stream()
                                .map(tier -> InputException.within(
                                        "tier " + Names.quote(tier.name()), () -> tier.on(millicores)))
                                .toList())
                        .build();
    }

    static Fields<Map<String, Long>> tierFields() {
        return Fields.<Long>ofValues(Units::rate, "read", "write")
                .on("capacity", (tier, in) -> tier.put("capacity", Units.size(in.text())));
    }

    private TierDraft tier(String name, Cursor cursor) {
        Map<String, Long> device = new HashMap<>();
        Map<String, Long> own = tierFields()
                .on(
                        "profile",
                        (tier, in) -> profiles.read(
                                Profiles.Kind.TIER,
                                in.name(),
                                (keys, others) -> tierFields().read(keys, device)))
                .read(cursor, new HashMap<>());
        return new TierDraft(name, own, device);
    }

    private static Count count(Cursor in) {
        if (!in.isMap()) {
            return new Count.Fixed(Limits.nodes(Units.whole(in.text())));
        }
        Map<String, Integer> range = RANGE.read(in, new HashMap<>());
        return new Count.Range(range.getOrDefault("min", 0), Fields.required(range.get("max"), "max"));
    }

    private static BigDecimal hourlyPrice(Cursor cursor) {
        Map<String, BigDecimal> keys = Fields.ofValues(Units::decimal, "price")
                .on(
                        "life",
                        (both, in) -> both.put(
                                "life", BigDecimal.valueOf(Limits.positive(Units.time(in.text()), "the life"))))
                .read(cursor, new HashMap<>());
        return Amounts.plain(Fields.required(keys.get("price"), "price")
                .multiply(BigDecimal.valueOf(3_600_000))
                .divide(Fields.required(keys.get("life"), "life"), 6, RoundingMode.UP));
    }

    private static Power power(Cursor in) {
        Map<String, BigDecimal> watts = POWER.read(in, new HashMap<>());
        return new Power(Fields.required(watts.get("idle"), "idle"), Fields.required(watts.get("busy"), "busy"));
    }
}
