package org.slotwise.heuristics.engine;

/** A solution with its cost, in the whole units that its problem's searches minimise. */
public record Costed<S>(S solution, long cost) {}
