package org.slotwise.simulator.parts;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.simulator.engine.Pool;

/** A scenario's queues as pools. A job names a leaf by its path, with or without {@code root.}, or by its last name. */
final class QueueTree {
    private final Map<String, Pool> leaves = new LinkedHashMap<>();
    private final Set<String> ambiguous = new HashSet<>();

    QueueTree(Pool root, List<JobQueue> queues) {
        grow(root, queues);
        for (Pool leaf : List.copyOf(leaves.values())) {
            Pool other = leaves.putIfAbsent(leaf.rules().name(), leaf);
            if (other != null && other.path().indexOf('.') != other.path().lastIndexOf('.')) {
                ambiguous.add(leaf.rules().name());
            }
        }
    }

    private void grow(Pool parent, List<JobQueue> queues) {
        double weights = queues.stream()
                .mapToDouble(queue -> queue.weight().doubleValue())
                .sum();
        for (JobQueue queue : queues) {
            Pool pool = parent.add(
                    queue,
                    weights == 0 ? 0 : parent.guarantee() * queue.weight().doubleValue() / weights);
            if (queue.queues().isEmpty()) {
                leaves.put(withoutRoot(pool.path()), pool);
            }
            grow(pool, queue.queues());
        }
    }

    static String withoutRoot(String path) {
        return path.replaceFirst("^(root\\.)+", "");
    }

    Optional<Pool> find(String name) {
        if (ambiguous.contains(name)) {
            throw new InputException(
                    "several queues are named " + Names.quote(name) + "; give the job its queue's whole path");
        }
        return Optional.ofNullable(leaves.get(name)).or(() -> Optional.ofNullable(leaves.get(withoutRoot(name))));
    }

    Pool require(String name) {
        return find(name).orElseThrow(() -> new InputException(Names.unknown("leaf queue", name, leaves.keySet())));
    }

    /** That of the nearest pool above it that has one. */
    static JobQueue.Policy policy(@Nullable Pool from, JobQueue.Policy otherwise) {
        for (Pool pool = from; pool != null; pool = pool.parent()) {
            if (pool.rules().policy() != null) {
                return pool.rules().policy();
            }
        }
        return otherwise;
    }
}
