package org.slotwise.model;

import java.util.stream.Stream;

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

    default boolean maximises() {
        return false;
    }

    Verdict check(S solution);

    /** Lines on a valid solution, for people. */
    default Stream<String> outline(S solution) {
        return Stream.empty();
    }
}
