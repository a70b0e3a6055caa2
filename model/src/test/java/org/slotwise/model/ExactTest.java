package org.slotwise.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class ExactTest {
    @Property(seed = "1")
    void ratiosAgreeWithBigIntegers(
            @ForAll @LongRange(min = 0) long a,
            @ForAll @LongRange(min = 0) long b,
            @ForAll @LongRange(min = 1) long c,
            @ForAll @LongRange(min = 1) long d) {
        BigDecimal exact = new BigDecimal(a)
                .multiply(new BigDecimal(b))
                .divide(new BigDecimal(c).multiply(new BigDecimal(d)), 0, RoundingMode.CEILING);
        assertThat(Exact.ceilRatio(a, b, c, d))
                .isEqualTo(exact.min(new BigDecimal(Long.MAX_VALUE)).longValueExact());
    }

    @Test
    void sumsAndProductsSaturate() {
        assertThat(Exact.add(Long.MAX_VALUE - 1, 2)).isEqualTo(Long.MAX_VALUE);
        assertThat(Exact.multiply(1L << 32, 1L << 31)).isEqualTo(Long.MAX_VALUE);
        assertThat(Exact.multiply(1L << 31, 1L << 31)).isEqualTo(1L << 62);
    }
}
