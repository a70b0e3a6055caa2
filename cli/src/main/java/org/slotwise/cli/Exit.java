package org.slotwise.cli;

import org.slotwise.model.solve.Status;

/** The exit statuses. */
final class Exit {
    static final int ANSWERED = 0;
    static final int NO = 1;
    static final int BAD_INPUT = 2;
    static final int UNKNOWN = 3;
    static final int BUG = 70;

    private Exit() {}

    static int of(Status status) {
        return switch (status) {
            case OPTIMAL, FEASIBLE -> ANSWERED;
            case LATE, INFEASIBLE -> NO;
            case UNKNOWN -> UNKNOWN;
        };
    }
}
