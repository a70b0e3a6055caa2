package org.slotwise.simulator.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Resources;
import org.slotwise.model.cluster.scenario.Setting;

/** Which nodes have room for a stage's tasks. */
public final class Rooms {
    final FreeAmounts free;

    private final Instance instance;
    private final Fleet fleet;
    private final Resources resources;
    private final Map<Vacancies.Shape, Vacancies> byShape = new HashMap<>();

    /** The kinds with a task waiting. */
    private final List<Vacancies> wanted = new ArrayList<>();

    private int kinds;

    /** By an {@link Opening}'s column. */
    private final MostFree[] memory = new MostFree[Opening.COLUMNS];

    /** Nodes are offered in turn, as their heartbeats would come. */
    private int turn;

    private final int sampleSize;

    /** By group, where its next sample begins. */
    private final int[] sampled;

    Rooms(Instance instance) {
        this.instance = instance;
        fleet = instance.fleet();
        resources = instance.resources();
        free = new FreeAmounts(instance);
        sampleSize = (int) Math.max(1, instance.scenario().scheduling().get(Setting.NODE_SAMPLE));
        sampled = new int[fleet.groupCount()];
        long leastMillicores = IntStream.range(0, instance.workload().stageCount())
                .mapToLong(stage -> instance.workload().spec(stage).millicores())
                .min()
                .orElse(0);
        Arrays.fill(memory, new MostFree(free, fleet.nodeCount(), node -> free.fits(leastMillicores, 0, -1, node)));
    }

    public long freeMillicores(int node) {
        return free.of(node, Resources.CORES);
    }

    public long freeMemory(int node) {
        return free.of(node, Resources.MEMORY);
    }

    /** Whether the node allows the stage, and has the cores, memory and slot for a task now. */
    public boolean hasRoom(StageRun stage, int node) {
        return free.fits(stage.millicores(), stage.memory(), resources.slot(stage.number), node) && stage.allows(node);
    }

    /** Whether it would, if these attempts on it were killed. */
    public boolean hasRoomWithout(StageRun stage, int node, List<TaskRun> attempts) {
        attempts.forEach(attempt -> free.change(attempt, 1));
        boolean room =
                hasRoom(stage, node) && placeFor(stage, stage.closestTask(node), node, Fleet.NO_TIER) != Fleet.NO_PLACE;
        attempts.forEach(attempt -> free.change(attempt, -1));
        return room;
    }

    /** Offers each node with room for the stage, in turn, until the action accepts one. */
    public boolean anyWithRoom(StageRun stage, IntPredicate action) {
        return passTurn(of(stage).offer(null, 0, turn, Integer.MAX_VALUE, action));
    }

    /** The same for the given nodes alone. */
    public boolean anyWithRoom(StageRun stage, BitSet nodes, IntPredicate action) {
        return passTurn(of(stage).offer(of(stage).among(nodes), 0, turn, Integer.MAX_VALUE, action));
    }

    /** The same, from the first node on. */
    public boolean firstWithRoom(StageRun stage, IntPredicate action) {
        turn = 0;
        return anyWithRoom(stage, action);
    }

    private boolean passTurn(int accepted) {
        turn = accepted < 0 ? turn : accepted + 1;
        return accepted >= 0;
    }

    /**
     * Visits every node with room, unless very many have. Then it visits those of the first task's data, some of the favourites,
     * and some of each kind of server, taking the next ones each time. It may visit a node twice.
     */
    public void sample(StageRun stage, @Nullable BitSet favourites, IntConsumer visitor) {
        Vacancies vacancies = of(stage);
        if (vacancies.most() <= sampleSize) {
            vacancies.offer(null, 0, 0, Integer.MAX_VALUE, visiting(Integer.MAX_VALUE, visitor));
            return;
        }
        for (int replica = stage.isLocated() ? stage.replicas(stage.anyTask()) - 1 : -1; replica >= 0; replica--) {
            int node = stage.holder(stage.anyTask(), replica);
            if (hasRoom(stage, node)) {
                visitor.accept(node);
            }
        }
        if (favourites != null) {
            anyWithRoom(stage, favourites, visiting(sampleSize, visitor));
        }
        int[] groups = vacancies.shape.groups();
        for (int group : groups) {
            int first = fleet.firstNode(group);
            sampled[group] = 1
                    + vacancies.offer(
                            null,
                            first,
                            Math.max(first, sampled[group]),
                            fleet.firstNode(group + 1),
                            visiting(sampleSize / groups.length, visitor));
        }
    }

