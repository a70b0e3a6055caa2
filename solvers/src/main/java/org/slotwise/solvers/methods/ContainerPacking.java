package org.slotwise.solvers.methods;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.slotwise.model.Buckets;
import org.slotwise.model.Labels;
import org.slotwise.model.Limits;
import org.slotwise.model.Scaled;
import org.slotwise.model.Vectors;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.Parts;
import org.slotwise.simulator.engine.Placement;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;

/** Packs waiting tasks into what is free on the nodes, by cores and memory. Each node is a bin of its own. */
final class ContainerPacking implements Placement {
    private static final int MOST_ITEMS = 64;
    private static final int MOST_BINS = 32;
    private static final int MOST_STAGES = 8;
    private static final double UNIT_COST = 1000;

    private final Control control;
    private final Inner inner;
    private final boolean mixes;
    private final Placement closest;

    /** By node, what its finished tasks took, and what their stages' profiles said. */
    private final double[] taken;

    private final double[] expected;

    private ContainerPacking(Control control, Inner inner, boolean mixes) {
        this.control = control;
        this.inner = inner;
        this.mixes = mixes;
        closest = Parts.closest(control, Fleet.NO_TIER);
        taken = new double[control.fleet().nodeCount()];
        expected = new double[taken.length];
    }

    /** DP-HBP (Aarthee and Prabakaran): jobs in their order, and a bin costs what its node's tasks took against their profiles. */
    static ContainerPacking byPerformance(Control control, Inner inner) {
        return new ContainerPacking(control, inner, false);
    }

    /** ACO-BP (Jeyaraj and Paul): maps and reduces in turn, and all bins cost the same. */
    static ContainerPacking mixing(Control control, Inner inner) {
        return new ContainerPacking(control, inner, true);
    }

    @Override
    public void ended(TaskRun attempt) {
        if (!attempt.wasKilled()) {
            taken[attempt.node()] += (double) (control.now() - attempt.start());
            expected[attempt.node()] += attempt.stage().profile().mean();
        }
    }

    /** A node that has finished nothing is taken to be typical. */
    private long cost(int node) {
        return mixes ? 1 : Math.round(UNIT_COST * Math.min(1e6, (taken[node] + 1) / (expected[node] + 1)));
    }

    @Override
    public boolean place(StageRun first) {
        IntArrayList open = new IntArrayList();
        control.rooms().sample(first, null, open::add);
        int[] nodes = Arrays.stream(Buckets.sorted(open.size(), i -> (double) cost(open.getInt(i))))
                .map(open::getInt)
                .distinct()
                .limit(MOST_BINS)
                .toArray();
        long[] room = Arrays.stream(nodes)
                .boxed()
                .flatMapToLong(node -> LongStream.of(
                        control.rooms().freeMillicores(node),
                        Math.min(Limits.SUM / 1024, control.rooms().freeMemory(node))))
                .toArray();
        Vectors bins = new Vectors(
                Scaled.of(room),
                2,
                new Labels(
                        "node",
                        Arrays.stream(nodes)
                                .mapToObj(control.fleet().nodeNames()::get)
                                .toList()));
        // The first tasks that fit in sum may not fit the bins, so fewer are tried until they do.
        for (List<StageRun> items = items(first, nodes, bins.totals());
                !items.isEmpty();
                items = items.subList(0, items.size() * 3 / 4)) {
            Vectors sizes = new Vectors(
                    Scaled.of(items.stream()
                            .flatMapToLong(stage -> LongStream.of(stage.millicores(), stage.memory()))
                            .toArray()),
                    2,
                    Labels.numbered("task"));
            Optional<Packing> packing = inner.solve(
                    new PackingProblem(
                            sizes,
                            bins,
                            Scaled.of(Arrays.stream(nodes).mapToLong(this::cost).toArray()),
                            MatchingProblem.single(nodes.length),
                            new Labels("dimension", List.of("cores", "memory"))),
                    items.size());
            if (packing.isPresent()) {
                return start(packing.get(), items, nodes) || closest.place(first);
            }
        }
        return closest.place(first);
    }

    private boolean start(Packing packing, List<StageRun> items, int[] nodes) {
        boolean any = false;
        for (Packing.Bin bin : packing.bins()) {
            for (int item : bin.items().toIntArray()) {
                any |= control.start(items.get(item).closestTask(nodes[bin.type()]), nodes[bin.type()]);
            }
        }
        return any;
    }

    /** A stage for each task, of the stages that all these nodes allow, for as long as their sum fits. */
    private List<StageRun> items(StageRun first, int[] nodes, long[] room) {
        List<StageRun> stages = Stream.concat(
                        Stream.of(first),
                        Stream.concat(Stream.of(first.job()), control.behind(first.job()))
                                .flatMap(job -> job.firstReady().stream()))
                .distinct()
                .filter(stage ->
                        control.rooms().isOpen(stage) && Arrays.stream(nodes).allMatch(stage::allows))
                .limit(MOST_STAGES)
                .toList();
        Function<Predicate<StageRun>, Iterator<StageRun>> tasks = wanted -> stages.stream()
                .filter(wanted)
                .flatMap(stage -> Collections.nCopies(Math.min(MOST_ITEMS, stage.waiting()), stage).stream())
                .iterator();
        Iterator<StageRun> own = tasks.apply(stage -> !mixes || stage.isReduce() == first.isReduce());
        Iterator<StageRun> other = tasks.apply(stage -> mixes && stage.isReduce() != first.isReduce());
        List<StageRun> items = new ArrayList<>();
        while (items.size() < MOST_ITEMS && (own.hasNext() || other.hasNext())) {
            StageRun stage = (own.hasNext() && (items.size() % 2 == 0 || !other.hasNext()) ? own : other).next();
            if (stage.millicores() <= room[0] && stage.memory() <= room[1]) {
                room[0] -= stage.millicores();
                room[1] -= stage.memory();
                items.add(stage);
            }
        }
        return items;
    }
}
