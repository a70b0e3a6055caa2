package org.slotwise.instances.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.model.Amounts;
import org.slotwise.model.Exact;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

class UnitsTest {
    @ParameterizedTest
    @CsvSource({
        "90, 90000",
        "1.5, 1500",
        "250ms, 250",
        "1h30m, 5400000",
        "1h 30 min, 5400000",
        "2D, 172800000",
        "1:30:00, 5400000",
        "1e3, 1000000",
        "0.30000000000000004, 300",
        "0.0001, 1",
        "010, 10000"
    })
    void times(String text, long millis) {
        assertThat(Units.time(text)).isEqualTo(millis);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "7B, 7",
        "1MB, 1000000",
        "1 mb, 1000000",
        "1.5KiB, 1536",
        "4g, 4294967296",
        "512m, 536870912",
        "2Gi, 2147483648",
        "1e3kB, 1000000"
    })
    void sizes(String text, long bytes) {
        assertThat(Units.size(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource({
        "1Gbit/s, 1000000000",
        "10Gbps, 10000000000",
        "1 gbps, 1000000000",
        "30MB/s, 240000000",
        "30MBps, 240000000",
        "1KiB/s, 8192"
    })
    void rates(String text, long bits) {
        assertThat(Units.rate(text)).isEqualTo(bits);
    }

    @Test
    void whatCouldMeanTwoThingsIsRefused() {
        assertThatThrownBy(() -> Units.size("32")).hasMessageContaining("no unit");
        assertThatThrownBy(() -> Units.rate("100")).hasMessageContaining("no unit");
        assertThatThrownBy(() -> Units.rate("100Mb/s")).hasMessageContaining("bits or bytes");
        assertThatThrownBy(() -> Units.time("1:30")).hasMessageContaining("not a time");
        assertThatThrownBy(() -> Units.time("1h30")).hasMessageContaining("not a time");
        assertThatThrownBy(() -> Units.decimal("1,500")).hasMessageContaining("not a number");
        assertThatThrownBy(() -> Units.count("2.7")).hasMessageContaining("not a whole number");
        assertThatThrownBy(() -> Units.instant("1.0004")).hasMessageContaining("whole millisecond");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "11000d", "1e999999999", "1e-999999999", "NaN", ""})
    void timesOutOfRangeAreRefused(String text) {
        assertThatThrownBy(() -> Units.time(text)).isInstanceOf(InputException.class);
    }

    @Property(seed = "1")
    void whatIsWrittenReadsBack(@ForAll long any) {
        long amount = Math.floorMod(any, Limits.SUM);
        assertThat(Units.size(Amounts.size(amount))).isEqualTo(amount);
        assertThat(Units.rate(Amounts.rate(amount + 1))).isEqualTo(amount + 1);
        assertThat(Units.time(Amounts.time(amount % Limits.MILLIS))).isEqualTo(amount % Limits.MILLIS);
    }

    @Property(seed = "1")
    void plainNumbersReadAsTheirSpelledForms(@ForAll @LongRange(max = 99_999_999_999L) long millis) {
        String seconds = Amounts.thousandths(millis).toPlainString();
        assertThat(new BigDecimal(seconds).movePointRight(3)).isEqualByComparingTo(BigDecimal.valueOf(millis));
        assertThat(List.of(
                        Units.time(seconds),
                        Units.deadline(seconds),
                        Units.instant(seconds),
                        Units.time(seconds + "s"),
                        Units.whole(Long.toString(millis))))
                .containsOnly(millis);
    }

    @ParameterizedTest
    @CsvSource({
        "134217728, 128MiB",
        "1500000000, 1.5GB",
        "1610612736, 1.5GiB",
        "7, 7B",
        "1024, 1KiB",
        "1234567, 1234567B"
    })
    void aSizeIsWrittenInItsShortestForm(long bytes, String spelling) {
        assertThat(Amounts.size(bytes)).isEqualTo(spelling);
    }

    @Property(seed = "1")
    void noExactSpellingOfASizeIsShorter(
            @ForAll @LongRange(max = 99_999) long digits,
            @ForAll @LongRange(max = 40) long twos,
            @ForAll @LongRange(max = 12) long fives) {
        long bytes = Math.min(Limits.SUM, Exact.multiply(digits << twos, (long) Math.pow(5, (double) fives)));
        int shortest = (bytes + "B").length();
        for (int power = 1; power <= 5 && bytes >= Math.pow(1000, power); power++) {
            for (int base : List.of(1000, 1024)) {
                String number = BigDecimal.valueOf(bytes)
                        .divide(BigDecimal.valueOf(base).pow(power))
                        .toPlainString();
                shortest = Math.min(shortest, number.length() + (base == 1000 ? 2 : 3));
            }
        }
        assertThat(Amounts.size(bytes)).hasSize(shortest);
        assertThat(Units.size(Amounts.size(bytes))).isEqualTo(bytes);
    }
}
