package org.slotwise.instances.generators;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Scenario;

/**
 * What a family is asked for.
 *
 * @param knobs by name, as typed
 * @param cluster for a family of scenarios, the cluster in place of its own
 * @param source the scenario that {@code fitted} imitates
 */
public record Order(
        long seed,
        Map<String, String> knobs,
        @Nullable Cluster cluster,
        @Nullable Scenario source) {
    public static Order of(long seed, Map<String, String> knobs) {
        return new Order(seed, knobs, null, null);
    }

    public Order withSeed(long other) {
        return new Order(other, knobs, cluster, source);
    }

    String word(String knob) {
        return requireNonNull(knobs.get(knob));
    }

    double real(String knob) {
        return Double.parseDouble(word(knob));
    }

    int whole(String knob) {
        return Integer.parseInt(word(knob));
    }

    int tasks() {
        return whole("tasks");
    }
}
