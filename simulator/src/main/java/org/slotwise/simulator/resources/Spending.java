package org.slotwise.simulator.resources;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;
import org.slotwise.simulator.parts.BestNode;

/** Scores of nodes for schedulers that mind money. A task costs its cores' part of its node's price, for its time. */
public final class Spending implements Part {
    private final Control control;
    private final Fleet fleet;
    private final double[] corePrices;
    private final double[] assigned;

    /** A node of each kind. */
    private final int[] kinds;
    /** What each job's earlier tasks left of their allowances. */
    private final Map<JobRun, Double> savings = new HashMap<>();

    private final Int2DoubleOpenHashMap allowances = new Int2DoubleOpenHashMap();

    private Spending(Control control) {
        this.control = control;
        fleet = control.fleet();
        corePrices = IntStream.range(0, fleet.groupCount())
                .mapToObj(fleet::group)
                .mapToDouble(group -> Objects.requireNonNullElse(group.price(), BigDecimal.ZERO)
                                .doubleValue()
                        / Math.max(1, group.usableMillicores()))
                .toArray();
        kinds = IntStream.range(0, fleet.groupCount())
                .filter(group -> fleet.groupSize(group) > 0)
                .map(fleet::firstNode)
                .toArray();
        assigned = new double[fleet.nodeCount()];
    }

    public static Spending joining(Parts parts, Control control) {
        Spending spending = new Spending(control);
        parts.listener(spending);
        return spending;
    }

    private double cost(StageRun stage, int node) {
        return corePrices[fleet.groupOf(node)]
                * stage.millicores()
                * stage.on(node).total();
    }

    private double allowance(StageRun stage) {
        return allowances.computeIfAbsent(
                stage.number(),
                (int number) -> control.settings().get(Setting.BUDGET_FACTOR)
                        * Arrays.stream(kinds)
                                .filter(stage::allows)
                                .mapToDouble(node -> cost(stage, node))
                                .min()
                                .orElse(0));
    }

    @Override
    public void started(TaskRun attempt) {
        StageRun stage = attempt.stage();
        savings.merge(
                stage.job(),
                allowance(stage) - cost(stage, attempt.node()),
                (saved, more) -> Math.max(0, saved + more));
        assigned[attempt.node()] += stage.millicores() * stage.typical().total();
    }

    @Override
    public void finished(JobRun job) {
        savings.remove(job);
        job.stages().forEach(stage -> allowances.remove(stage.number()));
    }

    /** The time to finish, on the nodes that the job can afford. */
    public double finishWithinBudget(StageRun stage, int node) {
        return cost(stage, node) > (allowance(stage) + savings.getOrDefault(stage.job(), 0.0)) * (1 + 1e-9)
                ? BestNode.UNSUITED
                : stage.on(node).compute() + stage.readTime(stage.closestTask(node), node);
    }

    /** The base units that the node would have been given, over its performance for the money. */
    public double unitsOverWorth(StageRun stage, int node) {
        double unit = Math.max(1, stage.typical().total());
        double performance = fleet.server(node).usableMillicores()
                * unit
                / Math.max(1, stage.on(node).total());
        return (assigned[node] + stage.millicores() * unit)
                * Math.max(1e-12, corePrices[fleet.groupOf(node)])
                / Math.max(1, performance);
    }

    /** The cost, unless the cheaper kinds of server can finish the stage in its time without this one. If this one is too slow, it comes last. */
    public double costWithinDeadline(StageRun stage, int node, double due) {
        double time = due - control.now();
        double cost = cost(stage, node);
        double doable = 0;
        for (int other : kinds) {
            if (Double.isFinite(time) && stage.allows(other) && cost(stage, other) < cost) {
                doable += fleet.groupSize(fleet.groupOf(other))
                        * (double) stage.lanes(other)
                        * Math.floor(time / Math.max(1, stage.on(other).total()));
            }
        }
        return doable >= stage.tasks() - stage.finished()
                ? BestNode.UNSUITED
                : stage.on(node).total() > time ? 1e30 * stage.on(node).total() : cost;
    }
}
