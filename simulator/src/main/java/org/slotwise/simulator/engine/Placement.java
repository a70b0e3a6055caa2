package org.slotwise.simulator.engine;

/** Which of a stage's tasks runs where. */
public interface Placement extends Part {
    /** Starts at most one task with {@link Control#start}, and says whether it did. Some node may have room for one. */
    boolean place(StageRun stage);

    /** Whether it may keep turning down room that would hold a task. It is then offered only the first jobs of a long backlog. */
    default boolean isChoosy() {
        return true;
    }
}
