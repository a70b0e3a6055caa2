package org.slotwise.solvers.cluster;

import static java.util.Objects.requireNonNull;

import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.solvers.cluster.TaskModel.Choice;
import org.slotwise.solvers.cluster.TaskModel.Run;

/** Fetch times, exactly: the suppliers on each node and rack are counted, and the counts look up the model's own times. */
final class FetchModel {
    private final TaskModel tasks;
    private final IntFunction<@Nullable Run> runOf;
    private final Map<Integer, Counts> counts = new HashMap<>();

    /** For one reading stage, by node: its suppliers on other nodes of the rack, and on other racks. */
    private record Counts(Map<Integer, IntVar> inRack, Map<Integer, IntVar> remote) {}

    FetchModel(TaskModel tasks, IntFunction<@Nullable Run> runOf) {
        this.tasks = tasks;
        this.runOf = runOf;
    }

    /** The task's fetch time. Its suppliers must be in the model already. */
    IntVar add(int task, List<Choice> choices) {
        Instance instance = tasks.space.instance();
        Durations durations = instance.durations();
        int stage = instance.workload().stageOf(task);
        Counts known = counts.computeIfAbsent(stage, this::count);
        IntVar inRack = tasks.model.newIntVar(0, durations.suppliers(stage), "");
        IntVar remote = tasks.model.newIntVar(0, durations.suppliers(stage), "");
        for (Choice choice : choices) {
            tasks.model
                    .addEquality(inRack, requireNonNull(known.inRack().get(choice.node())))
                    .onlyEnforceIf(choice.chosen());
            tasks.model
                    .addEquality(remote, requireNonNull(known.remote().get(choice.node())))
                    .onlyEnforceIf(choice.chosen());
        }
        IntVar fetch = tasks.newTime();
        tasks.model.addEquality(
                fetch,
                LinearExpr.newBuilder()
                        .add(lookUp(inRack, durations.suppliers(stage), parts -> durations.fetchInRack(task, parts)))
                        .add(lookUp(remote, durations.suppliers(stage), parts -> durations.fetchRemote(task, parts))));
        return fetch;
    }

    private IntVar lookUp(IntVar parts, int most, IntToLongFunction time) {
        long[] table = IntStream.rangeClosed(0, most)
                .mapToLong(count -> time.applyAsLong(count) / tasks.grain)
                .toArray();
        IntVar found = tasks.model.newIntVar(0, table[most], "");
        tasks.model.addElement(LinearExpr.term(parts, 1), table, found);
        return found;
    }

    private Counts count(int stage) {
        Instance instance = tasks.space.instance();
        Fleet fleet = instance.fleet();
        Workload workload = instance.workload();
        Map<Integer, LinearExprBuilder> onNode = new HashMap<>();
        Map<Integer, LinearExprBuilder> onRack = new HashMap<>();
        BiConsumer<Integer, LinearArgument> place = (node, there) -> {
            onNode.computeIfAbsent(node, n -> LinearExpr.newBuilder()).add(there);
            onRack.computeIfAbsent(fleet.rackOf(node), r -> LinearExpr.newBuilder())
                    .add(there);
        };
        for (int supplier : workload.reads(stage)) {
            for (int task = workload.firstTask(supplier); task < workload.firstTask(supplier + 1); task++) {
                Run run = runOf.apply(task);
                if (run == null) {
                    place.accept(
                            fleet.nodeOf(requireNonNull(tasks.scope.frozen()).place(task)), LinearExpr.constant(1));
                } else {
                    run.choices().forEach(choice -> place.accept(choice.node(), choice.chosen()));
                }
            }
        }
        int all = instance.durations().suppliers(stage);
        Counts result = new Counts(new HashMap<>(), new HashMap<>());
        Map<Integer, IntVar> beyondRack = new HashMap<>();
        tasks.scope.nodes().stream().forEach(node -> {
            IntVar remote = beyondRack.computeIfAbsent(
                    fleet.rackOf(node), rack -> rest(all, onRack.getOrDefault(rack, LinearExpr.newBuilder())));
            result.remote().put(node, remote);
            result.inRack()
                    .put(
                            node,
                            rest(
                                    all,
                                    LinearExpr.newBuilder()
                                            .add(remote)
                                            .add(onNode.getOrDefault(node, LinearExpr.newBuilder()))));
        });
        return result;
    }

    private IntVar rest(int all, LinearArgument part) {
        IntVar rest = tasks.model.newIntVar(0, all, "");
        tasks.model.addEquality(LinearExpr.newBuilder().add(rest).add(part), all);
        return rest;
    }
}
