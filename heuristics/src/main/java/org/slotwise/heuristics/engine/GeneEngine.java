package org.slotwise.heuristics.engine;

import java.util.SplittableRandom;
import java.util.function.Function;
import org.slotwise.model.solve.Meter;

/** Searches the genes of any {@link Encoding}. */
public interface GeneEngine {
    void run(Encoding encoding, Meter meter, SplittableRandom random);

    /** As a tactic. */
    default <X, C> Tactic<X, C> on(Function<Turn<X, C>, Encoding> encoding) {
        return turn -> run(encoding.apply(turn), turn.meter(), turn.random());
    }
}
