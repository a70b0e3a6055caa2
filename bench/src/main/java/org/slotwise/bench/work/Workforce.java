package org.slotwise.bench.work;

import java.io.Serializable;
import java.time.Duration;
import java.util.ServiceLoader;
import org.slotwise.model.InputException;

/** Somewhere to have errands done. Any thread may call it. */
public interface Workforce extends AutoCloseable {
    /** How many errands it can do at once. */
    int width();

    /** Waits for the errand, which is killed once it has run for the limit. */
    <T extends Serializable> Reply<T> perform(Errand<T> errand, Duration limit);

    /** Abandons what is under way. */
    @Override
    void close();

    /** The service that the Spark jar provides. */
    interface Remote {
        Workforce connect(String master, int threads);
    }

    /** On that Spark master, with so many cores for each errand. */
    static Workforce onSpark(String master, int threads) {
        return ServiceLoader.load(Remote.class)
                .findFirst()
                .orElseThrow(
                        () -> new InputException(
                                "--spark needs Spark's own launcher; run: spark-submit slotwise-spark.jar, and the same arguments"))
                .connect(master, threads);
    }
}
