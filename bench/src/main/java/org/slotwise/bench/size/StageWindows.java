package org.slotwise.bench.size;

import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;
import org.slotwise.model.cluster.scenario.Tier;

/** When each stage can start at the earliest and must end at the latest, on the best types of server for it. */
final class StageWindows {
    final long[] opens;
    final long[] closes;

    /** Why no fleet at all can do, if the windows show that. */
    @Nullable
    String impossible;

    private final Instance sample;
    private final Workload workload;
    private final int types;
    private final long fastestRead;

    StageWindows(Market market) {
        sample = market.sample();
        workload = sample.workload();
        types = market.offers().size();
        fastestRead = IntStream.range(0, sample.fleet().placeCount())
                .mapToLong(place -> sample.fleet().storage(place).read())
                .max()
                .orElseThrow();
        opens = new long[workload.stageCount()];
        closes = new long[opens.length];
        findWindows();
    }

    /** No such task is quicker on the type; {@link Limits#NONE} if the type cannot run the stage. */
    long time(int stage, int type, ToLongFunction<PerTask> amount) {
        if (!sample.eligibility().allowsGroup(stage, type)) {
            return Limits.NONE;
        }
        Stage spec = workload.spec(stage);
        Speed speed = sample.durations().speed(stage, type);
        long remote = sample.fleet().network().remote();
        long write = sample.fleet().group(type).storage().stream()
                .mapToLong(Tier::write)
                .max()
                .orElse(remote);
        long read = spec.blocks() instanceof Blocks.Remote ? remote : Math.max(remote, fastestRead);
        return Exact.ceilRatio(amount.applyAsLong(spec.work()), speed.denominator(), speed.numerator(), 1)
                + amount.applyAsLong(spec.fixed())
                + Durations.transfer(amount.applyAsLong(spec.input()), read)
                + Durations.transfer(amount.applyAsLong(spec.output()), write);
    }

    private void findWindows() {
        long[] spans = new long[opens.length];
        long[] ends = new long[opens.length];
        for (int stage = 0; stage < opens.length && impossible == null; stage++) {
            int own = stage;
            // Tasks of one stage may be on different types, so each term takes the type that is best for it.
            spans[stage] = IntStream.range(0, types)
                    .mapToLong(type -> time(own, type, PerTask::least))
                    .min()
                    .orElseThrow();
            if (spans[stage] == Limits.NONE) {
                impossible = workload.describeStage(stage) + " fits no type of server: it "
                        + Objects.requireNonNullElse(
                                sample.eligibility().obstacle(stage, 0), "needs a tier that none has");
                return;
            }
            spans[stage] = Math.max(
                    spans[stage],
                    IntStream.range(0, types)
                            .mapToLong(type -> time(own, type, largestOf(own)))
                            .min()
                            .orElseThrow());
            opens[stage] = workload.ready(stage, ends);
            ends[stage] = opens[stage] + spans[stage];
        }
        for (int stage = opens.length - 1; stage >= 0; stage--) {
            closes[stage] = Math.min(Limits.SUM, sample.jobs().deadline(workload.jobOf(stage)));
            if (ends[stage] > closes[stage]) {
                impossible = "job " + Names.quote(workload.jobName(stage)) + " is due at " + Amounts.time(closes[stage])
                        + ", and its critical path alone lasts until "
                        + Amounts.time(workload.jobEnd(workload.jobOf(stage), ends));
            }
            for (int child : workload.children(stage)) {
                closes[stage] = Math.min(
                        closes[stage],
                        closes[child] - spans[child] - workload.spec(child).delay());
            }
        }
    }

    /** The amounts of the stage's task with the most work and fixed time. */
    ToLongFunction<PerTask> largestOf(int stage) {
        Stage spec = workload.spec(stage);
        int listed = spec.work().length().isPresent() || spec.fixed().length().isPresent() ? spec.tasks() : 1;
        int largest = IntStream.range(0, listed)
                .reduce((a, b) -> spec.work().get(b) + spec.fixed().get(b)
                                > spec.work().get(a) + spec.fixed().get(a)
                        ? b
                        : a)
                .orElseThrow();
        return amounts -> amounts.get(largest);
    }
}
