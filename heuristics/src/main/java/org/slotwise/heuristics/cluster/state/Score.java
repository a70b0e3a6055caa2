package org.slotwise.heuristics.cluster.state;

/**
 * How good a schedule is: first how late it is in all, where deadlines are constraints, then its objective's units.
 * Both are exact below 2^53; a result's value and status come from the checker.
 */
public record Score(double lateness, double units) {
    public boolean beats(Score other) {
        return lateness != other.lateness ? lateness < other.lateness : units < other.units;
    }

    public boolean isLate() {
        return lateness > 0;
    }

    /** In the order of {@link #beats}, except that schedules which are equally late tie. */
    public double asOneNumber() {
        return isLate() ? 1e100 * lateness : units;
    }
}
