package org.slotwise.instances.cluster;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.cluster.scenario.Setting;

/** A scenario's {@code scheduler}, read and written. */
public final class SchedulingFields {
    private static final Names POLICIES = new Names(
            "policy",
            Arrays.stream(JobQueue.Policy.values()).map(JobQueue.Policy::key).toList());

    private static final Fields<JobQueue.Builder> QUEUE = new Fields<JobQueue.Builder>()
            .on("name", (queue, in) -> queue.name = in.name())
            .on("weight", (queue, in) -> queue.weight = Units.decimal(in.text()))
            .on("min", (queue, in) -> queue.min = amount(in))
            .on("max", (queue, in) -> queue.max = amount(in))
            .on("policy", (queue, in) -> queue.policy = policy(in.name()))
            .on("jobs", (queue, in) -> queue.jobs = Units.count(in.text()))
            .on("user-share", (queue, in) -> queue.userShare = Units.fraction(in.text()))
            .on("user-factor", (queue, in) -> queue.userFactor = Limits.nonNegative(Units.decimal(in.text()), "it"))
            .on("min-timeout", (queue, in) -> queue.minTimeout = Units.time(in.text()))
            .on("fair-timeout", (queue, in) -> queue.fairTimeout = Units.time(in.text()))
            .on("queues", (queue, in) -> queue.queues = queues(in));

    private @Nullable String name;
    private @Nullable String defaultQueue;
    private final Map<Scheduling.Role, String> parts = new TreeMap<>();
    private final Map<Setting, BigDecimal> settings = new TreeMap<>();
    private List<JobQueue> queues = List.of();

    private SchedulingFields() {}

    /** Its keys, or just its name. */
    public static Scheduling read(Cursor cursor) {
        Fields<SchedulingFields> fields = new Fields<SchedulingFields>()
                .on("name", (draft, in) -> draft.name = in.name())
                .on("queues", (draft, in) -> draft.queues = queues(in))
                .on("default-queue", (draft, in) -> draft.defaultQueue = in.name());
        for (Scheduling.Role role : Scheduling.Role.values()) {
            fields.on(role.key(), (draft, in) -> draft.parts.put(role, in.name()));
        }
        for (Setting setting : Setting.values()) {
            fields.on(setting.key(), (draft, in) -> draft.settings.put(setting, setting(in)));
        }
        SchedulingFields draft = new SchedulingFields();
        if (cursor.isMap()) {
            fields.read(cursor, draft);
        } else {
            draft.name = cursor.name();
        }
        return new Scheduling(draft.name, draft.parts, draft.settings, draft.queues, draft.defaultQueue);
    }

    private static BigDecimal setting(Cursor in) {
        String text = in.text().strip();
        if (text.matches("(?i)true|false|yes|no")) {
            return in.flag() ? BigDecimal.ONE : BigDecimal.ZERO;
        }
        return text.matches(".*[a-zA-Z]") ? Amounts.thousandths(Units.time(text)) : Units.fraction(text);
    }

    static JobQueue.Policy policy(String name) {
        return JobQueue.Policy.valueOf(
                POLICIES.get(POLICIES.require(name.toLowerCase(Locale.ROOT))).toUpperCase(Locale.ROOT));
    }

    private static List<JobQueue> queues(Cursor cursor) {
        return cursor.list(in -> QUEUE.read(in, new JobQueue.Builder()).build());
    }

    private static JobQueue.Amount amount(Cursor cursor) {
        if (!cursor.isMap()) {
            return JobQueue.Amount.share(portion(cursor.text(), text -> {
                        throw new InputException(Names.quote(text)
                                + " is no share of the cluster; write it like 40%, or like {cores: 8, memory: 32GiB}");
                    })
                    .value());
        }
        Map<String, JobQueue.Portion> portions = Fields.ofValues(text -> portion(text, Units::millicores), "cores")
                .on("memory", (both, in) -> both.put("memory", portion(in.text(), Units::size)))
                .read(cursor, new HashMap<>());
        return new JobQueue.Amount(portions.get("cores"), portions.get("memory"));
    }

    static JobQueue.Portion portion(String text, ToLongFunction<String> absolute) {
        return text.strip().endsWith("%")
                ? new JobQueue.Portion(Units.fraction(text), true)
                : new JobQueue.Portion(BigDecimal.valueOf(absolute.applyAsLong(text)), false);
    }

    static Entries write(Scheduling scheduling) {
        Entries entries = new Entries().putAny("name", scheduling.name());
        scheduling.parts().forEach((role, lender) -> entries.put(role.key(), lender));
        scheduling.settings().forEach((setting, value) -> entries.put(setting.key(), value));
        return entries.putAny("default-queue", scheduling.defaultQueue()).putAny("queues", write(scheduling.queues()));
    }

    private static List<Entries> write(List<JobQueue> queues) {
        return queues.stream()
                .map(queue -> new Entries()
                        .put("name", queue.name())
                        .put("weight", queue.weight())
                        .putAny("min", write(queue.min()))
                        .putAny("max", write(queue.max()))
                        .putAny(
                                "policy",
                                queue.policy() == null ? null : queue.policy().key())
                        .putIf(queue.jobs() < Integer.MAX_VALUE, "jobs", queue.jobs())
                        .putIf(queue.userShare().compareTo(BigDecimal.ONE) != 0, "user-share", queue.userShare())
                        .putIf(queue.userFactor().compareTo(BigDecimal.ONE) != 0, "user-factor", queue.userFactor())
                        .putIf(queue.minTimeout() != Limits.NONE, "min-timeout", Amounts.time(queue.minTimeout()))
                        .putIf(queue.fairTimeout() != Limits.NONE, "fair-timeout", Amounts.time(queue.fairTimeout()))
                        .putAny("queues", write(queue.queues())))
                .toList();
    }

    private static Entries write(JobQueue.Amount amount) {
        return new Entries()
                .putAny("cores", write(amount.cores(), Amounts::thousandths))
                .putAny("memory", write(amount.memory(), Amounts::size));
    }

    private static @Nullable Object write(JobQueue.@Nullable Portion portion, LongFunction<Object> absolute) {
        return portion == null
                ? null
                : portion.relative()
                        ? Amounts.plain(portion.value().movePointRight(2)).toPlainString() + "%"
                        : absolute.apply(portion.value().longValue());
    }
}
