package org.slotwise.heuristics.workflow;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Annealing;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Draws;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.model.Buckets;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowProblem;

/**
 * Anneals independent tasks towards a makespan just below the best so far. Every load costs its processor's price, and
 * load past the target costs more: the more, the longer that processor has been past it. At the LP's prices a task has
 * few processors on which it wastes little, so a move is a chain of such steps, closed by the best task that can go back.
 */
public final class LoadAnnealer implements Annealing.Walk {
    private static final int MOST_CHOICES = 16;
    private static final int LONGEST_SCAN = 24;
    private static final int MOVES_PER_STEP = 12;
    private static final int MOVES_PER_REWEIGHING = 256;

    /** Penalties drift at this rate, until each processor is past the target for the given share of the time. */
    private static final double DRIFT = 0.002;

    private static final double DUTY = 0.3;

    /** The target, as a part of the way from the bound to the best makespan. */
    private static final double AIM = 0.95;

    private final Turn<WorkflowProblem, Costed<Timetable>> turn;
    private final WorkflowProblem problem;
    private final double[] prices;
    private final int[][] ofKind;

    /** A waste that is worth trying: the scale of temperatures. */
    private final double tolerance;

    /** By task, the kinds of processor that it wastes little on, each the more often the less it wastes. */
    private final int[][] choices;

    private final int[] mobile;

    /** By processor, the tasks on it that have a choice. */
    private final IntArrayList[] held;

    private final int[] processor;
    private final int[] slot;
    private final long[] loads;
    private final double[] penalties;
    private final int[] chain = new int[8];
    private final int[] chainTo = new int[chain.length];
    private int moves;
    private long least;
    private long target;

    private LoadAnnealer(Turn<WorkflowProblem, Costed<Timetable>> turn, double[] kindPrices) {
        this.turn = turn;
        problem = turn.space();
        double[] raw = IntStream.range(0, problem.processorCount())
                .mapToDouble(p -> kindPrices[problem.kindOf(p)])
                .toArray();
        double mean = Arrays.stream(raw).average().orElseThrow();
        // Load past the target must cost something even where the LP has room to spare.
        prices = Arrays.stream(raw)
                .map(price -> mean > 0 ? Math.max(0.01, price / mean) : 1)
                .toArray();
        ofKind = Buckets.of(prices.length, problem.kinds(), problem::kindOf);
        processor = new int[problem.tasks()];
        slot = new int[processor.length];
        tolerance = tolerance() * Draws.logUniform(turn.random(), 0.8, 1.6);
        choices = IntStream.range(0, processor.length).mapToObj(this::choicesOf).toArray(int[][]::new);
        mobile = IntStream.range(0, processor.length)
                .filter(task -> choices[task].length > 0)
                .toArray();
        held = new IntArrayList[prices.length];
        loads = new long[prices.length];
        penalties = new double[prices.length];
    }

    private double[] priced(int task) {
        return IntStream.range(0, ofKind.length)
                .mapToDouble(kind -> prices[ofKind[kind][0]] * problem.timeOnKind(task, kind))
                .toArray();
    }

    /** So much that tasks have about one choice each besides their best. With few tasks a processor, the LP says less. */
    private double tolerance() {
        List<double[]> sample = IntStream.range(0, processor.length)
                .filter(task -> task % (1 + processor.length / 2000) == 0)
                .mapToObj(task -> Arrays.stream(priced(task)).sorted().toArray())
                .toList();
        double typical = Math.max(
                1, sample.stream().mapToDouble(times -> times[0]).average().orElse(0));
        double waste = sample.stream()
                .flatMapToDouble(times -> Arrays.stream(times).skip(1).map(time -> time - times[0]))
                .sorted()
                .skip(sample.size())
                .findFirst()
                .orElse(0.2 * typical);
        return Math.max(0.01 * typical, 0.35 * waste) * Math.max(1, 20.0 * prices.length / processor.length);
    }

    private int[] choicesOf(int task) {
        double[] priced = priced(task);
        int[] kinds = Buckets.sorted(priced.length, kind -> priced[kind]);
        int[] likely = Arrays.stream(kinds)
                .limit(MOST_CHOICES)
                .flatMap(kind -> IntStream.generate(() -> kind)
                        .limit(Math.round(4 * StrictMath.exp((priced[kinds[0]] - priced[kind]) / tolerance))))
                .toArray();
        return likely[likely.length - 1] == kinds[0] && ofKind[kinds[0]].length == 1 ? IntArrays.EMPTY_ARRAY : likely;
    }

    /** The prices are by kind of processor. */
    public static Tactic<WorkflowProblem, Costed<Timetable>> at(double[] prices) {
        return turn -> new LoadAnnealer(turn, prices).search();
    }

