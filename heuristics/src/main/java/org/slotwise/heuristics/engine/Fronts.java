package org.slotwise.heuristics.engine;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import org.slotwise.model.Buckets;

/** Pareto fronts of two figures that are both to be small. */
public final class Fronts {
    private Fronts() {}

    /** The front stays sorted by the first figure. When it has more than {@code most}, the point with the nearest neighbours goes. */
    public static <P> void admit(
            P point, List<P> front, ToDoubleFunction<P> first, ToDoubleFunction<P> second, int most) {
        BiPredicate<P, P> covers = (one, other) -> first.applyAsDouble(one) <= first.applyAsDouble(other)
                && second.applyAsDouble(one) <= second.applyAsDouble(other);
        if (front.stream().anyMatch(held -> covers.test(held, point))) {
            return;
        }
        front.removeIf(held -> covers.test(point, held));
        front.add(point);
        front.sort(Comparator.comparingDouble(first));
        if (front.size() > Math.max(2, most)) {
            front.remove(1
                    + Buckets.least(
                            1,
                            front.size() - 2,
                            i -> (first.applyAsDouble(front.get(i + 2)) - first.applyAsDouble(front.get(i)))
                                    * (second.applyAsDouble(front.get(i)) - second.applyAsDouble(front.get(i + 2))))[
                            0]);
        }
    }
}
