package org.slotwise.model.cluster.plan;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Power;
import org.slotwise.model.cluster.scenario.ServerGroup;

/**
 * An objective on one instance, as a whole number of <em>units</em>: the last end; or over jobs, weight times
 * {@link #measure}; or over nodes, a rate for the span plus a rate for each busy millicore. Decimal weights, prices and
 * watts are scaled to whole coefficients, so values and bounds compare exactly.
 */
public final class Scoring {
    private static final long MILLIS_PER_HOUR = 3_600_000;

    private final Instance instance;
    private final Objective objective;
    private final BigInteger[] weights;
    private final BigInteger[] spanRates;
    private final BigInteger[] busyRates;
    /** A unit is worth this much of the objective's value, over {@link #divisor}. */
    private final BigDecimal worth;

    private final BigDecimal divisor;

    /** @throws InputException if a server lacks the price or power that the objective needs */
    public Scoring(Instance instance, Objective objective) {
        this.instance = instance;
        this.objective = objective;
        Fleet fleet = instance.fleet();
        int jobs = instance.jobs().count();
        int groups = fleet.groupCount();
        BigDecimal[] terms = new BigDecimal[jobs + 2 * groups];
        Arrays.fill(terms, BigDecimal.ZERO);
        for (int job = 0; job < jobs && objective.sumsJobs(); job++) {
            terms[job] = instance.jobs().spec(job).weight();
        }
        BigDecimal allCores = objective == Objective.ENERGY ? commonMultipleOfCores(fleet) : BigDecimal.ONE;
        for (int g = 0; g < groups && objective.sumsNodes(); g++) {
            ServerGroup group = fleet.group(g);
            if (objective == Objective.COST) {
                terms[jobs + g] = given(group.price(), group, "price");
            } else {
                Power power = given(group.power(), group, "power");
                terms[jobs + g] = power.idle().multiply(allCores);
                terms[jobs + groups + g] = power.busy()
                        .subtract(power.idle())
                        .multiply(allCores.divide(BigDecimal.valueOf(group.millicores())));
            }
        }
        // A million jobs have few weights among them.
        Set<BigDecimal> distinct = new HashSet<>();
        Collections.addAll(distinct, terms);
        int scale = distinct.stream().mapToInt(BigDecimal::scale).max().orElse(0);
        Function<BigDecimal, BigInteger> scaled = term -> term.setScale(scale).unscaledValue();
        BigInteger common = distinct.stream()
                .map(scaled)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .max(BigInteger.ONE);
        Map<BigDecimal, BigInteger> reduced =
                distinct.stream().collect(Collectors.toMap(term -> term, scaled.andThen(term -> term.divide(common))));
        BigInteger[] whole = Arrays.stream(terms).map(reduced::get).toArray(BigInteger[]::new);
        weights = Arrays.copyOf(whole, jobs);
        spanRates = Arrays.copyOfRange(whole, jobs, jobs + groups);
        busyRates = Arrays.copyOfRange(whole, jobs + groups, whole.length);
        worth = objective == Objective.RESPONSE ? BigDecimal.ONE : new BigDecimal(common, scale);
        divisor = switch (objective) {
            case MAKESPAN, TARDINESS -> BigDecimal.valueOf(1000);
            case RESPONSE -> responseDivisor(job -> true);
            case MISSES -> BigDecimal.ONE;
            case COST -> BigDecimal.valueOf(MILLIS_PER_HOUR);
            case ENERGY -> BigDecimal.valueOf(1000 * MILLIS_PER_HOUR).multiply(allCores);
        };
    }

    /** Whether the instance has all that the objective needs. */
    public static boolean applies(Instance instance, Objective objective) {
        return !objective.sumsNodes()
                || instance.scenario().cluster().servers().stream()
                        .allMatch(group -> objective == Objective.COST ? group.price() != null : group.power() != null);
    }

    private <T> T given(@Nullable T value, ServerGroup group, String key) {
        if (value == null) {
            throw new InputException("server " + Names.quote(group.name()) + " has no '" + key
                    + "', which the objective " + objective.key() + " needs; add it");
        }
        return value;
    }