    private void search() {
        Costed<Timetable> best = turn.best().orElseThrow();
        Arrays.setAll(held, p -> new IntArrayList());
        Arrays.fill(penalties, 1);
        for (int task = 0; task < processor.length; task++) {
            double[] priced = choices[task].length > 0 ? DoubleArrays.EMPTY_ARRAY : priced(task);
            put(
                    task,
                    priced.length == 0
                            ? best.solution().processor(task)
                            : ofKind[Buckets.least(1, priced.length, kind -> priced[kind])[0]][0]);
        }
        improved(best.cost());
        noteIfBest();
        if (mobile.length > 0) {
            Annealing.run(this, 0.8 * tolerance, 0.1 * tolerance, turn.meter(), turn.random());
        }
    }

    private void improved(long makespan) {
        least = makespan;
        long bound = turn.bound().longValue();
        target = Math.min(makespan - 1, bound + (long) (AIM * (makespan - bound)));
    }

    @Override
    public int move(SplittableRandom random, double allowedRise) {
        for (int i = 0; i < MOVES_PER_STEP; i++) {
            if (attempt(random, allowedRise)) {
                noteIfBest();
            }
        }
        moves += MOVES_PER_STEP;
        if (moves >= MOVES_PER_REWEIGHING + loads.length) {
            moves = 0;
            Arrays.setAll(
                    penalties,
                    p -> Math.max(
                            0.01, Math.min(100, penalties[p] * (1 + DRIFT * (loads[p] > target ? 1 - DUTY : -DUTY)))));
        }
        return 1;
    }

    private int choose(int task, SplittableRandom random) {
        int[] alike = ofKind[Draws.oneOf(random, choices[task])];
        return alike.length == 1 ? alike[0] : Draws.oneOf(random, alike);
    }

    /** The chain visits no processor twice, so each one's change is valued on its own. */
    private boolean attempt(SplittableRandom random, double allowedRise) {
        int task = Draws.oneOf(random, mobile);
        int home = processor[task];
        long left = problem.time(task, home);
        double rise = 0;
        int length = 0;
        int at = home;
        long arrived = 0;
        for (long visited = 1L << home; ; visited |= 1L << at) {
            int to = choose(task, random);
            if ((visited & (1L << to)) != 0 && (length > 0 || to == home)) {
                break;
            }
            rise += length == 0 ? 0 : rise(at, arrived - problem.time(task, at));
            chain[length] = task;
            chainTo[length++] = to;
            at = to;
            arrived = problem.time(task, to);
            if (length == chain.length - 1 || held[at].isEmpty() || random.nextBoolean()) {
                break;
            }
            task = held[at].getInt(Draws.below(random, held[at].size()));
        }
        return length > 0 && close(length, left, arrived, allowedRise - rise, random);
    }

    /** Ends the chain where it is, or sends a task from there to where it began. */
    private boolean close(int length, long left, long arrived, double allowedRise, SplittableRandom random) {
        int home = processor[chain[0]];
        int at = chainTo[length - 1];
        double best = rise(home, -left) + rise(at, arrived);
        int back = -1;
        int size = held[at].size();
        int first = size > LONGEST_SCAN ? Draws.below(random, size - LONGEST_SCAN + 1) : 0;
        int[] tasks = held[at].elements();
        for (int i = first; i < Math.min(size, first + LONGEST_SCAN); i++) {
            double rise =
                    rise(home, problem.time(tasks[i], home) - left) + rise(at, arrived - problem.time(tasks[i], at));
            if (rise < best) {
                best = rise;
                back = tasks[i];
            }
        }
        if (best > allowedRise) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            transfer(chain[i], chainTo[i]);
        }
        if (back >= 0) {
            transfer(back, home);
        }
        return true;
    }

    private double rise(int p, long change) {
        long over = loads[p] - target;
        return prices[p] * (change + penalties[p] * (positive(over + change) - positive(over)));
    }

    /** Without a branch, which would be mispredicted half the time. */
    private static long positive(long value) {
        return value & ~(value >> 63);
    }

    private void transfer(int task, int to) {
        IntArrayList former = held[processor[task]];
        int last = former.popInt();
        if (last != task) {
            former.set(slot[task], last);
            slot[last] = slot[task];
        }
        loads[processor[task]] -= problem.time(task, processor[task]);
        put(task, to);
    }

    private void put(int task, int p) {
        processor[task] = p;
        loads[p] += problem.time(task, p);
        if (choices[task].length > 0) {
            slot[task] = held[p].size();
            held[p].add(task);
        }
    }

    private void noteIfBest() {
        for (long load : loads) {
            if (load >= least) {
                return;
            }
        }
        long[] start = new long[processor.length];
        long[] free = new long[loads.length];
        for (int task = 0; task < start.length; task++) {
            start[task] = free[processor[task]];
            free[processor[task]] += problem.time(task, processor[task]);
        }
        Costed<Timetable> found = new Layout(processor, start).costed(problem);
        turn.meter().spend(start.length / 100);
        turn.offer(found);
        improved(found.cost());
    }
}
