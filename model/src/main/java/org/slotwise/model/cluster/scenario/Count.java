package org.slotwise.model.cluster.scenario;

import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/** How many nodes a server group has. */
public sealed interface Count {
    int most();

    /** One node, named like its group. */
    record Single() implements Count {
        @Override
        public int most() {
            return 1;
        }
    }

    /** Nodes named {@code group-1} and so on. */
    record Fixed(int nodes) implements Count {
        public Fixed {
            Limits.nodes(nodes);
        }

        @Override
        public int most() {
            return nodes;
        }
    }

    /** A count that is still to be chosen. */
    record Range(int least, @Override int most) implements Count {
        public Range {
            if (Limits.nodes(least) > Limits.nodes(most)) {
                throw new InputException("min " + least + " is above max " + most + "; swap them");
            }
        }
    }
}
