package org.slotwise.model.workflow;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.Limits;
import org.slotwise.model.Safely;

/**
 * A bound from paths and from work. A task starts no sooner than its parents can end, nor than all processors together
 * can get through its ancestors; the same holds backwards. Any prices on the kinds of processor measure work validly,
 * and those of the assignment LP give that LP's bound.
 */
public final class WorkflowBound {
    /** Up to so many tasks, each one's ancestors are weighed. */
    private static final int FEW_TASKS = 1500;

    private static final int THRESHOLDS = 12;

    private final WorkflowProblem problem;
    private final long[] shortest;

    /** The least time for which the task occupies the whole platform's worth. */
    private final double[] work;

    private final int[] longestFirst;

    /** The prices are by kind of processor, in any unit. */
    private WorkflowBound(WorkflowProblem problem, double[] prices) {
        this.problem = problem;
        double worth = IntStream.range(0, prices.length)
                .mapToDouble(kind -> prices[kind] * problem.countOfKind(kind))
                .sum();
        shortest = new long[problem.tasks()];
        work = new double[shortest.length];
        for (int task = 0; task < work.length; task++) {
            shortest[task] = problem.shortest(task);
            double least = Double.POSITIVE_INFINITY;
            for (int kind = 0; kind < prices.length; kind++) {
                double priced = prices[kind] * problem.timeOnKind(task, kind);
                least = priced < least ? priced : least;
            }
            work[task] = worth > 0 ? least / worth : 0;
        }
        longestFirst = work.length > FEW_TASKS
                ? IntArrays.EMPTY_ARRAY
                : Buckets.sorted(work.length, task -> (double) -shortest[task]);
    }

    public static long of(WorkflowProblem problem) {
        return of(problem, speeds(problem));
    }

    public static long of(WorkflowProblem problem, double[] prices) {
        WorkflowBound bound = new WorkflowBound(problem, prices);
        long[] heads = bound.heads(problem.graph());
        long[] tails = bound.heads(problem.graph().mirrored());
        long best = 0;
        for (int task = 0; task < heads.length; task++) {
            best = Math.max(best, heads[task] + bound.shortest[task] + tails[task]);
        }
        int[] all = IntStream.range(0, heads.length).toArray();
        for (long tail : thresholds(all, tails)) {
            BitSet early = new BitSet();
            Arrays.stream(all).filter(task -> tails[task] >= tail).forEach(early::set);
            best = Math.max(best, bound.end(early, heads) + tail);
            if (heads.length > FEW_TASKS) {
                break;
            }
        }
        return best;
    }

    /** One over each kind's total time: the LP's prices if the processors differ only in speed. */
    public static double[] speeds(WorkflowProblem problem) {
        double[] totals = new double[problem.kinds()];
        for (int task = 0; task < problem.tasks(); task++) {
            for (int kind = 0; kind < totals.length; kind++) {
                totals[kind] += (double) problem.timeOnKind(task, kind);
            }
        }
        return Arrays.stream(totals).map(total -> 1 / Math.max(1, total)).toArray();
    }

    /** For each task, the least time from its end to the end of all that follows it. */
    public static long[] tails(WorkflowProblem problem) {
        return new WorkflowBound(problem, speeds(problem)).heads(problem.graph().mirrored());
    }

    private long[] heads(TaskGraph graph) {
        long[] heads = new long[shortest.length];
        BitSet[] ancestors = new BitSet[heads.length > FEW_TASKS ? 0 : heads.length];
        Arrays.setAll(ancestors, task -> new BitSet());
        boolean alone =
                problem.processors().stream().map(Processor::node).distinct().count() == problem.processorCount();
        for (int task : graph.order()) {
            for (int edge : graph.in(task)) {
                int parent = graph.from(edge);
                heads[task] = Math.max(heads[task], heads[parent] + shortest[parent]);
                if (ancestors.length > 0) {
                    ancestors[task].or(ancestors[parent]);
                    ancestors[task].set(parent);
                }
            }
            if (ancestors.length > 0 && graph.in(task).length > 1) {
                heads[task] = Math.max(
                        heads[task], Math.max(end(ancestors[task], heads), alone ? joined(graph, task, heads) : 0));
            }
        }
        return heads;
    }

    /** Each parent either sends its data, or queues with the others on the task's own processor. */
    private long joined(TaskGraph graph, int task, long[] heads) {
        Map<Integer, Long> arrivals = new TreeMap<>();
        for (int edge : graph.in(task)) {
            int parent = graph.from(edge);
            long delay = Math.min(problem.delay(edge, false), problem.delay(edge, true));
            arrivals.merge(parent, heads[parent] + shortest[parent] + delay, Math::max);
        }
        long best = Limits.NONE;
        long firstHead = Limits.NONE;
        long queue = 0;
        long local = 0;
        for (var arrival : arrivals.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .toList()) {
            best = Math.min(best, Math.max(local, arrival.getValue()));
            firstHead = Math.min(firstHead, heads[arrival.getKey()]);
            queue += shortest[arrival.getKey()];
            local = firstHead + queue;
        }
        return Math.min(best, local);
    }

    /** The tasks cannot all have ended sooner. */
    private long end(BitSet tasks, long[] heads) {
        int[] members = longestFirst.length == 0
                ? tasks.stream().toArray()
                : Arrays.stream(longestFirst).filter(tasks::get).toArray();
        long best = 0;
        for (long from : thresholds(members, heads)) {
            double rest = 0;
            for (int task : members) {
                long after = heads[task] + shortest[task] - from;
                rest += heads[task] >= from
                        ? work[task]
                        : after <= 0 || problem.kinds() > 1 ? 0 : work[task] * after / shortest[task];
            }
            long waves = longestFirst.length == 0 ? 0 : waves(members, heads, from);
            best = Math.max(best, from + Math.max(Safely.ceil(rest), waves));
        }
        return best;
    }

    /** Of the k longest tasks, the r = k mod P fullest processors hold at least r × ⌈k / P⌉. */
    private long waves(int[] longest, long[] heads, long from) {
        int processors = problem.processorCount();
        long[] sums = new long[longest.length + 1];
        int count = 0;
        long best = 0;
        for (int task : longest) {
            if (heads[task] >= from) {
                count++;
                sums[count] = sums[count - 1] + shortest[task];
                int fullest = (count - 1) % processors + 1;
                int held = fullest * ((count - 1) / processors + 1);
                best = Math.max(best, Exact.ceilDiv(sums[count] - sums[count - held], fullest));
            }
        }
        return best;
    }

    /** The least of the tasks' times, and those that begin the largest runs of times that lie close together. */
    private static long[] thresholds(int[] tasks, long[] times) {
        long[] sorted = Arrays.stream(tasks).mapToLong(task -> times[task]).toArray();
        Arrays.sort(sorted);
        int[] steps = IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] > sorted[i - 1])
                .toArray();
        int[] widest = Buckets.sorted(
                steps.length,
                i -> i == 0 ? Double.NEGATIVE_INFINITY : (double) (sorted[steps[i] - 1] - sorted[steps[i]]));
        return Arrays.stream(widest)
                .limit(tasks.length <= 200 ? 4 * THRESHOLDS : THRESHOLDS)
                .mapToLong(i -> sorted[steps[i]])
                .toArray();
    }
}
