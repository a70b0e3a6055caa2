package org.slotwise.simulator;

import java.util.List;
import java.util.ServiceLoader;

/** Adds schedulers from another jar, which names its provider to the {@link ServiceLoader}. */
public interface SchedulerProvider {
    List<Scheduler> schedulers();
}
