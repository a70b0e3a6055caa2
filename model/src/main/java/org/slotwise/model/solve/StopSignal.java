package org.slotwise.model.solve;

/** Asks a search, from any thread, to return what it has. */
public final class StopSignal {
    private volatile boolean raised;

    public void raise() {
        raised = true;
    }

    public boolean isRaised() {
        return raised;
    }
}
