package org.slotwise.heuristics.workflow;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Frame;
import org.slotwise.heuristics.engine.Tactic;
import org.slotwise.model.Exact;
import org.slotwise.model.workflow.Timetable;
import org.slotwise.model.workflow.WorkflowBound;
import org.slotwise.model.workflow.WorkflowProblem;

/** The list heuristics for workflows. */
public final class WorkflowRule {
    public static final WorkflowRule HEFT =
            new WorkflowRule("heft", "By upward rank, to the earliest end, with insertion", ListRules::heft, false);

    public static final List<WorkflowRule> ALL = List.of(
            HEFT,
            new WorkflowRule(
                    "cpop", "By longest path, with the critical path on one processor", ListRules::cpop, false),
            new WorkflowRule("peft", "Looks ahead with a table of optimistic costs", ListRules::peft, false),
            new WorkflowRule("mct", "In the order given, to the earliest end", ListRules::mct, false),
            new WorkflowRule("olb", "In the order given, to the processor that is free first", ListRules::olb, false),
            new WorkflowRule("min-min", "The ready task that can end first", BatchRules::minMin, true),
            new WorkflowRule(
                    "sufferage",
                    "The ready task that would lose most on its second choice",
                    BatchRules::sufferage,
                    true),
            new WorkflowRule("max-min", "The ready task whose earliest end is latest", BatchRules::maxMin, true),
            new WorkflowRule("etf", "The ready task that can start first", EarliestStart::place, false));

    /** So many {@link #trials} take some seconds. */
    public static final long MOST_TRIALS = 5_000_000_000L;

    private static final long QUICK_TRIALS = 30_000_000;

    public static final Frame<WorkflowProblem, WorkflowProblem, Timetable> FRAME = new Frame<>() {
        @Override
        public String kind() {
            return WorkflowProblem.KIND;
        }

        @Override
        public WorkflowProblem prepare(WorkflowProblem problem) {
            return problem;
        }

        @Override
        public long bound(WorkflowProblem problem) {
            return WorkflowBound.of(problem);
        }

        /** The best of the rules that are quick. */
        @Override
        public Optional<Costed<Timetable>> first(WorkflowProblem problem) {
            return ALL.stream()
                    .filter(rule -> rule.equals(HEFT) || rule.isQuick(problem))
                    .map(rule -> rule.apply(problem))
                    .min(Comparator.comparingLong(Costed::cost));
        }

        @Override
        public BigDecimal value(WorkflowProblem problem, long cost) {
            return problem.value(cost);
        }
    };

    private final String name;
    private final String description;
    private final Consumer<Chart> rule;
    private final boolean batch;

    private WorkflowRule(String name, String description, Consumer<Chart> rule, boolean batch) {
        this.name = name;
        this.description = description;
        this.rule = rule;
        this.batch = batch;
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    /** About how often it tries a task on a processor. */
    public long trials(WorkflowProblem problem) {
        long once = (long) problem.tasks() * problem.processorCount();
        int[] widths = new int[batch ? problem.tasks() : 0];
        Arrays.stream(batch ? problem.graph().levels() : widths).forEach(level -> widths[level]++);
        return Exact.multiply(once, Arrays.stream(widths).max().orElse(1));
    }

    private boolean isQuick(WorkflowProblem problem) {
        return trials(problem) <= (batch ? QUICK_TRIALS : QUICK_TRIALS / 30);
    }

    public Costed<Timetable> apply(WorkflowProblem problem) {
        Chart chart = new Chart(problem);
        rule.accept(chart);
        return chart.layout().costed(problem);
    }

    /** Tries the rules that were too slow for the first plan, as far as the budget allows; threads share them out. */
    public static Tactic<WorkflowProblem, Costed<Timetable>> slowOnes(int thread, int threads) {
        return turn -> {
            for (int i = 1 + thread; i < ALL.size(); i += threads) {
                WorkflowRule rule = ALL.get(i);
                long steps = rule.trials(turn.space()) / (rule.batch ? 400 : 20);
                if (!rule.isQuick(turn.space())
                        && steps < turn.meter().room()
                        && turn.meter().spend(steps)) {
                    turn.offer(rule.apply(turn.space()));
                }
            }
        };
    }
}
