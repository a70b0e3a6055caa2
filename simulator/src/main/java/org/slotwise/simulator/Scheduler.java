package org.slotwise.simulator;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.bound.Analysis;
import org.slotwise.model.cluster.bound.LowerBound;
import org.slotwise.model.cluster.bound.Obstacles;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.slotwise.model.solve.DirectSolver;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Simulation;
import org.slotwise.simulator.parts.PlanFollower;

/**
 * An online scheduler: a name, and a way to put its parts together for one run. As a solver it makes one undisturbed run.
 *
 * @param assembly replaces some of the {@link Parts}, which begin as FIFO's
 */
public record Scheduler(@Override String name, @Override String description, BiConsumer<Parts, Control> assembly)
        implements Solver<ClusterProblem, Plan> {
    /** Past so many tasks the bound would take longer than the run, and is left at 0. */
    private static final int MOST_TASKS_BOUNDED = 300_000;

    /** Follows a valid plan. */
    public static Scheduler replaying(Plan plan) {
        return new Scheduler("replay", "Follows a fixed plan", (parts, control) -> {
            PlanFollower follower = new PlanFollower(control, plan);
            parts.placement(follower).admission(follower);
        });
    }

    @Override
    public String kind() {
        return ClusterProblem.KIND;
    }

    private Parts own(Control control) {
        Parts parts = new Parts(control);
        assembly.accept(parts, control);
        return parts;
    }

    /** The scenario's {@code parts} change only the scheduler that it names, or any if it names none. */
    private Parts parts(Control control) {
        Parts parts = own(control);
        Scheduling settings = control.settings();
        if (Schedulers.all().contains(this)
                && (settings.name() == null || settings.name().equalsIgnoreCase(name))) {
            Map<Scheduler, Parts> lenders = new HashMap<>();
            settings.parts()
                    .forEach((role, lender) -> parts.borrow(
                            role, lenders.computeIfAbsent(Schedulers.named(lender), other -> other.own(control))));
        }
        return parts;
    }

    /** One run, whose plan nobody has checked. */
    public Simulation.Ending run(Instance instance, Disturbances disturbances, long seed, BooleanSupplier stopped) {
        return Simulation.run(instance, this::parts, disturbances, seed, stopped);
    }

    @Override
    public Outcome<Plan> search(ClusterProblem problem, Settings settings, Meter meter) {
        return search(problem, Disturbances.NONE, settings);
    }

    /** The same scheduler as a solver whose runs are disturbed, by the seed of its settings. */
    public Solver<ClusterProblem, Plan> under(Disturbances disturbances) {
        return new DirectSolver<>(
                kind(), name, description, (problem, settings, meter) -> search(problem, disturbances, settings));
    }

    /** A run is its first plan, so only a request to stop cuts it short. */
    private Outcome<Plan> search(ClusterProblem problem, Disturbances disturbances, Settings settings) {
        problem.requireOneObjective(name);
        Instance instance = problem.instance();
        Optional<String> obstacle = Obstacles.find(instance);
        if (obstacle.isPresent()) {
            return new Outcome.Impossible<>(obstacle.get());
        }
        Simulation.Ending ending = run(instance, disturbances, settings.seed(), settings.stop()::isRaised);
        if (ending instanceof Simulation.Stuck stuck) {
            return new Outcome.GaveUp<>(stuck.reason(), null);
        }
        Plan plan = ((Simulation.Done) ending).plan();
        // The bound is on plans that run every job.
        boolean bounded = instance.workload().taskCount() <= MOST_TASKS_BOUNDED
                && plan.rejectedJobs().isEmpty();
        return new Outcome.Found<>(
                plan,
                bounded
                        ? problem.scoring().value(LowerBound.of(new Analysis(instance), problem.scoring()))
                        : BigDecimal.ZERO);
    }
}
