package org.slotwise.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BucketsTest {
    @Property(seed = "1")
    void theLeastFewAreTheFirstOfAllInOrder(
            @ForAll List<@IntRange(max = 9) Integer> keys, @ForAll @IntRange(max = 12) int few) {
        assertThat(Buckets.least(few, keys.size(), keys::get))
                .isEqualTo(Arrays.stream(Buckets.sorted(keys.size(), keys::get))
                        .limit(few)
                        .toArray());
    }
}
