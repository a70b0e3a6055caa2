package org.slotwise.simulator.engine;

/** Which job of a pool is served first. */
public interface JobOrder extends Part {
    /** The least goes first, and on a tie the first to arrive. It is asked again whenever one of the job's tasks starts or ends. */
    double key(JobRun job);

    /** Whether keys change as time passes, and so are also asked for about once a heartbeat. */
    default boolean ages() {
        return false;
    }

    /** An order whose keys change as time passes. */
    static JobOrder ageing(JobOrder order) {
        return new JobOrder() {
            @Override
            public double key(JobRun job) {
                return order.key(job);
            }

            @Override
            public boolean ages() {
                return true;
            }
        };
    }
}
