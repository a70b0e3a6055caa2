package org.slotwise.bench.size;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.work.Workforce;
import org.slotwise.model.Amounts;
import org.slotwise.model.Buckets;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Progress;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Status;
import org.slotwise.simulator.Distribution;
import org.slotwise.solvers.Solvers;

/**
 * Finds the cheapest fleet that meets the deadlines under one solver. With an effort in its settings, that is the number of
 * plans that it may make once it has tried every single type.
 */
public final class Sizer {
    public static final String PLANNED = "under auto";
    public static final String SINGLE = "best single type";
    public static final String THUMB = "rule of thumb";

    private static final int MOST_CONFIRMATIONS = 20;
    private static final double OWN_SHARE = 0.7;

    private final Market market;
    private final String solver;
    private final Headroom headroom;
    private final Settings settings;
    private final Meter meter;
    private final Needs needs;
    private final Judge judge;
    private final @Nullable Workforce workforce;

    /** What would make a fleet look cheaper than it is, such as a task without memory, is an {@link InputException}. */
    public Sizer(Market market, String solver, Headroom headroom, Settings settings) {
        this(market, solver, headroom, settings, null);
    }

    /** With a workforce, the candidates are tried there. */
    public Sizer(Market market, String solver, Headroom headroom, Settings settings, @Nullable Workforce workforce) {
        this.workforce = workforce;
        Preparation.requireStated(market);
        this.market = market;
        this.solver = solver;
        this.headroom = headroom;
        this.settings = settings;
        meter = Meter.start(settings);
        needs = new Needs(market);
        judge = new Judge(market, solver, headroom, settings, workforce);
    }

    private CheapestFleet search(Judge with, double share, Consumer<Counts> listener) {
        Meter part = meter.slice(share);
        return new CheapestFleet(
                market, needs, with, () -> part.isCounted() ? with.runs() >= part.room() : part.isOver(), listener);
    }

    /** With {@code compared}, part of the time goes to the fleet that planning would need. */
    public Sizing cheapest(boolean compared) {
        if (market.workload().jobs().stream().allMatch(job -> job.deadline() == Limits.NONE)) {
            throw new InputException("no job has a deadline; give --deadline or --within, or ask what a --budget buys");
        }
        Optional<BigDecimal> relaxed = needs.impossible().isPresent() ? Optional.empty() : CostBound.of(market, needs);
        if (relaxed.isEmpty()) {
            return hopeless(
                    Status.INFEASIBLE,
                    needs.impossible().orElse("all servers on offer together lack the cores, memory or storage"),
                    null);
        }
        BigDecimal bound = relaxed.get();
        for (int round = 0; round < MOST_CONFIRMATIONS; round++) {
            CheapestFleet search = search(
                    judge,
                    compared ? OWN_SHARE : 1,
                    fleet -> settings.listener()
                            .accept(new Progress(
                                    meter.elapsed(), market.cost(fleet).doubleValue(), bound.doubleValue(), false)));
            boolean proved = search.run();
            if (search.best().isEmpty()) {
                return hopeless(
                        proved && judge.all().stream().allMatch(trial -> trial.lateness() == Limits.NONE)
                                ? Status.INFEASIBLE
                                : judge.isStopped() ? Status.UNKNOWN : Status.LATE,
                        (proved ? "every fleet on offer fails under " : "no fleet was found that passes under ")
                                + solver,
                        bound);
            }
            Counts fleet = search.best().get();
            Distribution.Estimate chance = headroom.noise() == 0 ? null : judge.confirm(fleet, round);
            if (chance == null || chance.value() >= headroom.confidence()) {
                return answer(search, proved, bound, chance, compared);
            }
            judge.remember(new Trial(fleet, "on fresh draws it misses a deadline too often", false, Limits.NONE, 0));
        }
        return Sizing.none(Status.UNKNOWN, "no fleet that the search found held on fresh draws", bound, judge.runs());
    }

    private Sizing answer(
            CheapestFleet search,
            boolean proved,
            BigDecimal bound,
            Distribution.@Nullable Estimate chance,
            boolean compared) {
        Counts fleet = search.best().orElseThrow();
        boolean tight = market.cost(fleet).compareTo(bound) <= 0;
        int runs = judge.runs();
        boolean simulated = Solvers.scheduler(
                        solver, new ClusterProblem(market.scenario(fleet), Objective.MAKESPAN), settings)
                .isPresent();
        String reason = tight || (proved && !simulated)
                ? "every cheaper fleet is proved infeasible"
                : proved
                        ? "every cheaper fleet is proved infeasible, or was simulated under " + solver + " and fails"
                        : "cheaper fleets remain that were neither ruled out nor shown to fail";
        Map<String, Trial> beside = new LinkedHashMap<>();
        search.bestSingle().ifPresent(single -> beside.put(SINGLE, judge.trial(single)));
        RuleOfThumb.fleet(market).ifPresent(thumb -> beside.put(THUMB, judge.trial(thumb)));
        if (compared) {
            beside.put(PLANNED, planned(judge.trial(fleet)));
        }
        return new Sizing(
                tight || proved ? Status.OPTIMAL : Status.FEASIBLE,
                reason,
                choice(fleet),
                tight || proved ? market.cost(fleet) : bound,
                why(fleet),
                beside,
                chance,
                runs);
    }

