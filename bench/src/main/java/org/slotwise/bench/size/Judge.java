package org.slotwise.bench.size;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.bench.work.Parcel;
import org.slotwise.bench.work.Reply;
import org.slotwise.bench.work.Workforce;
import org.slotwise.heuristics.engine.Crew;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.KeptData;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.plan.PlanViolation;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Status;
import org.slotwise.model.solve.StopSignal;
import org.slotwise.simulator.Distribution;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.Simulation;
import org.slotwise.solvers.Solvers;

/** Tries fleets under one solver, on all threads, and remembers how each fared. */
final class Judge {
    /** A planner's effort for one fleet. It stops at its first plan that is on time. */
    private static final long PLANNING_EFFORT = 400_000;

    private static final long CONFIRMATION_SEEDS = 1_000_000;

    private final Market market;
    private final String solver;
    private final Headroom headroom;
    private final Settings settings;
    private final @Nullable Workforce workforce;
    private final Map<Counts, Trial> trials = Collections.synchronizedMap(new HashMap<>());
    private final AtomicInteger runs = new AtomicInteger();

    /** A plan, or why there is none. */
    record Attempt(@Nullable Plan plan, @Nullable String fault, boolean certain) {}

    /** Fleets are tried by the workforce, or without one on this process's threads. */
    Judge(Market market, String solver, Headroom headroom, Settings settings, @Nullable Workforce workforce) {
        this.workforce = workforce;
        this.market = market;
        this.solver = solver;
        this.headroom = headroom;
        this.settings = settings;
    }

    /** How many plans were made or simulated. */
    int runs() {
        return runs.get();
    }

    int threads() {
        return workforce == null ? settings.threads() : workforce.width();
    }

    boolean isStopped() {
        return settings.stop().isRaised();
    }

    Optional<Trial> known(Counts fleet) {
        return Optional.ofNullable(trials.get(fleet));
    }

    List<Trial> all() {
        return List.copyOf(trials.values());
    }

    void remember(Trial trial) {
        trials.put(trial.fleet(), trial);
    }

    Trial trial(Counts fleet) {
        Trial trial = known(fleet).orElseGet(() -> workforce == null ? run(fleet) : send(fleet, workforce));
        remember(trial);
        return trial;
    }

    List<Trial> trials(List<Counts> fleets) {
        return Crew.map(fleets.size(), threads(), () -> false, i -> trial(fleets.get(i)));
    }

    private Trial send(Counts fleet, Workforce to) {
        Reply<RemoteTrial.Report> reply = to.perform(
                new RemoteTrial(Parcel.of(market.scenario(fleet)), solver, headroom, settings.seed()),
                RemoteTrial.LIMIT);
        if (reply instanceof Reply.Done<RemoteTrial.Report> done) {
            runs.addAndGet(done.value().runs());
            return done.value().of(fleet);
        }
        // A fleet must not be passed over because a machine failed.
        return run(fleet);
    }

    private Trial run(Counts fleet) {
        Scenario scenario = market.scenario(fleet);
        Attempt whole = attempt(scenario);
        Plan plan = whole.plan();
        String fault = whole.fault();
        boolean certain = whole.certain();
        List<Plan> plans = new ArrayList<>(Stream.ofNullable(plan).toList());
        for (var loss : (fault == null
                        ? headroom.losses(scenario.cluster().servers())
                        : Map.<String, List<ServerGroup>>of())
                .entrySet()) {
            Attempt reduced = attempt(market.scenario(loss.getValue()));
            if (reduced.fault() != null) {
                fault = loss.getKey() + ", " + reduced.fault();
                certain = reduced.certain();
                break;
            }
            plans.add(requireNonNull(reduced.plan()));
        }
        if (fault == null && headroom.noise() > 0 && !plans.stream().allMatch(this::bearsNoise)) {
            fault = "under noise it misses a deadline too often";
            certain = false;
        }
        boolean fits = plan != null
                && Faults.ofStorage(plan).isEmpty()
                && plan.rejectedJobs().isEmpty();
        return new Trial(
                fleet,
                fault,
                certain,
                plan != null && fits ? Arrays.stream(plan.jobEnds()).max().orElse(0) : Limits.NONE,
                plan == null ? Limits.NONE : Faults.worstLateness(plan));
    }

