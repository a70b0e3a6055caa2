package org.slotwise.model.cluster.plan;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.Workload;

/** Attempts at an instance's tasks, and the jobs that were rejected. It may break any rule; the checker says which. */
public final class Plan {
    private final Instance instance;
    private final int[] task;
    private final int[] node;
    private final int[] tier;
    private final long[] start;
    private final long[] end;
    private final BitSet killed;
    private final BitSet rejected;
    private final long[] stageEnds;
    private final List<String> strays;

    /** One attempt, by name. Times are milliseconds. */
    public record Attempt(
            String job,
            String stage,
            int task,
            String node,
            @Nullable String tier,
            long start,
            long end,
            boolean killed) {}

    private Plan(Builder builder) {
        instance = builder.instance;
        task = builder.task.toIntArray();
        node = builder.node.toIntArray();
        tier = builder.tier.toIntArray();
        start = builder.start.toLongArray();
        end = builder.end.toLongArray();
        killed = (BitSet) builder.killed.clone();
        rejected = (BitSet) builder.rejected.clone();
        strays = List.copyOf(builder.strays);
        stageEnds = lastEnds();
    }

    public static Builder builder(Instance instance) {
        return new Builder(instance);
    }

    public Instance instance() {
        return instance;
    }

    /** The number of attempts. */
    public int size() {
        return task.length;
    }

    public int task(int attempt) {
        return task[attempt];
    }

    public int node(int attempt) {
        return node[attempt];
    }

    /** May be {@link Fleet#NO_TIER}. */
    public int tier(int attempt) {
        return tier[attempt];
    }

    public long start(int attempt) {
        return start[attempt];
    }

    public long end(int attempt) {
        return end[attempt];
    }

    public boolean isKilled(int attempt) {
        return killed.get(attempt);
    }

    public boolean isRejected(int job) {
        return rejected.get(job);
    }

    public List<String> rejectedJobs() {
        return rejected.stream().mapToObj(instance.jobs().names()::get).toList();
    }

    /** What the plan names and the instance lacks, in words. */
    List<String> strays() {
        return strays;
    }

    public Attempt attempt(int attempt) {
        Workload workload = instance.workload();
        int stage = workload.stageOf(task[attempt]);
        return new Attempt(
                workload.jobName(stage),
                workload.spec(stage).name(),
                workload.indexOf(task[attempt]),
                instance.fleet().nodeNames().get(node[attempt]),
                tier[attempt] == Fleet.NO_TIER
                        ? null
                        : instance.fleet().tierNames().get(tier[attempt]),
                start[attempt],
                end[attempt],
                killed.get(attempt));
    }

    public Stream<Attempt> attempts() {
        return IntStream.range(0, size()).mapToObj(this::attempt);
    }

    /** The last end of each stage's finishing attempts. */
    public long[] stageEnds() {
        return stageEnds.clone();
    }

    private long[] lastEnds() {
        long[] ends = new long[instance.workload().stageCount()];
        for (int attempt = killed.nextClearBit(0); attempt < size(); attempt = killed.nextClearBit(attempt + 1)) {
            int stage = instance.workload().stageOf(task[attempt]);
            ends[stage] = Math.max(ends[stage], end[attempt]);
        }
        return ends;
    }

    /** The last end of each job's finishing attempts. */
    public long[] jobEnds() {

        long[] ends = new long[instance.jobs().count()];
        Arrays.setAll(ends, job -> instance.workload().jobEnd(job, stageEnds));
        return ends;
    }

    /** Takes attempts by number or by name. A name that the instance lacks becomes a violation, not an error. */
    public static final class Builder {
        private static final int FEW_STAGES = 8;
        private final Instance instance;
        private final IntArrayList task = new IntArrayList();
        private final IntArrayList node = new IntArrayList();
        private final IntArrayList tier = new IntArrayList();
        private final LongArrayList start = new LongArrayList();
        private final LongArrayList end = new LongArrayList();
        private final BitSet killed = new BitSet();
        private final BitSet rejected = new BitSet();
        private final List<String> strays = new ArrayList<>();
        private final Map<Integer, Names> stageNames = new HashMap<>();

        private Builder(Instance instance) {
            this.instance = instance;
        }

        /** Makes room for so many attempts, which saves copying. */
        public Builder expecting(int attempts) {
            Stream.of(task, node, tier).forEach(list -> list.ensureCapacity(attempts));
            Stream.of(start, end).forEach(list -> list.ensureCapacity(attempts));
            return this;
        }

        /** A finishing attempt. */
        public Builder add(int taskNumber, int place, long from, long to) {
            return add(
                    taskNumber, instance.fleet().nodeOf(place), instance.fleet().tierOf(place), from, to, false);
        }

        public Builder add(int taskNumber, int nodeNumber, int tierNumber, long from, long to, boolean isKilled) {
            if (isKilled) {
                killed.set(task.size());
            }
            task.add(taskNumber);
            node.add(nodeNumber);
            tier.add(tierNumber);
            start.add(from);
            end.add(to);
            return this;
        }

        public Builder add(Attempt attempt) {
            Fleet fleet = instance.fleet();
            int taskNumber = findTask(attempt);
            int nodeNumber = fleet.nodeNames().find(attempt.node());
            int tierNumber =
                    attempt.tier() == null ? Fleet.NO_TIER : fleet.tierNames().find(attempt.tier());
            if (taskNumber >= 0 && nodeNumber >= 0 && (tierNumber >= 0 || attempt.tier() == null)) {
                return add(taskNumber, nodeNumber, tierNumber, attempt.start(), attempt.end(), attempt.killed());
            }
            String missing = taskNumber < 0 ? "task" : nodeNumber < 0 ? "node" : "tier as " + attempt.tier();
            strays.add(attempt.job() + "/" + attempt.stage() + "[" + attempt.task() + "] on " + attempt.node() + " at "
                    + Amounts.time(attempt.start()) + ": the scenario has no such " + missing);
            return this;
        }

        private int findTask(Attempt attempt) {
            Workload workload = instance.workload();
            int job = instance.jobs().names().find(attempt.job());
            if (job < 0) {
                return -1;
            }
            int first = workload.firstStage(job);
            int index = findStage(job, attempt.stage());
            boolean known = index >= 0
                    && attempt.task() >= 0
                    && attempt.task() < workload.spec(first + index).tasks();
            return known ? workload.firstTask(first + index) + attempt.task() : -1;
        }

        /** Its place among the job's stages, or -1. */
        private int findStage(int job, String name) {
            Workload workload = instance.workload();
            int first = workload.firstStage(job);
            int count = workload.firstStage(job + 1) - first;
            if (count > FEW_STAGES) {
                return stageNames
                        .computeIfAbsent(
                                job,
                                j -> new Names(
                                        "stage",
                                        IntStream.range(first, first + count)
                                                .mapToObj(stage ->
                                                        workload.spec(stage).name())
                                                .toList()))
                        .find(name);
            }
            int index = count - 1;
            while (index >= 0 && !workload.spec(first + index).name().equals(name)) {
                index--;
            }
            return index;
        }

        public Builder reject(String job) {
            int number = instance.jobs().names().find(job);
            if (number < 0) {
                strays.add(Names.quote(job) + " is rejected: the scenario has no such job");
            } else {
                rejected.set(number);
            }
            return this;
        }

        public Plan build() {
            return new Plan(this);
        }
    }
}
