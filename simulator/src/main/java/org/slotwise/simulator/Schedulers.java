package org.slotwise.simulator;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.parts.CapacityShare;
import org.slotwise.simulator.parts.DeadlineAdmission;
import org.slotwise.simulator.parts.DeadlineOrder;
import org.slotwise.simulator.parts.DelayPlacement;
import org.slotwise.simulator.parts.FairShare;
import org.slotwise.simulator.parts.JobLimits;
import org.slotwise.simulator.parts.LaggingBackups;
import org.slotwise.simulator.parts.LateBackups;
import org.slotwise.simulator.parts.LearntWeights;
import org.slotwise.simulator.parts.Matchmaking;
import org.slotwise.simulator.parts.MinimumSlots;
import org.slotwise.simulator.parts.PhaseWeights;
import org.slotwise.simulator.parts.PolicyOrder;
import org.slotwise.simulator.parts.SharePreemption;
import org.slotwise.simulator.parts.SizeShare;
import org.slotwise.simulator.parts.VirtualSizeOrder;

/** Every online scheduler. A new one is a line here, or a {@link SchedulerProvider} in another jar. */
public final class Schedulers {
    /** Hadoop's default. */
    public static final String DEFAULT = "capacity";

    private static final List<Scheduler> COMMON = List.of(
            new Scheduler(
                    "fifo", "By priority, then arrival; each node takes the closest data", (parts, control) -> {}),
            new Scheduler(
                    "fair",
                    "Hadoop's Fair Scheduler: nested pools with weights, minimum and maximum shares",
                    Schedulers::fair),
            new Scheduler(
                    "capacity",
                    "Hadoop's Capacity Scheduler: nested queues with guarantees and user limits",
                    (parts, control) -> capacity(parts, control, CapacityShare.of(control), Fleet.NO_TIER)),
            new Scheduler(
                    "stas",
                    "A queue for each storage tag; untagged jobs use the disk",
                    (parts, control) -> capacity(
                            parts,
                            control,
                            CapacityShare.byTag(control),
                            control.fleet().tierNames().find("disk"))),
            new Scheduler(
                    "delay",
                    "Fair, but a job waits a little for its data's node, then for its rack",
                    (parts, control) -> fair(parts, control).placement(DelayPlacement.of(control))),
            new Scheduler(
                    "matchmaking",
                    "Any job's local task first; then one that is not, a node and heartbeat",
                    (parts, control) -> parts.placement(new Matchmaking(control))),
            new Scheduler(
                    "speculative",
                    "Backs up tasks whose progress lags their stage's mean",
                    (parts, control) -> parts.speculation(new LaggingBackups(control))),
            new Scheduler(
                    "late",
                    "Backs up the task that will end last, on a fast node",
                    (parts, control) -> parts.speculation(new LateBackups(control, PhaseWeights.FIXED))),
            new Scheduler(
                    "samr",
                    "LATE, with the weights of phases learnt on each node",
                    (parts, control) -> parts.speculation(new LateBackups(control, new LearntWeights(1)))),
            new Scheduler(
                    "esamr",
                    "LATE, with each node's weights of phases clustered by k-means",
                    (parts, control) -> parts.speculation(new LateBackups(
                            control, new LearntWeights((int) control.settings().get(Setting.CLASSES))))),
            new Scheduler(
                    "edf",
                    "The earliest deadline takes all it can",
                    (parts, control) -> parts.order(DeadlineOrder::byDeadline)),
            new Scheduler(
                    "aria",
                    "By deadline, each job on the fewest slots that meet it",
                    (parts, control) -> parts.order(DeadlineOrder::byDeadline).share(new MinimumSlots(control))),
            new Scheduler(
                    "minedf-wc",
                    "ARIA, but spare slots are lent, and taken back only when needed",
                    (parts, control) -> {
                        DeadlineOrder order = new DeadlineOrder(control, DeadlineOrder::byDeadline);
                        parts.order(order).preemption(order);
                    }),
            new Scheduler(
                    "deadline-constraint",
                    "Admits a job only if its minimum slots are free",
                    (parts, control) ->
                            parts.admission(DeadlineAdmission.bySlots(control)).share(new MinimumSlots(control))),
            new Scheduler(
                    "das",
                    "Admits what can be on time; jobs at risk first, else the one that gains most",
                    (parts, control) -> parts.admission(DeadlineAdmission.byWork(control))
                            .order(new DeadlineOrder(control, JobRun::tasksLeft))),
            new Scheduler(
                    "hfsp",
                    "The smallest estimated job first, with ageing",
                    (parts, control) -> parts.order(new VirtualSizeOrder(control))),
            new Scheduler("lsps", "Users with small jobs get larger shares", (parts, control) -> {
                SizeShare sizes = new SizeShare();
                parts.share(sizes).order(sizes);
            }));

    private static final List<Scheduler> ALL = Stream.concat(
                    Stream.of(
                                    COMMON,
                                    DeadlineSchedulers.ALL,
                                    LocalitySchedulers.ALL,
                                    ResourceSchedulers.ALL,
                                    LearningSchedulers.ALL)
                            .flatMap(List::stream),
                    ServiceLoader.load(SchedulerProvider.class).stream()
                            .flatMap(provider -> provider.get().schedulers().stream()))
            .toList();

    private Schedulers() {}

    public static List<Scheduler> all() {
        return ALL;
    }

    /** Those that clusters run, and their usual rivals. */
    public static List<Scheduler> common() {
        return COMMON;
    }

    public static Scheduler named(String name) {
        return ALL.get(new Names("scheduler", ALL.stream().map(Scheduler::name).toList())
                .require(name.toLowerCase(Locale.ROOT)));
    }

    /** The one that the scenario's cluster runs. */
    public static Scheduler of(Scenario scenario) {
        return named(Objects.requireNonNullElse(scenario.scheduling().name(), DEFAULT));
    }

    /** The share, order, admission and preemption of {@code fair}. */
    public static Parts fair(Parts parts, Control control) {
        return queued(parts.share(new FairShare(control)), control, JobQueue.Policy.FAIR);
    }

    private static Parts capacity(Parts parts, Control control, CapacityShare share, int tier) {
        return queued(
                parts.share(share).placement(DelayPlacement.byMissedOffers(control, tier)),
                control,
                JobQueue.Policy.FIFO);
    }

    private static Parts queued(Parts parts, Control control, JobQueue.Policy policy) {
        parts.order(new PolicyOrder(control, policy)).admission(new JobLimits(control));
        return control.settings().get(Setting.PREEMPT) > 0
                ? parts.preemption(new SharePreemption(control, policy == JobQueue.Policy.FIFO))
                : parts;
    }
}
