package org.slotwise.model.cluster.scenario;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/**
 * Servers that are alike.
 *
 * @param racks dealt to the nodes in turn; if empty, the rack shared by all such groups
 * @param memory may be {@link Limits#NONE}
 * @param slots the most running tasks of a kind on one node
 * @param price of one node for an hour
 * @param storage the first tier is the default
 */
public record ServerGroup(
        String name,
        Count count,
        List<String> racks,
        long millicores,
        long memory,
        long reservedMillicores,
        long reservedMemory,
        Speed speed,
        Map<String, Integer> slots,
        List<String> labels,
        @Nullable BigDecimal price,
        @Nullable Power power,
        List<Tier> storage) {
    public ServerGroup {
        racks = List.copyOf(racks);
        slots = Words.foldKeys(slots);
        labels = Words.fold(labels);
        storage = List.copyOf(storage);
        Limits.positive(millicores, "cores");
        Limits.nonNegative(memory, "memory");
        slots.forEach((kind, limit) -> Limits.nonNegative(limit, "the number of " + kind + " slots"));
        if (price != null) {
            Limits.nonNegative(price, "price");
        }
        if (Limits.nonNegative(reservedMillicores, "reserved cores") > millicores) {
            throw new InputException("it reserves " + Amounts.thousandths(reservedMillicores) + " of its "
                    + Amounts.cores(millicores) + "; reserve fewer");
        }
        if (Limits.nonNegative(reservedMemory, "reserved memory") > memory) {
            throw new InputException("it reserves " + Amounts.size(reservedMemory) + " of its " + Amounts.size(memory)
                    + " of memory; reserve less");
        }
    }

    public Builder toBuilder() {
        Builder copy = new Builder();
        copy.name = name;
        copy.count = count;
        copy.racks = racks;
        copy.millicores = millicores;
        copy.memory = memory;
        copy.reservedMillicores = reservedMillicores;
        copy.reservedMemory = reservedMemory;
        copy.speed = speed;
        copy.slots = slots;
        copy.labels = labels;
        copy.price = price;
        copy.power = power;
        copy.storage = storage;
        return copy;
    }

    public static Builder builder() {
        return new Builder();
    }

    public long usableMillicores() {
        return millicores - reservedMillicores;
    }

    public long usableMemory() {
        return memory == Limits.NONE ? Limits.NONE : memory - reservedMemory;
    }

    /** Starts from one node of speed 1 with unlimited memory and no storage. */
    public static final class Builder {
        private @Nullable String name;
        private Count count = new Count.Single();
        private List<String> racks = List.of();
        private @Nullable Long millicores;
        private long memory = Limits.NONE;
        private long reservedMillicores;
        private long reservedMemory;
        private Speed speed = Speed.ONE;
        private Map<String, Integer> slots = Map.of();
        private List<String> labels = List.of();
        private @Nullable BigDecimal price;
        private @Nullable Power power;
        private List<Tier> storage = List.of();

        private Builder() {}

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder count(Count value) {
            count = value;
            return this;
        }

        public Builder racks(List<String> value) {
            racks = value;
            return this;
        }

        public Builder millicores(long value) {
            millicores = value;
            return this;
        }

        public Builder memory(long value) {
            memory = value;
            return this;
        }

        public Builder reservedMillicores(long value) {
            reservedMillicores = value;
            return this;
        }

        public Builder reservedMemory(long value) {
            reservedMemory = value;
            return this;
        }

        public Builder speed(Speed value) {
            speed = value;
            return this;
        }

        public Builder slots(Map<String, Integer> value) {
            slots = value;
            return this;
        }

        public Builder labels(List<String> value) {
            labels = value;
            return this;
        }

        public Builder price(BigDecimal value) {
            price = value;
            return this;
        }

        public Builder power(Power value) {
            power = value;
            return this;
        }

        public Builder storage(List<Tier> value) {
            storage = value;
            return this;
        }

        public ServerGroup build() {
            if (name == null || millicores == null) {
                throw new InputException("a server needs '" + (name == null ? "name" : "cores") + "'; add it");
            }
            return new ServerGroup(
                    name,
                    count,
                    racks,
                    millicores,
                    memory,
                    reservedMillicores,
                    reservedMemory,
                    speed,
                    slots,
                    labels,
                    price,
                    power,
                    storage);
        }
    }
}
