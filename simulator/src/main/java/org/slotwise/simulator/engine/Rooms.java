package org.slotwise.simulator.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;

/**
 * What is free on each node. Stages that need the same have one {@link Shape}, which knows the nodes that may have room
 * for it: a node joins when something ends there, and leaves when it is found full. So a full cluster costs nothing to ask.
 */
public final class Rooms {
    @SuppressWarnings(
            "ArrayRecordComponent") // Stages that are allowed the same groups share one array, so identity is meant.
    private record Needs(long millicores, long memory, int slot, int[] groups) {}

    /** The needs of some stages that have a task waiting. */
    static final class Shape {
        private final Needs needs;
        private final BitSet open = new BitSet();
        private int openCount;
        private int stages;

        /** The {@link #changes} that it has heard of. */
        private long heard = -1;

        private Shape(Needs needs) {
            this.needs = needs;
        }
    }

    private final Instance instance;
    private final Fleet fleet;
    private final Resources resources;
    private final int width;

    /** By node and resource. */
    private final long[] free;

    private final BitSet down = new BitSet();
    private final Map<Needs, Shape> shapes = new HashMap<>();
    private final List<Shape> wanted = new ArrayList<>();

    /** The last nodes on which something was freed, as a ring. */
    private final int[] freed;

    private long changes;

    /** Nodes are offered in turn, as their heartbeats would come. */
    private int turn;

    Rooms(Instance instance) {
        this.instance = instance;
        fleet = instance.fleet();
        resources = instance.resources();
        width = resources.count();
        free = new long[fleet.nodeCount() * width];
        Arrays.fill(free, Limits.NONE);
        for (int node = 0; node < fleet.nodeCount(); node++) {
            for (int resource : resources.limited(fleet.groupOf(node))) {
                free[node * width + resource] = resources.capacity(node, resource);
            }
        }
        freed = new int[Integer.highestOneBit(fleet.nodeCount()) * 2];
    }

    public long freeMillicores(int node) {
        return down.get(node) ? 0 : free[node * width + Resources.CORES];
    }

    public long freeMemory(int node) {
        return down.get(node) ? 0 : free[node * width + Resources.MEMORY];
    }

    /** Whether the node allows the stage, and has the cores, memory and slot for a task now. */
    public boolean hasRoom(StageRun stage, int node) {
        return fits(stage.millicores(), stage.memory(), resources.slot(stage.number), node) && stage.allows(node);
    }

    /** Whether it would, if these attempts on it were killed. */
    public boolean hasRoomWithout(StageRun stage, int node, List<TaskRun> attempts) {
        attempts.forEach(attempt -> change(attempt, 1));
        boolean room =
                hasRoom(stage, node) && placeFor(stage, stage.closestTask(node), node, Fleet.NO_TIER) != Fleet.NO_PLACE;
        attempts.forEach(attempt -> change(attempt, -1));
        return room;
    }

    private boolean fits(long millicores, long memory, int slot, int node) {
        int row = node * width;
        return free[row + Resources.CORES] >= millicores
                && free[row + Resources.MEMORY] >= memory
                && (slot < 0 || free[row + slot] > 0)
                && !down.get(node);
    }

    /** Offers each node with room for the stage, in turn, until the action accepts one. */
    public boolean anyWithRoom(StageRun stage, IntPredicate action) {
        Shape shape = shapeOf(stage);
        int from = turn;
        for (int lap = 0; lap < 2; lap++) {
            for (int node = next(shape, lap == 0 ? from : 0);
                    node >= 0 && (lap == 0 || node < from);
                    node = next(shape, node + 1)) {
                if (action.test(node)) {
                    turn = node + 1;
                    return true;
                }
            }
        }
        return false;
    }

    /** The same, from the first node on. */
    public boolean firstWithRoom(StageRun stage, IntPredicate action) {
        turn = 0;
        return anyWithRoom(stage, action);
    }

    /** How many more of the stage's tasks the node has the cores, memory and slots for. */
    public int freeLanes(StageRun stage, int node) {
        int slot = resources.slot(stage.number);
        long lanes = Math.min(Limits.TASKS, slot < 0 ? Limits.NONE : free[node * width + slot]);
        lanes = stage.millicores() == 0 ? lanes : Math.min(lanes, freeMillicores(node) / stage.millicores());
        return (int) (stage.memory() == 0 ? lanes : Math.min(lanes, freeMemory(node) / stage.memory()));
    }

