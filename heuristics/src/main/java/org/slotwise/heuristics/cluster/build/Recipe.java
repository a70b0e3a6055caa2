package org.slotwise.heuristics.cluster.build;

import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.slotwise.heuristics.engine.Draws;

/**
 * Everything that decides what the {@link ListScheduler} builds.
 *
 * @param due by job, when it should end; the task with the earliest latest start goes first
 * @param lookahead how many typical durations before it is ready a task may claim its place
 * @param bulk how much sooner stages go whose memory leaves cores idle, so that lighter tasks can fill in beside them
 * @param nodes which nodes tasks should use
 * @param hold no job starts before this, unless its deadline is in danger
 */
public record Recipe(IntToDoubleFunction due, double lookahead, double bulk, Taste taste, Nodes nodes, long hold) {
    /** Far enough that the order of tasks is by priority alone. */
    public static final double UNLIMITED_LOOKAHEAD = 1e18;

    /**
     * What counts in choosing a place, beside the earliest finish.
     *
     * @param thrift the weight of the capacity that the task uses there
     * @param cohesion the weight of the fetching that it causes by being away from the rest of its stage
     * @param usesSlack whether any finish before the rest of its stage is as good as another
     * @param salt if not 0, seeds a small bias for and against nodes
     */
    public record Taste(double thrift, double cohesion, boolean usesSlack, long salt) {
        public static final Taste EARLIEST_FINISH = new Taste(0, 0, false, 0);

        Taste resalted(SplittableRandom random) {
            return new Taste(thrift, cohesion, usesSlack, salt == 0 ? 0 : random.nextLong());
        }

        static Taste random(SplittableRandom random) {
            return new Taste(
                    Draws.chance(random, 0.15) ? 0 : Draws.logUniform(random, 0.05, 8),
                    Draws.chance(random, 0.25) ? 0 : Draws.logUniform(random, 0.3, 10),
                    random.nextBoolean(),
                    random.nextBoolean() ? 0 : random.nextLong());
        }
    }

    /** A limit on the choice of nodes. */
    public sealed interface Nodes {}

    public record Any() implements Nodes {}

    /** These nodes; others only for a task that would be late on them, or cannot run there. */
    public record Preferred(BitSet open) implements Nodes {}

    Recipe withDue(IntToDoubleFunction value) {
        return new Recipe(value, lookahead, bulk, taste, nodes, hold);
    }

    Recipe withLookahead(double value) {
        return new Recipe(due, value, bulk, taste, nodes, hold);
    }

    Recipe withBulk(double value) {
        return new Recipe(due, lookahead, value, taste, nodes, hold);
    }

    Recipe withTaste(Taste value) {
        return new Recipe(due, lookahead, bulk, value, nodes, hold);
    }

    public Recipe withNodes(Nodes value) {
        return new Recipe(due, lookahead, bulk, taste, value, hold);
    }

    Recipe withHold(long value) {
        return new Recipe(due, lookahead, bulk, taste, nodes, value);
    }
}
