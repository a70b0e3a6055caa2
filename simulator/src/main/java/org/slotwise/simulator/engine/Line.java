package org.slotwise.simulator.engine;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;

/**
 * Jobs that want room, by their keys. Each subtree knows the least that its jobs need, so that a long backlog of jobs that do
 * not fit is not gone through one by one.
 */
final class Line {
    private final JobTree<Place> tree = new JobTree<>();

    /** What its job needs, and the least that any in its subtree does, which is worked out only when it is asked for. */
    static final class Place extends JobTree.Node<Place> {
        private final JobRun job;
        private boolean taken;
        private long ownKinds;
        private long ownMemory;

        /** 0 while it is not worked out. */
        private long kinds;

        /** By an {@link Opening}'s column. */
        private long[] memory = LongArrays.EMPTY_ARRAY;

        Place(JobRun job) {
            super(job);
            this.job = job;
        }

        boolean isTaken() {
            return taken;
        }

        @Override
        void changed() {
            kinds = 0;
        }

        private Place summed() {
            if (kinds == 0) {
                kinds = ownKinds;
                memory = memory.length == 0 ? new long[Opening.COLUMNS] : memory;
                Arrays.fill(memory, Limits.NONE);
                for (long rest = ownKinds; rest != 0; rest &= rest - 1) {
                    memory[Opening.column(rest)] = ownMemory;
                }
                include(left);
                include(right);
            }
            return this;
        }

        private void include(@Nullable Place child) {
            if (child != null) {
                kinds |= child.summed().kinds;
                for (int column = 0; column < Opening.COLUMNS; column++) {
                    memory[column] = Math.min(memory[column], child.memory[column]);
                }
            }
        }
    }

    boolean isEmpty() {
        return tree.root() == null;
    }

    /** The first job, of those that the opening admits if there is one. */
    @Nullable
    JobRun first(@Nullable Opening opening) {
        Place first = tree.root();
        if (opening != null) {
            return first(first, opening, null);
        }
        while (first != null && first.left != null) {
            first = first.left;
        }
        return first == null ? null : first.job;
    }

    /** The first that the opening admits, of those behind a job. */
    @Nullable
    JobRun behind(JobRun job, Opening opening) {
        return first(tree.root(), opening, job.place);
    }

    private static @Nullable JobRun first(@Nullable Place top, Opening opening, @Nullable Place behind) {
        if (top == null || !opening.admits(top.summed().kinds, column -> top.memory[column])) {
            return null;
        }
        if (behind == null || behind.precedes(top)) {
            JobRun earlier = first(top.left, opening, behind);
            if (earlier != null || opening.admits(top.ownKinds, column -> top.ownMemory)) {
                return earlier != null ? earlier : top.job;
            }
        }
        return first(top.right, opening, behind);
    }

    /** Adds the job, or moves it to where its key now belongs. */
    void put(JobRun job) {
        Place place = job.place;
        long kinds = job.readyKinds();
        long memory = job.leastReadyMemory();
        if (place.taken) {
            if (place.key == job.key && place.ownKinds == kinds && place.ownMemory == memory) {
                return;
            }
            tree.remove(place);
        }
        place.taken = true;
        place.ownKinds = kinds;
        place.ownMemory = memory;
        tree.add(place, job.key);
    }

    void remove(JobRun job) {
        tree.remove(job.place);
        job.place.taken = false;
    }
}
