package org.slotwise.simulator.engine;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Storage;

/** A stage's waiting tasks by the nodes and racks of their replicas. Tasks that have started are dropped as they are met. */
final class Locality {
    private final Instance instance;
    private final StageRun stage;

    /** The first link for a node under its number, and for a rack under the complement of its number; 0 is none. */
    private final Int2IntOpenHashMap heads;

    /** Pairs of a task and the next link. */
    private final IntArrayList links;

    private boolean hasRacks;

    Locality(Instance instance, StageRun stage) {
        this.instance = instance;
        this.stage = stage;
        heads = new Int2IntOpenHashMap(
                (int) Math.min(
                        4L * stage.waiting(),
                        instance.fleet().nodeCount() + instance.fleet().rackCount()),
                0.6f);
        links = new IntArrayList(6 * stage.waiting() + 2);
        links.size(2);
        forWaiting(task -> link(task, false));
    }

    private void forWaiting(IntConsumer action) {
        for (int task = stage.anyTask(); task != StageRun.NO_TASK; task = stage.taskAfter(task)) {
            action.accept(task);
        }
    }

    void add(int task) {
        link(task, false);
        if (hasRacks) {
            link(task, true);
        }
    }

    private void link(int task, boolean byRack) {
        Storage storage = instance.storage();
        for (int replica = storage.firstReplica(task); replica < storage.firstReplica(task + 1); replica++) {
            int node = instance.fleet().nodeOf(storage.placeOf(replica));
            int next = heads.put(byRack ? ~instance.fleet().rackOf(node) : node, links.size());
            links.add(task);
            links.add(next);
        }
    }

    int onNode(int key) {
        int head = heads.get(key);
        int link = head;
        while (link != 0 && !stage.isWaiting(links.getInt(link))) {
            link = links.getInt(link + 1);
        }
        if (link != head) {
            heads.put(key, link);
        }
        return link == 0 ? StageRun.NO_TASK : links.getInt(link);
    }

    /** Racks are indexed only when the first task fails to be local, by when most have often started. */
    int inRack(int rack) {
        if (!hasRacks) {
            hasRacks = true;
            forWaiting(task -> link(task, true));
        }
        return onNode(~rack);
    }
}
