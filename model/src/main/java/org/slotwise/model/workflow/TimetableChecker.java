package org.slotwise.model.workflow;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Exact;
import org.slotwise.model.Fault;
import org.slotwise.model.Names;
import org.slotwise.model.Verdict;

/** Lists every broken rule of a {@link Timetable}, in O(n log n + edges). */
final class TimetableChecker {
    private final WorkflowProblem problem;
    private final Timetable timetable;
    private final List<Fault> faults = new ArrayList<>();
    private final int[] runOf;

    /** So many of the timetable's units make one of the problem's. */
    private final long finer;

    TimetableChecker(WorkflowProblem problem, Timetable timetable) {
        this.problem = problem;
        this.timetable = timetable;
        finer = BigInteger.TEN
                .pow(timetable.times().decimals() - problem.times().decimals())
                .longValueExact();
        runOf = new int[problem.tasks()];
        Arrays.fill(runOf, -1);
    }

    Verdict check() {
        timetable.strays().forEach(name -> faults.add(new Fault("names", "there is no task " + Names.quote(name))));
        IntArrayList holding = new IntArrayList();
        BitSet used = new BitSet();
        long last = 0;
        for (int run = 0; run < timetable.size(); run++) {
            if (Fault.exists(timetable.task(run), runOf.length, "task", faults)
                    && Fault.exists(timetable.processor(run), problem.processorCount(), "processor", faults)) {
                checkRun(run);
                used.set(timetable.processor(run));
                last = Math.max(last, timetable.end(run));
                if (timetable.end(run) > timetable.start(run)) {
                    holding.add(run);
                }
            }
        }
        IntStream.range(0, runOf.length)
                .filter(task -> runOf[task] < 0)
                .forEach(task -> faults.add(new Fault("completion", "task " + problem.name(task) + " never runs")));
        IntStream.range(0, problem.graph().edges()).forEach(this::checkEdge);
        for (int[] ofProcessor :
                Buckets.of(holding.size(), problem.processorCount(), i -> timetable.processor(holding.getInt(i)))) {
            Arrays.setAll(ofProcessor, i -> holding.getInt(ofProcessor[i]));
            checkOverlaps(ofProcessor);
        }
        BigDecimal makespan = timetable.times().decimal(last);
        return Verdict.of(
                faults, () -> new Verdict.Valid(makespan, null, Map.of("processors_used", used.cardinality())));
    }

    private void checkRun(int run) {
        int task = timetable.task(run);
        if (runOf[task] >= 0) {
            report("completion", run, "is the task's second run");
        }
        runOf[task] = run;
        if (timetable.start(run) < 0) {
            report("order", run, "starts before 0");
        }
        long needs = problem.time(task, timetable.processor(run));
        long lasts = timetable.end(run) - timetable.start(run);
        if (lasts < Exact.multiply(needs, finer)) {
            report(
                    "duration",
                    run,
                    "lasts " + text(lasts) + ", but needs "
                            + problem.value(needs).toPlainString());
        }
    }

    private void checkEdge(int edge) {
        int parent = runOf[problem.graph().from(edge)];
        int child = runOf[problem.graph().to(edge)];
        if (parent >= 0 && child >= 0) {
            long delay = problem.delay(edge, timetable.processor(parent), timetable.processor(child));
            if (timetable.start(child) - timetable.end(parent) < Exact.multiply(delay, finer)) {
                report(
                        "order",
                        child,
                        "starts too soon: " + problem.name(timetable.task(parent)) + " ends at "
                                + text(timetable.end(parent))
                                + (delay == 0
                                        ? ""
                                        : ", and its data takes "
                                                + problem.value(delay).toPlainString()));
            }
        }
    }

    private void checkOverlaps(int[] runs) {
        IntArrays.stableSort(runs, (a, b) -> Long.compare(timetable.start(a), timetable.start(b)));
        int holder = -1;
        for (int run : runs) {
            if (holder >= 0 && timetable.start(run) < timetable.end(holder)) {
                report(
                        "capacity",
                        run,
                        "overlaps " + problem.name(timetable.task(holder)) + ", which ends at "
                                + text(timetable.end(holder)));
            }
            holder = holder < 0 || timetable.end(run) > timetable.end(holder) ? run : holder;
        }
    }

    private String text(long units) {
        return timetable.times().decimal(units).toPlainString();
    }

    private void report(String rule, int run, String fault) {
        faults.add(new Fault(
                rule,
                "task " + problem.name(timetable.task(run)) + " on "
                        + problem.processors().get(timetable.processor(run)).name() + " at "
                        + text(timetable.start(run)) + ": " + fault));
    }
}
