package org.slotwise.model.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class MeterTest {
    private final AtomicLong nanos = new AtomicLong();

    @Test
    void aSliceOfTimeEndsAtItsShareOfWhatIsLeft() {
        Meter whole = Meter.start(Settings.ofTime(Duration.ofNanos(1000)), nanos::get);
        nanos.set(200);
        Meter slice = whole.slice(0.5);
        nanos.set(500);
        assertThat(slice.progress()).isEqualTo(0.75);
        nanos.set(600);
        assertThat(slice.isOver()).isTrue();
        assertThat(whole.isOver()).isFalse();
    }

    @Test
    void anEffortIgnoresTheClockAndChargesSlicesToTheWhole() {
        Meter whole = Meter.start(Settings.ofEffort(100), nanos::get);
        nanos.set(Duration.ofDays(1).toNanos());
        Meter slice = whole.slice(0.25);
        assertThat(slice.spend(24)).isTrue();
        assertThat(slice.spend(1)).isFalse();
        assertThat(whole.room()).isEqualTo(75);
    }

    @Test
    void aStopReachesEveryFork() {
        Settings settings = Settings.ofEffort(100);
        Meter fork = Meter.start(settings).fork(1, () -> false).slice(1);
        settings.stop().raise();
        assertThat(fork.spend(1)).isFalse();
    }
}
