package org.slotwise.simulator.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Jobs that want room, in a heap by their keys. Each subtree knows the least that its jobs need, so that a long backlog of
 * jobs that do not fit is not gone through one by one. That knowledge is brought up to date only when it is asked for.
 */
final class Line {
    private JobRun[] heap = new JobRun[4];
    private int size;

    /** By subtree, as an {@link Opening} has them. Above a stale subtree, all are stale. */
    private long[] kinds = new long[4];

    private long[] memory = new long[4];
    private boolean[] fresh = new boolean[4];

    boolean isEmpty() {
        return size == 0;
    }

    /** The first job, of those that the opening admits if there is one. */
    @Nullable
    JobRun first(@Nullable Opening opening) {
        return size == 0 ? null : opening == null ? heap[0] : firstBelow(0, opening, null);
    }

    private @Nullable JobRun firstBelow(int at, Opening opening, @Nullable JobRun best) {
        if (at >= size || (best != null && best.precedes(heap[at]))) {
            return best;
        }
        refresh(at);
        if (!opening.admits(kinds[at], memory[at])) {
            return best;
        }
        return opening.admits(heap[at].readyKinds(), heap[at].leastReadyMemory())
                ? heap[at]
                : firstBelow(2 * at + 2, opening, firstBelow(2 * at + 1, opening, best));
    }

    private void refresh(int at) {
        if (!fresh[at]) {
            fresh[at] = true;
            kinds[at] = heap[at].readyKinds();
            memory[at] = heap[at].leastReadyMemory();
            for (int child = 2 * at + 1; child <= 2 * at + 2 && child < size; child++) {
                refresh(child);
                kinds[at] |= kinds[child];
                memory[at] = Math.min(memory[at], memory[child]);
            }
        }
    }

    /** Adds the job, or moves it to where its key now belongs. */
    void put(JobRun job) {
        if (job.position < 0) {
            if (size == heap.length) {
                heap = Arrays.copyOf(heap, 2 * size);
                kinds = Arrays.copyOf(kinds, 2 * size);
                memory = Arrays.copyOf(memory, 2 * size);
                fresh = Arrays.copyOf(fresh, 2 * size);
            }
            job.position = size++;
        }
        settle(job, job.position);
    }

    void remove(JobRun job) {
        JobRun last = heap[--size];
        spoil(size);
        if (job.position < size) {
            settle(last, job.position);
        }
        job.position = -1;
    }

    private void settle(JobRun job, int from) {
        int at = from;
        for (; at > 0 && job.precedes(heap[(at - 1) / 2]); at = (at - 1) / 2) {
            place(heap[(at - 1) / 2], at);
        }
        for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && heap[child + 1].precedes(heap[child]) ? 1 : 0;
            if (!heap[child].precedes(job)) {
                break;
            }
            place(heap[child], at);
            at = child;
        }
        place(job, at);
    }

    private void place(JobRun job, int at) {
        heap[at] = job;
        job.position = at;
        spoil(at);
    }

    private void spoil(int from) {
        fresh[from] = false;
        for (int at = (from - 1) / 2; fresh[at]; at = (at - 1) / 2) {
            fresh[at] = false;
        }
    }
}
