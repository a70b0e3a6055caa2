package org.slotwise.model.cluster.instance;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.slotwise.model.Buckets;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.Precedence;
import org.slotwise.model.cluster.scenario.Stage;

/** The stages of one job, each numbered after those that it follows. */
final class StageGraph {
    private final List<Stage> listed;
    private final int[] order;
    private final List<Stage> stages;
    private final int[][] parents;
    private final int[][] reads;
    private final int[] sinks;

    StageGraph(List<Stage> listed) {
        Names names = new Names("stage", listed.stream().map(Stage::name).toList());
        int[][] listedParents = new int[listed.size()][];
        Arrays.setAll(listedParents, s -> {
            List<String> after = listed.get(s).after();
            if (after == null) {
                return s == 0 ? IntArrays.EMPTY_ARRAY : new int[] {s - 1};
            }
            return resolve(listed.get(s), after, names);
        });
        this.listed = listed;
        order = Precedence.order(listedParents, names::get);
        stages = Arrays.stream(order).mapToObj(listed::get).toList();
        int[] position = Buckets.sorted(order.length, i -> order[i]);
        parents = new int[order.length][];
        reads = new int[order.length][];
        BitSet followed = new BitSet();
        for (int s = 0; s < order.length; s++) {
            parents[s] = renumber(listedParents[order[s]], position);
            Arrays.stream(parents[s]).forEach(followed::set);
            List<String> named = stages.get(s).reads();
            reads[s] = named == null ? parents[s] : renumber(resolve(stages.get(s), named, names), position);
            if (named != null) {
                requireReadsEarlier(s);
            }
        }
        sinks = IntStream.range(0, order.length).filter(s -> !followed.get(s)).toArray();
    }

    private static int[] resolve(Stage stage, List<String> named, Names names) {
        return InputException.within(
                "stage " + Names.quote(stage.name()),
                () -> named.stream().mapToInt(names::require).distinct().toArray());
    }

    static int[] renumber(int[] listed, int[] position) {
        int[] renumbered = listed.length == 0 ? listed : new int[listed.length];
        Arrays.setAll(renumbered, i -> position[listed[i]]);
        return renumbered;
    }

    private void requireReadsEarlier(int stage) {
        int earliest = Arrays.stream(reads[stage]).min().orElse(stage);
        BitSet ancestors = new BitSet();
        for (int s = stage; s >= earliest; s = ancestors.previousSetBit(s - 1)) {
            Arrays.stream(parents[s]).forEach(ancestors::set);
        }
        for (int supplier : reads[stage]) {
            if (!ancestors.get(supplier)) {
                throw new InputException(
                        "stage " + Names.quote(stages.get(stage).name()) + " reads "
                                + Names.quote(stages.get(supplier).name())
                                + ", which it does not follow; add that to its 'after'");
            }
        }
    }

    /** Whether those stages have the same names and edges as its own. */
    boolean fits(List<Stage> others) {
        boolean same = others.size() == listed.size();
        for (int s = 0; same && s < others.size(); s++) {
            Stage own = listed.get(s);
            Stage other = others.get(s);
            same = own.name().equals(other.name())
                    && Objects.equals(own.after(), other.after())
                    && Objects.equals(own.reads(), other.reads());
        }
        return same;
    }

    /** Where the stage stands in the job's list. */
    int listedAt(int stage) {
        return order[stage];
    }

    int[] parents(int stage) {
        return parents[stage];
    }

    int[] reads(int stage) {
        return reads[stage];
    }

    /** The stages that no other follows. */
    int[] sinks() {
        return sinks;
    }
}