    /** Accepts the last of so many nodes, and visits at least one. */
    private static IntPredicate visiting(int count, IntConsumer visitor) {
        int[] left = {count};
        return node -> {
            visitor.accept(node);
            return --left[0] <= 0;
        };
    }

    /** How many more of the stage's tasks the node has the cores, memory and slots for. */
    public int freeLanes(StageRun stage, int node) {
        int slot = resources.slot(stage.number);
        long lanes = Math.min(Limits.TASKS, slot < 0 ? Limits.NONE : free.of(node, slot));
        lanes = stage.millicores() == 0 ? lanes : Math.min(lanes, freeMillicores(node) / stage.millicores());
        return (int) (stage.memory() == 0 ? lanes : Math.min(lanes, freeMemory(node) / stage.memory()));
    }

    /** No more nodes have room for the stage. */
    public int mostWithRoom(StageRun stage) {
        return of(stage).most();
    }

    /** Whether some node has room for the stage. */
    public boolean isOpen(StageRun stage) {
        return of(stage).any(turn);
    }

    /** Whether any waiting task could start, memory aside. */
    boolean anyWanted() {
        for (int i = 0; i < wanted.size(); i++) {
            if (wanted.get(i).hear().any(turn)) {
                return true;
            }
        }
        return false;
    }

    Opening opening() {
        long open = 0;
        for (int i = 0; i < wanted.size(); i++) {
            open |= wanted.get(i).hear().any(turn) ? wanted.get(i).bit : 0;
        }
        long[] most = new long[Opening.COLUMNS];
        for (long rest = open; rest != 0; rest &= rest - 1) {
            most[Opening.column(rest)] = memory[Opening.column(rest)].get();
        }
        return new Opening(open, most);
    }

    private Vacancies newKind(Vacancies.Shape shape) {
        Vacancies kind = new Vacancies(fleet, free, shape, null, Opening.bit(kinds));
        if (kinds < Opening.COLUMNS - 1) {
            memory[kinds] = new MostFree(free, fleet.nodeCount(), kind::suits);
        }
        kinds++;
        return kind;
    }

    private Vacancies of(StageRun stage) {
        Vacancies vacancies = stage.vacancies;
        if (vacancies == null) {
            int slot = resources.slot(stage.number);
            int[] groups = instance.eligibility().groups(stage.number);
            Vacancies kind =
                    byShape.computeIfAbsent(new Vacancies.Shape(stage.millicores(), 0, slot, groups), this::newKind);
            vacancies = byShape.computeIfAbsent(
                    new Vacancies.Shape(stage.millicores(), stage.memory(), slot, groups),
                    shape -> new Vacancies(fleet, free, shape, kind, kind.bit));
            stage.vacancies = vacancies;
        }
        return vacancies.hear();
    }

    /** The stage has begun, or ceased, to have a task waiting. */
    void want(StageRun stage, boolean wants) {
        Vacancies kind = of(stage).kind;
        kind.stages += wants ? 1 : -1;
        if (wants && kind.stages == 1) {
            wanted.add(kind);
        } else if (kind.stages == 0) {
            wanted.remove(kind);
        }
    }

    /** The place on the wished tier if the stage may use it, or else the first that it may; one without the space does not count. */
    int placeFor(StageRun stage, int task, int node, int wish) {
        int found = Fleet.NO_PLACE;
        for (int place = fleet.firstPlace(node + 1) - 1; place >= fleet.firstPlace(node); place--) {
            int tier = fleet.tierOf(place);
            if (instance.eligibility().allowsTier(stage.number, tier)
                    && (tier == Fleet.NO_TIER || free.of(node, resources.ofTier(tier)) >= resources.scratch(task))) {
                found = place;
                if (tier == wish) {
                    break;
                }
            }
        }
        return found;
    }
}
