package org.slotwise.model.cluster.instance;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;
import org.slotwise.model.Precedence;
import org.slotwise.model.cluster.scenario.Job;

/** The copies of all jobs, each numbered after those that it must follow. */
public final class JobGraph {
    private final Job[] specs;
    private final Names names;
    private final int[][] after;
    private final long[] release;
    private final long[] deadline;

    JobGraph(List<Job> jobs) {
        List<JobCopy> listed = new ArrayList<>(jobs.size());
        // Of periodic jobs, whose own names are not those of their copies.
        Map<String, Integer> firstCopies = new LinkedHashMap<>();
        for (Job job : jobs) {
            if (job.period() != null && firstCopies.put(job.name(), listed.size()) != null) {
                throw Names.twice("job", job.name());
            }
            for (int copy = 0; copy < job.copies(); copy++) {
                listed.add(new JobCopy(job, copy));
            }
        }
        Names listedNames = new Names("job", listed.stream().map(JobCopy::name).toList());
        for (String periodic : firstCopies.keySet()) {
            int namesake = listedNames.find(periodic);
            if (namesake >= 0 && listed.get(namesake).job().period() == null) {
                throw Names.twice("job", periodic);
            }
        }
        int[][] parents = new int[listed.size()][];
        Arrays.setAll(parents, j -> parentsOf(listed.get(j), listed, listedNames, firstCopies));
        int[] order = Precedence.order(parents, listedNames::get);
        int[] position = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            position[order[i]] = i;
        }
        names = IntStream.range(0, order.length).allMatch(job -> order[job] == job)
                ? listedNames
                : new Names(
                        "job", Arrays.stream(order).mapToObj(listedNames::get).toList());
        specs = new Job[order.length];
        after = new int[order.length][];
        release = new long[order.length];
        deadline = new long[order.length];
        for (int job = 0; job < order.length; job++) {
            JobCopy copy = listed.get(order[job]);
            specs[job] = copy.job();
            after[job] = StageGraph.renumber(parents[order[job]], position);
            release[job] = copy.release();
            deadline[job] = copy.deadline();
        }
    }

    private static int[] parentsOf(JobCopy child, List<JobCopy> listed, Names names, Map<String, Integer> firstCopies) {
        if (child.job().after().isEmpty()) {
            return IntArrays.EMPTY_ARRAY;
        }
        return InputException.within(
                "job " + Names.quote(child.job().name()) + ", after",
                () -> child.job().after().stream()
                        .flatMapToInt(name -> {
                            Integer first = firstCopies.get(name);
                            return first == null
                                    ? IntStream.of(names.require(name))
                                    : copiesAwaited(child, listed.get(first).job())
                                            .map(copy -> first + copy);
                        })
                        .distinct()
                        .toArray());
    }

    /** Which copies of the parent the child waits for. */
    private static IntStream copiesAwaited(JobCopy child, Job parent) {
        Job.Period own = child.job().period();
        Job.Period theirs = parent.period();
        if (own == null || theirs == null || (theirs.every() == 0 && own.every() != 0)) {
            return IntStream.range(0, parent.copies());
        }
        long last = theirs.times() - 1L;
        if (own.every() == theirs.every()) {
            return IntStream.of((int) Math.min(last, child.copy()));
        }
        // The copies released since the child's previous copy, or else the latest one before.
        long latest = Math.floorDiv(child.release() - parent.release(), theirs.every());
        long since = child.copy() == 0
                ? 0
                : Math.floorDiv(child.release() - own.every() - parent.release(), theirs.every()) + 1;
        int to = (int) Math.max(0, Math.min(last, latest));
        return IntStream.rangeClosed((int) Math.max(0, Math.min(to, since)), to);
    }

    public int count() {
        return release.length;
    }

    public Names names() {
        return names;
    }

    public Job spec(int job) {
        return specs[job];
    }

    public long release(int job) {
        return release[job];
    }

    /** May be {@link Limits#NONE}. */
    public long deadline(int job) {
        return deadline[job];
    }

    /** How long after its deadline the job is, if it ends then; 0 if it is on time. */
    public long lateness(int job, long end) {
        return Math.max(0, end - deadline[job]);
    }

    /** The jobs that must finish first. */
    public int[] after(int job) {
        return after[job];
    }

    public boolean hasDeadlines() {
        return Arrays.stream(deadline).anyMatch(time -> time != Limits.NONE);
    }
}
