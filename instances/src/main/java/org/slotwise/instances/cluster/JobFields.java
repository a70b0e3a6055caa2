package org.slotwise.instances.cluster;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Stage;

/** The keys of a scenario's {@code jobs}. One instance reads one list of them. */
final class JobFields {
    private static final int SPELLINGS = 1 << 10;
    private static final int PLACES = 1 << 17;

    private static final class JobDraft {
        private final Job.Builder job = Job.builder();
        private long release;
        private @Nullable Long deadline;
        private @Nullable Long within;
        private @Nullable Long every;
        private @Nullable Integer times;
    }

    private static final class StageDraft {
        private final Stage.Builder stage = Stage.builder();
        private boolean hasBlocks;
    }

    // Large scenarios repeat a few spellings millions of times.
    private final Function<String, PerTask> sizes = remembering(SPELLINGS, text -> PerTask.all(Units.size(text)));
    private final Function<String, PerTask> times = remembering(SPELLINGS, text -> PerTask.all(Units.time(text)));
    private final Function<String, Blocks.Replica> replicas = remembering(PLACES, JobFields::replica);
    private final Function<String, String> names = remembering(SPELLINGS, name -> name);
    private final Function<String, Blocks> replications =
            remembering(SPELLINGS, text -> new Blocks.Replicated(Units.count(text)));
    private long tasks;

    private final Fields<StageDraft> stage = new Fields<StageDraft>()
            .on("name", (draft, in) -> draft.stage.name(names.apply(in.name())))
            .on("tasks", (draft, in) -> draft.stage.tasks(Limits.tasks(Units.whole(in.text()))))
            .on("kind", (draft, in) -> draft.stage.kind(in.name()))
            .on("after", (draft, in) -> draft.stage.after(in.list(Cursor::name)))
            .on("reads", (draft, in) -> draft.stage.reads(in.list(Cursor::name)))
            .on("delay", (draft, in) -> draft.stage.delay(Units.time(in.text())))
            .on("cores", (draft, in) -> draft.stage.millicores(Units.millicores(in.text())))
            .on("memory", (draft, in) -> draft.stage.memory(size(in.text())))
            .on("requires", (draft, in) -> draft.stage.requires(in.list(Cursor::name)))
            .on("speeds", (draft, in) -> draft.stage.speeds(in.map((group, speed) -> ClusterFields.speed(speed))))
            .on("work", (draft, in) -> draft.stage.work(perTask(in, times, Units::time)))
            .on("fixed", (draft, in) -> draft.stage.fixed(perTask(in, times, Units::time)))
            .on("input", (draft, in) -> draft.stage.input(perTask(in, sizes, this::size)))
            .on("shuffle", (draft, in) -> draft.stage.shuffle(perTask(in, sizes, this::size)))
            .on("output", (draft, in) -> draft.stage.output(perTask(in, sizes, this::size)))
            .on("replicas", (draft, in) -> setBlocks(draft, new Blocks.Listed(in.list(this::replicasOfTask))))
            .on("replication", (draft, in) -> setBlocks(draft, replications.apply(in.text())))
            .on("dataset", (draft, in) -> draft.stage.dataset(names.apply(in.name())));

    private final Fields<JobDraft> job = new Fields<JobDraft>()
            .on("name", (draft, in) -> draft.job.name(in.name()))
            .on("release", (draft, in) -> draft.release = Units.time(in.text()))
            .on("deadline", (draft, in) -> draft.deadline = Units.deadline(in.text()))
            .on("within", (draft, in) -> draft.within = Units.deadline(in.text()))
            .on("every", (draft, in) -> draft.every = Units.time(in.text()))
            .on("times", (draft, in) -> draft.times = Limits.tasks(Units.whole(in.text())))
            .on("weight", (draft, in) -> draft.job.weight(Units.decimal(in.text())))
            .on("user", (draft, in) -> draft.job.user(names.apply(in.name())))
            .on("queue", (draft, in) -> draft.job.queue(names.apply(in.name())))
            .on("storage", (draft, in) -> draft.job.storage(names.apply(in.name())))
            .on("after", (draft, in) -> draft.job.after(in.list(Cursor::name)))
            .on("stages", (draft, in) -> draft.job.stages(stages(in)));