    private static BigDecimal commonMultipleOfCores(Fleet fleet) {
        return new BigDecimal(IntStream.range(0, fleet.groupCount())
                .mapToObj(group -> BigInteger.valueOf(fleet.group(group).millicores()))
                .reduce(BigInteger.ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b)));
    }

    private BigDecimal responseDivisor(IntPredicate ran) {
        BigInteger weight = IntStream.range(0, weights.length)
                .filter(ran)
                .mapToObj(job -> weights[job])
                .reduce(BigInteger.ZERO, BigInteger::add);
        return new BigDecimal(weight.max(BigInteger.ONE), -3);
    }

    public Objective objective() {
        return objective;
    }

    /** 0 unless the objective sums jobs. */
    public BigInteger weight(int job) {
        return weights[job];
    }

    /** Units for each millisecond from a node's first start to its last end; 0 unless the objective sums nodes. */
    public BigInteger spanRate(int group) {
        return spanRates[group];
    }

    /** Units for each millisecond of each millicore in use. */
    public BigInteger busyRate(int group) {
        return busyRates[group];
    }

    /** What the job's weight multiplies, if it ends then. */
    public long measure(int job, long end) {
        return switch (objective) {
            case RESPONSE -> end - instance.jobs().release(job);
            case TARDINESS -> instance.jobs().lateness(job, end);
            case MISSES -> Long.signum(instance.jobs().lateness(job, end));
            case MAKESPAN, COST, ENERGY -> 0;
        };
    }

    public BigInteger units(Plan plan) {
        if (objective.sumsNodes()) {
            return nodeUnits(plan);
        }
        long[] ends = plan.jobEnds();
        if (objective == Objective.MAKESPAN) {
            return BigInteger.valueOf(Arrays.stream(ends).max().orElse(0));
        }
        BigInteger sum = BigInteger.ZERO;
        for (int job = 0; job < ends.length; job++) {
            long ofRejected = objective == Objective.MISSES ? 1 : 0;
            sum = sum.add(weights[job].multiply(
                    BigInteger.valueOf(plan.isRejected(job) ? ofRejected : measure(job, ends[job]))));
        }
        return sum;
    }

    private BigInteger nodeUnits(Plan plan) {
        Workload workload = instance.workload();
        int nodes = instance.fleet().nodeCount();
        long[] first = new long[nodes];
        long[] last = new long[nodes];
        BigInteger[] busy = new BigInteger[nodes];
        Arrays.fill(first, Limits.NONE);
        Arrays.fill(busy, BigInteger.ZERO);
        for (int attempt = 0; attempt < plan.size(); attempt++) {
            int node = plan.node(attempt);
            first[node] = Math.min(first[node], plan.start(attempt));
            last[node] = Math.max(last[node], plan.end(attempt));
            if (objective == Objective.ENERGY) {
                long millicores =
                        workload.spec(workload.stageOf(plan.task(attempt))).millicores();
                busy[node] = busy[node].add(BigInteger.valueOf(millicores)
                        .multiply(BigInteger.valueOf(plan.end(attempt) - plan.start(attempt))));
            }
        }
        BigInteger sum = BigInteger.ZERO;
        for (int node = 0; node < nodes; node++) {
            int group = instance.fleet().groupOf(node);
            sum = sum.add(spanRates[group].multiply(BigInteger.valueOf(Math.max(0, last[node] - first[node]))))
                    .add(busyRates[group].multiply(busy[node]));
        }
        return sum;
    }

    /** The value of so many units, in a plan that rejects no job. */
    public BigDecimal value(BigInteger units) {
        return value(units, divisor);
    }

    public BigDecimal value(Plan plan) {
        return value(
                units(plan), objective == Objective.RESPONSE ? responseDivisor(job -> !plan.isRejected(job)) : divisor);
    }

    private BigDecimal value(BigInteger units, BigDecimal over) {
        // Enough digits that different numbers of units never give the same value.
        MathContext digits =
                new MathContext(Math.max(MathContext.DECIMAL128.getPrecision(), units.bitLength() / 3 + 3));
        return Amounts.plain(new BigDecimal(units).multiply(worth).divide(over, digits));
    }
}
