package org.slotwise.model.classes;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.ml.clustering.Clusterable;
import org.apache.commons.math3.ml.clustering.KMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.clustering.MultiKMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.distance.EuclideanDistance;
import org.apache.commons.math3.random.Well19937c;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;

/** Groups job profiles into classes by k-means on the logarithms of their rates, so that ratios count and units do not. */
public final class JobClasses {
    private static final int ITERATIONS = 100;
    private static final int TRIALS = 8;

    /** Many points make the first trial as good as any. */
    private static final int POINTS_TRIED = 20_000;

    /** Further from every logarithm than they are from each other. */
    private static final double CANNOT_RUN = -1000;

    private JobClasses() {}

    @SuppressWarnings("ArrayRecordComponent") // The library wants the array, and asks for it in its inner loop.
    private record Point(int index, double[] logarithms) implements Clusterable {
        @Override
        public double[] getPoint() {
            return logarithms;
        }
    }

    /** At most so many classes, in the order of their first profiles, each named after its members. */
    public static List<JobClass> cluster(List<JobClass> profiles, int count, long seed) {
        return members(profiles, count, seed).stream()
                .map(members -> merge(members.stream().map(profiles::get).toList()))
                .toList();
    }

    /** The same classes, as the indices of their profiles. */
    public static List<List<Integer>> members(List<JobClass> profiles, int count, long seed) {
        Limits.positive(count, "the number of classes");
        if (profiles.stream().map(profile -> profile.rates().size()).distinct().count() != 1) {
            throw new InputException("every profile needs one rate for each server");
        }
        List<Point> points = IntStream.range(0, profiles.size())
                .mapToObj(i -> new Point(
                        i,
                        profiles.get(i).rates().stream()
                                .mapToDouble(rate -> rate == 0 ? CANNOT_RUN : StrictMath.log(rate))
                                .toArray()))
                .toList();
        int distinct = (int) points.stream()
                .map(point -> DoubleArrayList.wrap(point.logarithms()))
                .distinct()
                .limit(count)
                .count();
        var once =
                new KMeansPlusPlusClusterer<Point>(distinct, ITERATIONS, new EuclideanDistance(), new Well19937c(seed));
        return new MultiKMeansPlusPlusClusterer<>(once, Math.max(1, Math.min(TRIALS, POINTS_TRIED / points.size())))
                .cluster(points).stream()
                        .map(cluster -> cluster.getPoints())
                        .filter(members -> !members.isEmpty())
                        .sorted(Comparator.comparingInt(
                                members -> members.get(0).index()))
                        .map(members -> members.stream().map(Point::index).toList())
                        .toList();
    }

    /** A server finishes the mix at one over its mean time a job; if it cannot run one member, it cannot run the class. */
    public static JobClass merge(List<JobClass> members) {
        double arrival = members.stream().mapToDouble(JobClass::arrival).sum();
        ToDoubleFunction<JobClass> weight = member -> arrival == 0 ? 1.0 / members.size() : member.arrival() / arrival;
        List<Double> rates = IntStream.range(0, members.get(0).rates().size())
                .mapToObj(server -> 1
                        / members.stream()
                                .filter(member -> weight.applyAsDouble(member) > 0)
                                .mapToDouble(member -> weight.applyAsDouble(member)
                                        / member.rates().get(server))
                                .sum())
                .toList();
        return new JobClass(
                Names.list(members.stream().map(JobClass::name).toList()).replace(", ", "+"), arrival, rates);
    }
}