    static List<Job> read(Cursor in) {
        JobFields fields = new JobFields();
        return in.list(item -> fields.job(item, List.of()));
    }

    /** Each spelling has one cell, and takes it when it comes a second time; so those that never repeat cost next to nothing. */
    private static <V> Function<String, V> remembering(int cells, Function<String, V> parser) {
        int[] hashes = new int[cells];
        List<Map.@Nullable Entry<String, V>> known = new ArrayList<>(Collections.nCopies(cells, null));
        return text -> {
            int cell = HashCommon.mix(text.hashCode()) & (cells - 1);
            if (hashes[cell] != text.hashCode()) {
                hashes[cell] = text.hashCode();
                return parser.apply(text);
            }
            Map.Entry<String, V> entry = known.get(cell);
            if (entry == null || !entry.getKey().equals(text)) {
                entry = Map.entry(text, parser.apply(text));
                known.set(cell, entry);
            }
            return entry.getValue();
        };
    }

    /** With the given stages, unless it lists its own. */
    Job job(Cursor in, List<Stage> stages) {
        JobDraft draft = new JobDraft();
        draft.job.stages(stages);
        job.read(in, draft);
        draft.job.release(draft.release);
        if (draft.deadline != null && draft.within != null) {
            throw new InputException("it has both 'deadline' and 'within'; keep one");
        }
        if (draft.deadline != null) {
            draft.job.deadline(draft.deadline);
        } else if (draft.within != null) {
            draft.job.deadline(draft.release + draft.within);
        }
        if (draft.every != null || draft.times != null) {
            draft.job.period(
                    new Job.Period(Fields.required(draft.every, "every"), Fields.required(draft.times, "times")));
        }
        Job built = draft.job.build();
        tasks = Limits.tasks(tasks + built.taskCount());
        return built;
    }

    private List<Stage> stages(Cursor in) {
        long[] sofar = {tasks};
        return in.list(item -> {
            Stage built = stage(item);
            sofar[0] = Limits.tasks(sofar[0] + built.tasks());
            return built;
        });
    }

    Stage stage(Cursor in) {
        return stage.read(in, new StageDraft()).stage.build();
    }

    private long size(String text) {
        return sizes.apply(text).most();
    }

    private static PerTask perTask(Cursor in, Function<String, PerTask> forAll, ToLongFunction<String> parser) {
        if (!in.isList()) {
            return forAll.apply(in.text());
        }
        LongArrayList values = new LongArrayList();
        in.items(() -> {
            values.add(parser.applyAsLong(in.text()));
            Limits.tasks(values.size());
        });
        return PerTask.each(values.toLongArray());
    }

    private static void setBlocks(StageDraft draft, Blocks blocks) {
        if (draft.hasBlocks) {
            throw new InputException("the stage has both 'replicas' and 'replication'; keep one");
        }
        draft.hasBlocks = true;
        draft.stage.blocks(blocks);
    }

    private List<Blocks.Replica> replicasOfTask(Cursor in) {
        if (!in.isList()) {
            throw new InputException(
                    "each task needs its own list of replicas; write it like [[a-1:disk, a-2:disk], [a-3:ssd]]");
        }
        return List.copyOf(in.list(item -> replicas.apply(replicaText(item))));
    }

    /** In a YAML list, a space after the colon turns {@code node: tier} into a map. */
    private static String replicaText(Cursor in) {
        if (!in.isMap()) {
            return in.name();
        }
        List<String> pairs =
                List.copyOf(in.map((node, tier) -> node + ":" + tier.name()).values());
        if (pairs.size() != 1) {
            throw new InputException("a replica is one node and one tier; write it like a-1:disk");
        }
        return pairs.get(0);
    }

    private static Blocks.Replica replica(String text) {
        int colon = text.lastIndexOf(':');
        return colon < 0
                ? new Blocks.Replica(text, null)
                : new Blocks.Replica(
                        text.substring(0, colon).strip(),
                        text.substring(colon + 1).strip());
    }
}
