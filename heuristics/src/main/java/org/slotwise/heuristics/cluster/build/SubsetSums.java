package org.slotwise.heuristics.cluster.build;

/** The sums that subsets of each prefix of some numbers reach, up to a limit, as bit sets. */
final class SubsetSums {
    private final long[][] reached;
    private int count;
    private int limit;

    SubsetSums(int mostNumbers, int greatestLimit) {
        reached = new long[mostNumbers + 1][greatestLimit / Long.SIZE + 1];
        reached[0][0] = 1;
    }

    void reset(int newLimit) {
        count = 0;
        limit = newLimit;
    }

    void add(int number) {
        long[] before = reached[count];
        long[] after = reached[++count];
        int words = number / Long.SIZE;
        for (int word = 0; word <= limit / Long.SIZE; word++) {
            // Shifts count modulo 64, so the carry takes two of them.
            long carried = word > words ? before[word - words - 1] >>> 1 >>> ~number : 0;
            after[word] = before[word] | (word >= words ? before[word - words] << number | carried : 0);
        }
    }

    /** Whether a subset of the first so many numbers has that sum. */
    boolean reaches(int prefix, int sum) {
        return sum >= 0 && (reached[prefix][sum / Long.SIZE] >>> sum & 1) != 0;
    }

    int greatest() {
        int sum = limit;
        while (!reaches(count, sum)) {
            sum--;
        }
        return sum;
    }
}
