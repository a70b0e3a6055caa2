package org.slotwise.bench.work;

import java.io.Serializable;

/** What came of an errand. */
public sealed interface Reply<T> extends Serializable {
    /** It was done. */
    record Done<T extends Serializable>(T value) implements Reply<T> {}

    /** It threw, overran, ran out of memory or took its process down. */
    record Failed<T>(String reason) implements Reply<T> {}

    /** It was cut short from outside, and says nothing about the errand. */
    record Abandoned<T>(String reason) implements Reply<T> {}
}
