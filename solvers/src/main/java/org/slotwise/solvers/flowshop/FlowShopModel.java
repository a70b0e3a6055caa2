package org.slotwise.solvers.flowshop;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.slotwise.heuristics.engine.Costed;
import org.slotwise.heuristics.engine.Turn;
import org.slotwise.heuristics.flowshop.FlowShopSpace;
import org.slotwise.model.flowshop.FlowShopProblem;
import org.slotwise.model.flowshop.Permutation;
import org.slotwise.solvers.ortools.CpSat;
import org.slotwise.solvers.ortools.Goal;
import org.slotwise.solvers.ortools.OrTools;

/** The flow shop in CP-SAT, with a job for each position (Wilson, 1989), whose LP is much tighter than that of pairs of jobs. */
final class FlowShopModel {
    private FlowShopModel() {}

    static void solve(Turn<FlowShopSpace, Costed<Permutation>> turn, int workers) {
        FlowShopProblem problem = turn.space().problem();
        Costed<Permutation> known = turn.best().orElseThrow();
        int jobs = problem.jobs();
        if (problem.total() >= CpSat.EXACT_OBJECTIVE / ((long) jobs * problem.stages())) {
            return;
        }
        CpModel model = OrTools.newModel();
        BoolVar[][] at = new BoolVar[jobs][jobs];
        IntVar[] before = new IntVar[0];
        long[] hinted = new long[problem.stages()];
        for (int position = 0; position < jobs; position++) {
            int there = known.solution().order().getInt(position);
            for (int job = 0; job < jobs; job++) {
                at[position][job] = model.newBoolVar("");
                model.addHint(at[position][job], job == there);
            }
            model.addExactlyOne(at[position]);
            problem.append(there, hinted);
            IntVar[] ends = new IntVar[hinted.length];
            for (int stage = 0; stage < ends.length; stage++) {
                ends[stage] = model.newIntVar(0, known.cost(), "");
                model.addHint(ends[stage], hinted[stage]);
                LinearExprBuilder start = LinearExpr.newBuilder().add(ends[stage]);
                for (int job = 0; job < jobs; job++) {
                    start.addTerm(at[position][job], -problem.time(job, stage));
                }
                model.addGreaterOrEqual(start, stage == 0 ? LinearExpr.constant(0) : ends[stage - 1]);
                model.addGreaterOrEqual(start, position == 0 ? LinearExpr.constant(0) : before[stage]);
            }
            before = ends;
        }
        IntStream.range(0, jobs)
                .forEach(job -> model.addExactlyOne(
                        Arrays.stream(at).map(row -> row[job]).toArray(Literal[]::new)));
        Goal makespan = new Goal(1);
        makespan.add(before[before.length - 1], known.cost(), BigInteger.ONE);
        makespan.minimise(model, turn.bound(), null);
        CpSat.Ending ending = CpSat.solve(
                model,
                turn.meter(),
                workers,
                turn.random().nextInt(),
                parameters -> {},
                value -> turn.offer(turn.space()
                        .costed(Arrays.stream(at)
                                .mapToInt(row -> CpSat.chosen(row, value))
                                .toArray())));
        if (ending.hasSolution()) {
            turn.prove(makespan.units(ending.bound()));
        }
    }
}