    /** The same scenario always gives the same attempt. */
    Attempt attempt(Scenario scenario) {
        ClusterProblem problem;
        try {
            problem = new ClusterProblem(scenario, Objective.MAKESPAN);
        } catch (InputException e) {
            // The market's sample was sound, so this fleet lacks a node or a tier that the data needs.
            return new Attempt(null, e.getMessage(), true);
        }
        runs.incrementAndGet();
        Optional<Scheduler> scheduler = scheduler(problem);
        Attempt attempt =
                scheduler.map(online -> simulate(online, problem.instance())).orElseGet(() -> plan(problem));
        Plan plan = attempt.plan();
        return plan == null ? attempt : new Attempt(plan, Faults.of(plan).orElse(null), scheduler.isPresent());
    }

    private Optional<Scheduler> scheduler(ClusterProblem problem) {
        return Solvers.scheduler(
                solver, problem, Settings.ofEffort(PLANNING_EFFORT).withSeed(settings.seed()));
    }

    private static Attempt simulate(Scheduler scheduler, Instance instance) {
        Optional<String> overfull =
                KeptData.overfull(instance).stream().map(PlanViolation::message).findFirst();
        Simulation.Ending ending = overfull.isPresent()
                ? new Simulation.Stuck(overfull.get())
                : scheduler.run(instance, Disturbances.NONE, 0, () -> false);
        return ending instanceof Simulation.Done done
                ? new Attempt(done.plan(), null, true)
                : new Attempt(null, ((Simulation.Stuck) ending).reason(), true);
    }

    private Attempt plan(ClusterProblem problem) {
        Settings own = Settings.ofEffort(PLANNING_EFFORT).withThreads(1).withSeed(settings.seed());
        Result<Plan> result = Solvers.solve(problem, solver, own.withListener(progress -> {
            if (!progress.late()) {
                own.stop().raise();
            }
        }));
        return new Attempt(
                result.solution().orElse(null), result.answer().reason(), result.status() == Status.INFEASIBLE);
    }

    /** A planner's plan is replayed. */
    private Scheduler runner(Plan plan) {
        return scheduler(new ClusterProblem(plan.instance(), Objective.MAKESPAN))
                .orElseGet(() -> Scheduler.replaying(plan));
    }

    private boolean bearsNoise(Plan plan) {
        Scheduler runner = runner(plan);
        long allowed = (long) (headroom.runs() * (1 - headroom.confidence()) / 3 + 1e-9);
        return LongStream.range(0, headroom.runs())
                        .filter(run -> {
                            runs.incrementAndGet();
                            return !(runner.run(
                                                    plan.instance(),
                                                    Disturbances.ofNoise(headroom.noise()),
                                                    settings.seed() + run,
                                                    () -> false)
                                            instanceof Simulation.Done done)
                                    || Faults.worstLateness(done.plan()) > 0;
                        })
                        .limit(allowed + 1)
                        .count()
                <= allowed;
    }

    /** The fleet's worst chance of meeting all deadlines, whole or after a loss, on draws that no search and no earlier round has used. */
    Distribution.Estimate confirm(Counts fleet, int round) {
        Scenario scenario = market.scenario(fleet);
        return Stream.concat(
                        Stream.of(scenario),
                        headroom.losses(scenario.cluster().servers()).values().stream()
                                .map(market::scenario))
                .map(one -> requireNonNull(attempt(one).plan()))
                .map(plan -> Distribution.of(
                                new ClusterProblem(plan.instance(), Objective.MAKESPAN),
                                runner(plan),
                                Disturbances.ofNoise(headroom.noise()),
                                4 * headroom.runs(),
                                settings.withStop(new StopSignal())
                                        .withSeed(settings.seed() + CONFIRMATION_SEEDS * (round + 1)))
                        .onTime())
                .min(Comparator.comparingDouble(Distribution.Estimate::value))
                .orElseThrow();
    }
}
