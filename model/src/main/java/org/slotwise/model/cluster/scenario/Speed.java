package org.slotwise.model.cluster.scenario;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/** How many times as fast as the reference a core is, as an exact fraction. */
public record Speed(long numerator, long denominator) {
    public static final Speed ONE = new Speed(1, 1);

    private static final int DECIMALS = 12;
    private static final BigDecimal FASTEST = BigDecimal.valueOf(1_000_000);

    public Speed {
        Limits.positive(numerator, "speed");
        Limits.positive(denominator, "a speed's denominator");
    }

    public static Speed of(BigDecimal value) {
        BigDecimal kept = Amounts.plain(value.setScale(DECIMALS, RoundingMode.DOWN));
        if (kept.signum() <= 0 || kept.compareTo(FASTEST) > 0) {
            throw new InputException("speed is " + value + "; it must be more than 0 and at most " + FASTEST);
        }
        return new Speed(
                kept.unscaledValue().longValueExact(),
                BigInteger.TEN.pow(kept.scale()).longValueExact());
    }

    public static Speed of(double value) {
        return of(BigDecimal.valueOf(value));
    }

    public BigDecimal decimal() {
        return BigDecimal.valueOf(numerator).divide(BigDecimal.valueOf(denominator), MathContext.DECIMAL128);
    }

    public double approximate() {
        return (double) numerator / denominator;
    }
}
