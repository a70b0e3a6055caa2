package org.slotwise.simulator.parts;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.StageRun;

/**
 * Hadoop's Fair Scheduler. Pools below their minimum go first, the neediest first; the others by what they hold for
 * their weight. A job without a queue goes to its user's, and a queue that does not exist is made.
 */
public final class FairShare implements Share {
    private final Gauge gauge;
    private final QueueTree tree;
    private final Map<Optional<String>, Pool> known = new HashMap<>();
    private final @Nullable Pool fallback;

    public FairShare(Control control) {
        gauge = new Gauge(control.fleet());
        tree = new QueueTree(control.root(), control.settings().queues());
        String named = control.settings().defaultQueue();
        fallback = named == null ? null : tree.require(named);
    }

    @Override
    public Pool poolOf(JobRun job, Pool root) {
        Optional<String> name = fallback == null
                ? job.queue().or(() -> job.user().map(user -> user.replace(".", "_dot_")))
                : job.queue();
        return known.computeIfAbsent(
                name,
                key -> name.flatMap(tree::find)
                        .orElseGet(() -> fallback != null ? fallback : made(name.orElse("default"), root)));
    }

    private static Pool made(String path, Pool root) {
        Pool pool = root;
        for (String name : QueueTree.withoutRoot(path).split("\\.+", 0)) {
            pool = name.isEmpty() ? pool : pool.child(name);
        }
        return pool.children().isEmpty() && pool.parent() != null ? pool : pool.child("default");
    }

    @Override
    public double key(Pool pool) {
        JobQueue.Policy policy = QueueTree.policy(pool.parent(), JobQueue.Policy.FAIR);
        double held = gauge.held(pool, policy);
        double minimum = pool.rules().min().isOpen() ? 0 : gauge.minimum(pool, policy);
        return held < minimum
                ? held / Math.min(minimum, Math.max(1e-12, gauge.demand(pool, policy))) - 2
                : held / Math.max(1e-9, pool.weight());
    }

    @Override
    public @Nullable String limit(Pool pool, StageRun stage) {
        return gauge.exceeds(pool, stage) ? "the maximum" : null;
    }
}
