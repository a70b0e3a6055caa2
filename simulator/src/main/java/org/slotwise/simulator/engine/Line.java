package org.slotwise.simulator.engine;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Limits;

/**
 * Jobs that want room, by their keys. Each subtree knows the least that its jobs need, so that a long backlog of jobs that do
 * not fit is not gone through one by one.
 */
final class Line {
    /** If more than one in so many jobs have moved, all are sorted anew. */
    private static final int MOVED_SHARE = 8;

    private static final int FEW_MOVED = 32;

    private final JobTree<Place> tree = new JobTree<>();

    /** Jobs whose keys or needs have changed since the line was last asked. */
    private final List<Place> moved = new ArrayList<>();

    private int size;

    /** What its job needs, and the least that any in its subtree does, which is worked out only when it is asked for. */
    static final class Place extends JobTree.Node<Place> {
        private final JobRun job;
        private boolean taken;
        private boolean hasMoved;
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
        settle();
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
        settle();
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
        boolean changed = place.key != job.key || place.ownKinds != kinds || place.ownMemory != memory;
        place.ownKinds = kinds;
        place.ownMemory = memory;
        if (!place.taken) {
            place.taken = true;
            size++;
            tree.add(place, job.key);
        } else if (changed && !place.hasMoved) {
            place.hasMoved = true;
            moved.add(place);
        }
    }

    private void settle() {
        boolean many = moved.size() > Math.max(FEW_MOVED, size / MOVED_SHARE);
        if (many) {
            tree.rekey(place -> place.job.key);
        }
        for (int i = 0; i < moved.size(); i++) {
            Place place = moved.get(i);
            place.hasMoved = false;
            if (place.taken && !many) {
                tree.remove(place);
                tree.add(place, place.job.key);
            }
        }
        moved.clear();
    }

    void remove(JobRun job) {
        tree.remove(job.place);
        job.place.taken = false;
        size--;
    }
}
