package org.slotwise.simulator.resources;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Part;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.parts.BestNode;
import org.slotwise.simulator.parts.NodeWatch;

/** Tarazu. While the shuffle is what a job waits for, its maps add no transfers to it. All else goes to the fastest nodes. */
public final class ShuffleAwareBalance implements BestNode.Score, Part {
    private final NodeWatch nodes;
    private final Set<JobRun> shuffleBound = new HashSet<>();

    public ShuffleAwareBalance(NodeWatch nodes) {
        this.nodes = nodes;
    }

    @Override
    public void arrived(JobRun job) {
        Appetite appetite = Appetite.of(job);
        if (appetite.shuffle() > appetite.maps()) {
            shuffleBound.add(job);
        }
    }

    @Override
    public void finished(JobRun job) {
        shuffleBound.remove(job);
    }

    @Override
    public double of(StageRun stage, int node) {
        if (!stage.isLocated() || stage.isReduce()) {
            return stage.on(node).total();
        }
        int task = stage.closestTask(node);
        boolean local = stage.distance(task, node) == 0;
        // A holder that is busy will ask again; one that is idle cannot run the task.
        boolean leftToHolder = !local
                && shuffleBound.contains(stage.job())
                && IntStream.range(0, stage.replicas(task))
                        .map(replica -> stage.holder(task, replica))
                        .anyMatch(holder -> stage.allows(holder) && Double.isFinite(nodes.untilFree(holder)));
        return local ? 0 : leftToHolder ? BestNode.UNSUITED : stage.on(node).total();
    }
}
