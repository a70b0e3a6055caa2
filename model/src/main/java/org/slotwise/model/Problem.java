package org.slotwise.model;

/**
 * An instance with its objective. It is immutable, and judges solutions without knowing who made them.
 *
 * @param <S> the type of its solutions
 */
public interface Problem<S> {
    /** The {@code problem} key of files and results. */
    String kind();

    String objectiveName();

    /** Its size, in a few words. */
    String describe();

    Verdict check(S solution);
}
