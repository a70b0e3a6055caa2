package org.slotwise.solvers.methods;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.bound.Obstacles;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Meter;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Solver;
import org.slotwise.simulator.Scheduler;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Disturbances;
import org.slotwise.simulator.engine.Parts;

/** A cluster solver that works through a formal problem. It makes one simulated run, which may be disturbed. */
public final class Method implements Solver<ClusterProblem, Plan> {
    /** Puts the parts together for one run. */
    interface Assembly {
        void assemble(Parts parts, Control control, Forecast forecast, Inner inner);
    }

    private final String name;
    private final String description;
    private final List<Solver<?, ?>> formal;
    private final Solver<?, ?> inner;
    private final boolean chosen;
    private final Assembly assembly;

    /** The formal solvers are those of one problem. */
    Method(
            String name,
            String description,
            List<Solver<?, ?>> formal,
            String inner,
            boolean chosen,
            Assembly assembly) {
        this.name = name;
        this.description = description;
        this.formal = formal;
        this.inner = formal.get(new Names(
                        formal.get(0).kind() + " solver",
                        formal.stream().map(Solver::name).toList())
                .require(inner.toLowerCase(Locale.ROOT)));
        this.chosen = chosen;
        this.assembly = assembly;
    }

    /** The same method with another solver inside. */
    public Method withInner(String solver) {
        return new Method(name, description, formal, solver, true, assembly);
    }

    @Override
    public String name() {
        return chosen ? name + ":" + inner.name() : name;
    }

    @Override
    public String description() {
        return description + " (" + inner.kind() + ", by " + inner.name() + ")";
    }

    @Override
    public String kind() {
        return ClusterProblem.KIND;
    }

    /** The problem that it builds. */
    public String formalKind() {
        return inner.kind();
    }

    private Scheduler scheduler(Instance instance, Supplier<Inner> ofRun) {
        return new Scheduler(name(), description, (parts, control) -> {
            Forecast forecast = new Forecast(instance, control);
            assembly.assemble(parts.listener(forecast), control, forecast, ofRun.get());
        });
    }

    private Inner inner(Instance instance, Settings settings, Meter meter) {
        return new Inner(inner, chosen, instance.workload().taskCount(), settings, meter);
    }

    /** As a scheduler of that instance alone. Each run has the budget of the settings. */
    public Scheduler on(Instance instance, Settings settings) {
        return scheduler(instance, () -> inner(instance, settings, Meter.start(settings)));
    }

    /** The same for one run, which spends from the meter. */
    public Scheduler on(Instance instance, Settings settings, Meter meter) {
        return scheduler(instance, () -> inner(instance, settings, meter));
    }

    @Override
    public Outcome<Plan> search(ClusterProblem problem, Settings settings, Meter meter) {
        // The rest of the time is for the run itself, and for the bound.
        return on(problem.instance(), settings, meter.slice(0.5)).search(problem, settings, meter);
    }

    /** The largest formal instance that it builds in a run. */
    public Problem<?> extract(Instance instance) {
        Obstacles.find(instance).ifPresent(obstacle -> {
            throw new InputException("the scenario has no plan: " + obstacle);
        });
        Settings settings = Settings.ofEffort(Limits.SUM);
        Inner recorder = inner(instance, settings, Meter.start(settings));
        scheduler(instance, () -> recorder).run(instance, Disturbances.NONE, 1, () -> false);
        return recorder.largest()
                .orElseThrow(() -> new InputException(
                        name + " builds no " + formalKind() + " problem for this scenario; try another --solver"));
    }
}
