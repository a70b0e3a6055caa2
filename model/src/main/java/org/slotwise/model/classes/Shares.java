package org.slotwise.model.classes;

import java.util.List;

/**
 * The share of each server's time that each class gets.
 *
 * @param shares by class, then by server
 * @param classPrices the LP's dual, if the solver gives it: what the factor would gain from one more job's worth of
 *     service for each class, in a unit of time. Otherwise empty.
 */
public record Shares(List<List<Double>> shares, List<Double> classPrices) {
    public Shares {
        shares = shares.stream().map(List::copyOf).toList();
        classPrices = List.copyOf(classPrices);
    }

    public double of(int jobClass, int server) {
        return shares.get(jobClass).get(server);
    }
}