    /** No more nodes have room for the stage. */
    public int mostWithRoom(StageRun stage) {
        return shapeOf(stage).openCount;
    }

    private int next(Shape shape, int from) {
        int node = shape.openCount == 0 ? -1 : shape.open.nextSetBit(from);
        for (;
                node >= 0 && !fits(shape.needs.millicores, shape.needs.memory, shape.needs.slot, node);
                node = shape.open.nextSetBit(node + 1)) {
            shape.open.clear(node);
            shape.openCount--;
        }
        return node;
    }

    /** Whether any waiting task could start. */
    boolean anyWanted() {
        for (int i = 0; i < wanted.size(); i++) {
            if (isOpen(wanted.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether some node has room for the stage. */
    public boolean isOpen(StageRun stage) {
        return isOpen(shapeOf(stage));
    }

    private boolean isOpen(Shape shape) {
        hear(shape);
        return next(shape, turn) >= 0 || next(shape, 0) >= 0;
    }

    private Shape shapeOf(StageRun stage) {
        Shape shape = stage.shape;
        if (shape == null) {
            shape = shapes.computeIfAbsent(
                    new Needs(
                            stage.millicores(),
                            stage.memory(),
                            resources.slot(stage.number),
                            instance.eligibility().groups(stage.number)),
                    Shape::new);
            stage.shape = shape;
        }
        hear(shape);
        return shape;
    }

    private void hear(Shape shape) {
        if (shape.heard < 0 || changes - shape.heard > freed.length) {
            Arrays.stream(shape.needs.groups)
                    .forEach(group -> shape.open.set(fleet.firstNode(group), fleet.firstNode(group + 1)));
            shape.openCount = shape.open.cardinality();
            shape.heard = changes;
        }
        for (; shape.heard < changes; shape.heard++) {
            int node = freed[(int) shape.heard & (freed.length - 1)];
            if (!shape.open.get(node) && Arrays.binarySearch(shape.needs.groups, fleet.groupOf(node)) >= 0) {
                shape.open.set(node);
                shape.openCount++;
            }
        }
    }

    /** The stage has begun, or ceased, to have a task waiting. */
    void want(StageRun stage, boolean wants) {
        Shape shape = shapeOf(stage);
        shape.stages += wants ? 1 : -1;
        if (wants && shape.stages == 1) {
            wanted.add(shape);
        } else if (shape.stages == 0) {
            wanted.remove(shape);
        }
    }

    /** The place on the wished tier if the stage may use it, or else the first that it may; one without the space does not count. */
    int placeFor(StageRun stage, int task, int node, int wish) {
        int found = Fleet.NO_PLACE;
        for (int place = fleet.firstPlace(node + 1) - 1; place >= fleet.firstPlace(node); place--) {
            int tier = fleet.tierOf(place);
            if (instance.eligibility().allowsTier(stage.number, tier)
                    && (tier == Fleet.NO_TIER
                            || free[node * width + resources.ofTier(tier)] >= resources.scratch(task))) {
                found = place;
                if (tier == wish) {
                    break;
                }
            }
        }
        return found;
    }

    void take(TaskRun attempt) {
        change(attempt, -1);
    }

    void release(TaskRun attempt) {
        change(attempt, 1);
        announce(attempt.node());
    }

    void setDown(int node, boolean lost) {
        down.set(node, lost);
        announce(node);
    }

    private void announce(int node) {
        freed[(int) changes++ & (freed.length - 1)] = node;
    }

    private void change(TaskRun attempt, int sign) {
        int row = attempt.node() * width;
        int slot = resources.slot(attempt.stage().number);
        int tier = fleet.tierOf(attempt.place);
        free[row + Resources.CORES] += sign * attempt.stage().millicores();
        free[row + Resources.MEMORY] += sign * attempt.stage().memory();
        if (slot >= 0) {
            free[row + slot] += sign;
        }
        if (tier != Fleet.NO_TIER) {
            free[row + resources.ofTier(tier)] += sign * resources.scratch(attempt.task());
        }
    }
}
