package org.slotwise.model.cluster.instance;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/** A scenario with every name resolved and every node, copy, task and replica spelled out. Immutable. */
public final class Instance {
    private final Scenario scenario;
    private final Fleet fleet;
    private final Workload workload;
    private final Storage storage;
    private final Resources resources;
    private final Eligibility eligibility;
    private final Durations durations;
    private final long horizon;

    /** An unknown or repeated name, a cycle or a passed limit is an {@link InputException}. */
    public Instance(Scenario scenario) {
        this.scenario = scenario;
        requireOneSpelling(scenario);
        fleet = new Fleet(scenario.cluster());
        workload = new Workload(scenario.jobs());
        storage = new Storage(scenario, fleet, workload);
        resources = new Resources(fleet, workload, storage);
        eligibility = new Eligibility(fleet, workload);
        durations = new Durations(fleet, workload, storage);
        horizon = serialTime();
        requireSumsFit();
    }

    /** Tiers and racks are declared by being named, so nothing else would find a second spelling. */
    private static void requireOneSpelling(Scenario scenario) {
        List<ServerGroup> servers = scenario.cluster().servers();
        Names.requireOneSpelling("rack", servers.stream().flatMap(server -> server.racks().stream()));
        Names.requireOneSpelling(
                "tier",
                Stream.concat(
                        servers.stream()
                                .flatMap(server -> server.storage().stream())
                                .map(Tier::name),
                        scenario.jobs().stream().map(Job::storage).filter(Objects::nonNull)));
    }

    private long serialTime() {
        long link = Math.min(fleet.network().rack(), fleet.network().remote());
        long slowestRead = link;
        long slowestWrite = Limits.NONE;
        for (int place = 0; place < fleet.placeCount(); place++) {
            slowestRead = Math.min(slowestRead, fleet.storage(place).read());
            slowestWrite = Math.min(slowestWrite, fleet.storage(place).write());
        }
        long sum = IntStream.range(0, workload.jobs().count())
                .mapToLong(workload.jobs()::release)
                .max()
                .orElse(0);
        for (int stage = 0; stage < workload.stageCount(); stage++) {
            Stage spec = workload.spec(stage);
            long longest = 0;
            for (int group : eligibility.groups(stage)) {
                longest = Math.max(longest, Durations.compute(spec.work().most(), durations.speed(stage, group)));
            }
            longest = Exact.add(longest, spec.fixed().most());
            longest = Exact.add(longest, Durations.transfer(spec.input().most(), slowestRead));
            longest = Exact.add(longest, Durations.transfer(spec.output().most(), slowestWrite));
            // The two fetch terms round up apart.
            long fetch = durations.suppliers(stage) == 0
                    ? 0
                    : Exact.add(1, Durations.transfer(spec.shuffle().most(), link));
            longest = Exact.add(longest, fetch);
            if (longest > Limits.MILLIS) {
                throw new InputException(workload.describeStage(stage) + ": a task can take " + Amounts.time(longest)
                        + ", past the limit of ten years; check its sizes, and the servers' rates and speeds");
            }
            sum = Exact.add(sum, spec.delay() + longest * spec.tasks());
        }
        return sum;
    }

    private void requireSumsFit() {
        long amounts = Exact.add(storage.total(), horizon);
        for (int stage = 0; stage < workload.stageCount(); stage++) {
            Stage spec = workload.spec(stage);
            amounts = Exact.add(amounts, Exact.multiply(Exact.add(spec.memory(), spec.millicores()), spec.tasks()));
            amounts = Exact.add(
                    amounts,
                    Exact.add(spec.shuffle().total(spec.tasks()), spec.output().total(spec.tasks())));
        }
        if (amounts > Limits.SUM) {
            throw new InputException("the sizes or times of all tasks add up to more than the limit of 2^61 bytes or"
                    + " milliseconds; check their units");
        }
    }

    public Scenario scenario() {
        return scenario;
    }

    /** The stage's replicas spelled out, after the caller has had each task's places to change. */
    public Blocks.Listed listed(int stage, BiConsumer<Integer, IntArrayList> change) {
        return new Blocks.Listed(IntStream.range(workload.firstTask(stage), workload.firstTask(stage + 1))
                .mapToObj(task -> {
                    IntArrayList places = IntArrayList.toList(
                            IntStream.range(storage.firstReplica(task), storage.firstReplica(task + 1))
                                    .map(storage::placeOf));
                    change.accept(task, places);
                    return places.intStream()
                            .mapToObj(place -> new Blocks.Replica(
                                    fleet.nodeNames().get(fleet.nodeOf(place)),
                                    fleet.storage(place).name()))
                            .toList();
                })
                .toList());
    }

    public Fleet fleet() {
        return fleet;
    }

    public Workload workload() {
        return workload;
    }

    public JobGraph jobs() {
        return workload.jobs();
    }

    public Storage storage() {
        return storage;
    }

    public Resources resources() {
        return resources;
    }

    public Eligibility eligibility() {
        return eligibility;
    }

    public Durations durations() {
        return durations;
    }

    /**
     * The last release, plus every delay and every task at its slowest. For each objective some optimal plan ends by
     * then: closing a gap in which nothing runs or waits, after the last release, makes no objective worse.
     */
    public long horizon() {
        return horizon;
    }

    /** Whether some plan could have the task there. One of no duration holds nothing, so it needs no slot or space. */
    public boolean canRun(int task, int place) {
        return eligibility.allows(workload.stageOf(task), place)
                && (resources.lacking(task, place) < 0 || durations.withoutFetch(task, place) == 0);
    }
}
