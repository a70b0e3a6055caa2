package org.slotwise.bench.estimate;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.slotwise.bench.size.Offer;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.simulator.engine.JobBounds;
import org.slotwise.simulator.engine.StageProfile;

/** The workload's profile on one type of server. */
record TypeProfile(Instance sample, int type, Offer offer) {
    double price() {
        return offer.price().doubleValue();
    }

    private IntStream stages(int job) {
        return IntStream.range(
                sample.workload().firstStage(job), sample.workload().firstStage(job + 1));
    }

    boolean runsAll() {
        return IntStream.range(0, sample.jobs().count()).allMatch(this::runs);
    }

    boolean runs(int job) {
        return stages(job)
                .allMatch(stage ->
                        sample.eligibility().allowsGroup(stage, type) && StageProfile.lanes(sample, stage, type) > 0);
    }

    /** On so many nodes. */
    JobBounds bounds(int job, int nodes) {
        return JobBounds.of(profiles(job, nodes));
    }

    private List<StageProfile> profiles(int job, int nodes) {
        return stages(job)
                .mapToObj(stage -> StageProfile.on(sample, stage, type, nodes))
                .toList();
    }

    /** The milliseconds for which all jobs would hold one node. */
    double nodeTime() {
        return IntStream.range(0, sample.jobs().count())
                .mapToDouble(job -> bounds(job, 1).load())
                .sum();
    }

    /** All jobs together on so many nodes: their load, or the last end of any by itself if that is later. */
    double makespan(int nodes) {
        return Math.max(
                nodeTime() / nodes,
                IntStream.range(0, sample.jobs().count())
                        .mapToDouble(job ->
                                sample.jobs().release(job) + bounds(job, nodes).lower())
                        .max()
                        .orElse(0));
    }

    /** The nodes that hold the job's fewest slots for its deadline; 0 without one. */
    double nodesFor(int job) {
        JobBounds bounds = bounds(job, 1);
        double time = (double) (sample.jobs().deadline(job) - sample.jobs().release(job));
        return sample.jobs().deadline(job) == Limits.NONE
                ? 0
                : profiles(job, 1).stream()
                        .mapToDouble(stage -> bounds.slots(stage, time) / stage.slots())
                        .max()
                        .orElse(0);
    }

    /** The most nodes that these jobs need at once, each from its release to its deadline. */
    int peakNodes(IntStream jobs) {
        SortedMap<Long, Double> changes = new TreeMap<>();
        jobs.forEach(job -> {
            changes.merge(sample.jobs().release(job), nodesFor(job), Double::sum);
            changes.merge(sample.jobs().deadline(job), -nodesFor(job), Double::sum);
        });
        double held = 0;
        double peak = 0;
        for (double change : changes.values()) {
            held += change;
            peak = Math.max(peak, held);
        }
        return (int) Math.min(offer.most(), Math.max(changes.isEmpty() ? 0 : 1, Math.ceil(peak - 1e-9)));
    }
}
