package org.slotwise.bench.speed;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.slotwise.bench.work.Errand;
import org.slotwise.bench.work.Processes;
import org.slotwise.bench.work.Reply;
import org.slotwise.bench.work.Workforce;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.result.SolutionCodec;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Plan;
import org.slotwise.model.solve.Answer;
import org.slotwise.model.solve.Outcome;
import org.slotwise.model.solve.Result;

/** Reading, checking and writing, each by itself, as the first work of a new process. */
record FileTimes(Sample sample) implements Errand<ArrayList<Timing>> {
    static List<Timing> of(Sample sample) {
        try (Workforce workforce = new Processes(1)) {
            Reply<ArrayList<Timing>> reply = workforce.perform(new FileTimes(sample), Duration.ofHours(1));
            if (reply instanceof Reply.Done<ArrayList<Timing>> done) {
                return done.value();
            }
            throw new IllegalStateException(reply.toString());
        }
    }

    @Override
    @SuppressWarnings("NonApiType") // A reply must be of a serialisable type.
    public ArrayList<Timing> perform() {
        ArrayList<Timing> timings = new ArrayList<>();
        ClusterProblem problem =
                timed(timings, () -> (ClusterProblem) sample.read().problem());
        SolutionCodec<Plan> codec = Loaded.of(problem).codec();
        timed(timings, () -> {
            ScenarioWriter.write(problem.instance().scenario(), sample.output());
            return sample;
        });
        Plan plan = timed(timings, () -> ResultDocument.readSolution(sample.plan(), codec));
        Answer<Plan> answer = timed(timings, () -> Answer.checked(problem, new Outcome.Found<>(plan, BigDecimal.ZERO)));
        timed(timings, () -> {
            ResultDocument.write(
                    new Result<>(problem.kind(), "fifo", problem.objectiveName(), 1, Duration.ZERO, answer),
                    codec,
                    sample.output());
            return sample;
        });
        return timings;
    }

    private static <T> T timed(List<Timing> timings, Supplier<T> work) {
        long began = System.nanoTime();
        T result = work.get();
        timings.add(new Timing(Timing.secondsSince(began), 0, null));
        return result;
    }
}
