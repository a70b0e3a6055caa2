package org.slotwise.simulator.learning;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Tier;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.BestNode;

/**
 * CLQLMRS. The state is the best that the free nodes offer a stage: its block in a cache, on a disk, or elsewhere.
 * Q-learning finds when to start and when to wait for a task to end; the reward is minus the time of reading and waiting.
 */
public final class LocalityLearner implements Placement {
    private static final int CACHED = 0;
    private static final int ON_DISK = 1;
    private static final int ELSEWHERE = 2;
    private static final int MOST_WAITS = 5;

    private record Wait(int state, long since, int count) {}

    private final Control control;
    private final ActionValues values;
    private final long cacheRate;
    private final Map<StageRun, Wait> waits = new HashMap<>();

    public LocalityLearner(Control control) {
        this.control = control;
        values = new ActionValues(ELSEWHERE + 1, control);
        Fleet fleet = control.fleet();
        cacheRate = IntStream.range(0, fleet.groupCount())
                .mapToObj(fleet::group)
                .flatMap(group -> group.storage().stream())
                .mapToLong(Tier::read)
                .max()
                .orElse(0);
    }

    private int level(StageRun stage, int node) {
        int source = stage.source(stage.closestTask(node), node);
        return source < 0 || control.fleet().nodeOf(source) != node
                ? ELSEWHERE
                : control.fleet().storage(source).read() < cacheRate ? ON_DISK : CACHED;
    }

    @Override
    public boolean place(StageRun stage) {
        if (!stage.isLocated()) {
            return Parts.closest(control, Fleet.NO_TIER).place(stage);
        }
        Wait last = waits.get(stage);
        if (last != null && last.since() == control.now() && control.root().running() > 0) {
            return false;
        }
        IntArrayList free = new IntArrayList();
        control.rooms().sample(stage, null, free::add);
        int best = free.intStream()
                .boxed()
                .min(Comparator.comparingInt(node -> level(stage, node)))
                .orElseThrow();
        int state = level(stage, best);
        double unit = Math.max(1, stage.profile().mean());
        if (waits.remove(stage) != null && last != null) {
            values.learn(
                    last.state(),
                    false,
                    (state == CACHED ? values.of(CACHED, true) : values.best(state))
                            - (control.now() - last.since()) / unit);
        }
        int count = last == null ? 0 : last.count();
        if (state != CACHED && count < MOST_WAITS && control.root().running() > 0 && !values.acts(state)) {
            waits.put(stage, new Wait(state, control.now(), count + 1));
            return false;
        }
        values.learn(state, true, -stage.readTime(stage.closestTask(best), best) / unit);
        return new BestNode(control, this::level).place(stage);
    }
}
