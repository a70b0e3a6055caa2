package org.slotwise.instances.importers;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.instance.Durations;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Stage;

/**
 * Makes MapReduce tasks from a job's byte counts. No map reads more than a block, and no task fetches or
 * writes more than {@code splitSize}. Transfers and writes take what the cluster's rates say; these rates are compute
 * alone.
 *
 * @param mapRate bits a second that a map gets through at speed 1, of the larger of its input and output
 * @param reduceRate the same for a reduce, of the larger of its shuffle and output
 * @param startup milliseconds that every task takes besides
 * @param replication copies of each input block; 0 leaves the input outside the cluster
 */
public record ByteModel(
        long blockSize, long splitSize, long mapRate, long reduceRate, long startup, long memory, int replication) {
    public static final ByteModel DEFAULT =
            new ByteModel(128L << 20, 1L << 30, 8 * 32_000_000L, 8 * 32_000_000L, 1000, 1L << 30, 3);

    public ByteModel {
        Limits.positive(blockSize, "the block size");
        Limits.positive(splitSize, "the split size");
        Limits.positive(mapRate, "the map rate");
        Limits.positive(reduceRate, "the reduce rate");
        Limits.time(startup, "the start-up time");
        Limits.nonNegative(memory, "the task memory");
        Limits.nonNegative(replication, "replication");
    }

    /**
     * A map stage, and a reduce stage if anything is shuffled. Bytes are shared out evenly, rounding up.
     *
     * @param dataset the stored data that the input is part of, or null if it is read from outside
     */
    List<Stage> stages(long input, long shuffle, long output, @Nullable String dataset) {
        long mapOutput = shuffle > 0 ? shuffle : output;
        Stage.Builder map = stage("map", input, mapOutput, blockSize, mapRate, Stage.Builder::input);
        if (dataset != null && input > 0) {
            map.dataset(dataset).blocks(new Blocks.Replicated(replication));
        }
        return shuffle == 0
                ? List.of(map.build())
                : List.of(
                        map.build(),
                        stage("reduce", shuffle, output, splitSize, reduceRate, Stage.Builder::shuffle)
                                .build());
    }

    private Stage.Builder stage(
            String name,
            long in,
            long out,
            long mostIn,
            long rate,
            BiFunction<Stage.Builder, PerTask, Stage.Builder> intake) {
        long bytes = Math.max(in, out);
        int tasks = Limits.tasks(Math.max(1, Math.max(Exact.ceilDiv(in, mostIn), Exact.ceilDiv(out, splitSize))));
        return intake.apply(Stage.builder(), PerTask.all(Exact.ceilDiv(in, tasks)))
                .name(name)
                .tasks(tasks)
                .memory(memory)
                .fixed(PerTask.all(startup))
                .work(PerTask.all(Durations.transfer(Exact.ceilDiv(bytes, tasks), rate)))
                .output(PerTask.all(Exact.ceilDiv(out, tasks)));
    }

    String describe() {
        return "Tasks are modelled from bytes: each reads at most " + Amounts.size(blockSize)
                + ", and fetches or writes at most "
                + Amounts.size(splitSize) + ". Maps compute at " + Amounts.rate(mapRate) + " and reduces at "
                + Amounts.rate(reduceRate) + ", each with "
                + Amounts.time(startup) + " of start-up and " + Amounts.size(memory) + " of memory.";
    }
}