    /** A scheduler's run is a plan too, so planning starts from its fleet. */
    private Trial planned(Trial known) {
        Judge planner = new Judge(market, Solvers.DEFAULT, headroom, settings, workforce);
        CheapestFleet search = search(planner, 1, fleet -> {});
        planner.remember(known);
        search.offer(known);
        search.run();
        return planner.trial(search.best().orElseThrow());
    }

    private Sizing.Choice choice(Counts fleet) {
        Plan plan = requireNonNull(judge.attempt(market.scenario(fleet)).plan());
        return new Sizing.Choice(
                fleet,
                plan,
                Answer.valid(new ClusterProblem(plan.instance(), Objective.MAKESPAN), plan)
                        .metrics());
    }

    private Map<String, String> why(Counts fleet) {
        int[] types = fleet.used()
                .filter(type -> fleet.get(type) > market.offers().get(type).least())
                .toArray();
        List<Trial> smaller = judge.trials(Arrays.stream(types)
                .mapToObj(type -> fleet.with(type, fleet.get(type) - 1))
                .toList());
        Map<String, String> why = new LinkedHashMap<>();
        IntStream.range(0, types.length)
                .forEach(i -> why.put(
                        market.offers().get(types[i]).name(),
                        Objects.requireNonNullElse(smaller.get(i).fault(), "it passes too")));
        return why;
    }

    /** Says how much later the deadlines would have to be, by the best that the largest fleets did without them. */
    private Sizing hopeless(Status status, String reason, @Nullable BigDecimal bound) {
        Market relaxed = market.with(
                market.workload()
                        .withJobs(market.workload().jobs().stream()
                                .map(job ->
                                        job.toBuilder().deadline(Limits.NONE).build())
                                .toList()),
                "");
        Judge.Attempt attempt = search(judge, 1, fleet -> {})
                .largest()
                .map(fleet ->
                        new Judge(relaxed, solver, Headroom.NONE, settings, null).attempt(relaxed.scenario(fleet)))
                .orElse(new Judge.Attempt(null, null, true));
        Plan plan = attempt.plan();
        if (plan == null || attempt.fault() != null) {
            return Sizing.none(
                    status,
                    reason + (attempt.fault() == null ? "" : "; on the largest fleet, " + attempt.fault()),
                    bound,
                    judge.runs());
        }
        JobGraph jobs = market.sample().jobs();
        long[] ends = plan.jobEnds();
        int worst = Buckets.least(1, ends.length, job -> (double) (jobs.deadline(job) - ends[job]))[0];
        return Sizing.none(
                status,
                reason + "; the earliest deadline that the largest fleet meets for "
                        + jobs.names().get(worst) + " is " + Amounts.time(ends[worst]),
                bound,
                judge.runs());
    }

    /** A fleet that was chosen some other way, and how it fares. */
    public Sizing given(Counts fleet, String origin) {
        Trial trial = judge.trial(fleet);
        BigDecimal bound = needs.impossible().isPresent()
                ? null
                : CostBound.of(market, needs).orElse(null);
        return trial.makespan() == Limits.NONE
                ? Sizing.none(
                        Status.UNKNOWN,
                        origin + " gives " + market.describe(fleet) + ", but " + trial.fault(),
                        bound,
                        judge.runs())
                : new Sizing(
                        trial.passes() ? Status.FEASIBLE : Status.LATE,
                        origin + "; simulated under " + solver + ", "
                                + Objects.requireNonNullElse(trial.fault(), "it meets the deadlines"),
                        choice(fleet),
                        trial.passes() ? bound : null,
                        Map.of(),
                        Map.of(),
                        null,
                        judge.runs());
    }

    /** The earliest finish for so much an hour. Deadlines play no part in the choice. */
    public Sizing fastest(BigDecimal budget) {
        return new Frontier(market, judge)
                .fastest(budget, meter)
                .map(trial -> {
                    String reason = "the earliest finish found for " + budget.toPlainString() + " an hour"
                            + (trial.passes() ? "" : "; " + trial.fault());
                    return new Sizing(
                            trial.passes() ? Status.FEASIBLE : Status.LATE,
                            reason,
                            choice(trial.fleet()),
                            null,
                            Map.of(),
                            Map.of(),
                            null,
                            judge.runs());
                })
                .orElseGet(() -> Sizing.none(
                        Status.UNKNOWN,
                        "no fleet was found that runs the jobs for " + budget.toPlainString() + " an hour",
                        null,
                        judge.runs()));
    }

    /** The fleets of which no other that was tried is both cheaper and done sooner, the cheapest first. It has the budget once more. */
    public List<Trial> frontier() {
        return new Frontier(market, judge).all(Meter.start(settings));
    }
}
