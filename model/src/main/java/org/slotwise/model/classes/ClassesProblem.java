package org.slotwise.model.classes;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Fault;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Problem;
import org.slotwise.model.Verdict;
import org.slotwise.model.solve.Outcome;

/**
 * Shares servers among job classes so that all arrival rates can grow by the greatest factor (Rasooli and Down's COSHH).
 * Shares are real numbers, so the factor and its bound are given to nine digits.
 */
public final class ClassesProblem implements Problem<Shares> {
    public static final String KIND = "classes";

    private static final MathContext DIGITS = new MathContext(9, RoundingMode.HALF_EVEN);

    /** Lets through shares, such as thirds, that were rounded to be written. They are valued as if scaled back. */
    private static final double TOLERANCE = 1e-6;

    private static final double NEGLIGIBLE = 1e-9;

    private final List<JobClass> classes;
    private final List<Server> servers;
    private final double[][] factors;

    /** So many servers that are alike. */
    public record Server(String name, int count) {
        public Server {
            Limits.nonNegative(count, "count");
        }
    }

    public ClassesProblem(List<JobClass> classes, List<Server> servers) {
        this.classes = List.copyOf(classes);
        this.servers = List.copyOf(servers);
        if (servers.isEmpty() || classes.stream().noneMatch(jobClass -> jobClass.arrival() > 0)) {
            throw new InputException("it needs a server, and a class with an arrival rate above 0");
        }
        factors = new double[classes.size()][servers.size()];
        for (int c = 0; c < factors.length; c++) {
            JobClass jobClass = classes.get(c);
            if (jobClass.rates().size() != servers.size()) {
                throw new InputException("class " + Names.quote(jobClass.name()) + " has "
                        + jobClass.rates().size() + " rates for " + servers.size() + " servers; give one for each");
            }
            Arrays.setAll(
                    factors[c],
                    s -> jobClass.arrival() == 0
                            ? 0
                            : servers.get(s).count() * jobClass.rates().get(s) / jobClass.arrival());
        }
    }

    public List<JobClass> classes() {
        return classes;
    }

    public List<Server> servers() {
        return servers;
    }

    /** The classes that have arrivals, and so constrain the factor. */
    public int[] arriving() {
        return IntStream.range(0, factors.length)
                .filter(c -> classes.get(c).arrival() > 0)
                .toArray();
    }

    /** The factor that the class would reach on the whole of that server alone. */
    public double factorOn(int jobClass, int server) {
        return factors[jobClass][server];
    }

    /** The factor that the shares reach. */
    public double factor(double[][] shares) {
        double[] used = new double[servers.size()];
        Arrays.setAll(
                used,
                s -> Math.max(
                        1, Arrays.stream(shares).mapToDouble(row -> row[s]).sum()));
        double least = Double.POSITIVE_INFINITY;
        for (int c : arriving()) {
            double factor = 0;
            for (int s = 0; s < used.length; s++) {
                factor += factors[c][s] * shares[c][s] / used[s];
            }
            least = Math.min(least, factor);
        }
        return least;
    }

    /**
     * The shares with their bound. By weak duality, any weights on the classes give one: each server serves the class
     * that is worth most on it.
     *
     * @param weights by class: not negative, and not all 0 for the arriving classes
     * @param optimal whether they solve the dual, and so are reported as prices
     */
    public Outcome<Shares> outcome(double[][] shares, double[] weights, boolean optimal) {
        double total = Arrays.stream(arriving()).mapToDouble(c -> weights[c]).sum();
        List<Double> prices = IntStream.range(0, weights.length)
                .mapToObj(c -> classes.get(c).arrival() == 0
                        ? 0
                        : weights[c] / total / classes.get(c).arrival())
                .toList();
        double bound = IntStream.range(0, servers.size())
                .mapToDouble(s -> servers.get(s).count() * serverPrice(prices, s))
                .sum();
        Shares solution = new Shares(
                Arrays.stream(shares)
                        .map(row -> Arrays.stream(row).boxed().toList())
                        .toList(),
                optimal ? prices : List.of());
        return new Outcome.Found<>(solution, rounded(Math.max(bound, factor(shares))));
    }

    /** What the factor would gain from one more such server. */
    public double serverPrice(List<Double> classPrices, int server) {
        return IntStream.range(0, factors.length)
                .mapToDouble(c -> classPrices.get(c) * classes.get(c).rates().get(server))
                .max()
                .orElse(0);
    }

    /** The classes that get a share of the server, which COSHH suggests for it. */
    public IntStream suggested(Shares shares, int server) {
        return IntStream.range(0, factors.length)
                .filter(c -> shares.of(c, server) > NEGLIGIBLE && factors[c][server] > 0);
    }

    public static BigDecimal rounded(double value) {
        // Twelve digits first, so that noise cannot send a value and its equal bound different ways.
        return Amounts.plain(new BigDecimal(value, new MathContext(12)).round(DIGITS));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String objectiveName() {
        return "factor";
    }

    @Override
    public boolean maximises() {
        return true;
    }

    @Override
    public String describe() {
        return classes.size()
                + (classes.size() == 1 ? " job class on " : " job classes on ")
                + Amounts.count(servers.size(), "server type");
    }

    @Override
    public Verdict check(Shares solution) {
        double[][] shares = solution.shares().stream()
                .map(row -> row.stream().mapToDouble(Double::doubleValue).toArray())
                .toArray(double[][]::new);
        if (shares.length != classes.size() || Arrays.stream(shares).anyMatch(row -> row.length != servers.size())) {
            return new Verdict.Violated(List.of(new Fault(
                    "completion",
                    "the shares must be " + classes.size() + " lists of " + servers.size() + " numbers")));
        }
        List<Fault> faults = new ArrayList<>();
        for (int s = 0; s < servers.size(); s++) {
            double used = 0;
            for (int c = 0; c < shares.length; c++) {
                used += shares[c][s];
                if (shares[c][s] < 0 || Double.isNaN(shares[c][s])) {
                    faults.add(new Fault(
                            "placement",
                            classes.get(c).name() + " has a share of " + shares[c][s] + " of "
                                    + servers.get(s).name()));
                }
            }
            if (used > 1 + TOLERANCE) {
                faults.add(new Fault(
                        "capacity",
                        "the shares of " + servers.get(s).name() + " add up to " + used + ", which is more than 1"));
            }
        }
        return Verdict.of(faults, () -> new Verdict.Valid(rounded(factor(shares)), null, Map.of()));
    }

    @Override
    public Stream<String> outline(Shares shares) {
        return IntStream.range(0, servers.size())
                .mapToObj(s -> servers.get(s).name() + ": "
                        + Names.list(suggested(shares, s)
                                .mapToObj(c -> String.format(
                                        Locale.ROOT, "%s %.1f%%", classes.get(c).name(), 100 * shares.of(c, s)))
                                .toList())
                        + (shares.classPrices().isEmpty()
                                ? ""
                                : String.format(
                                        Locale.ROOT, "; one more adds %.4g", serverPrice(shares.classPrices(), s))));
    }
}
