package org.slotwise.spark;

import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.slotwise.bench.work.Workforce;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/** Connects {@code --spark} to a master. */
public final class SparkRemote implements Workforce.Remote {
    @Override
    public Workforce connect(String master, int threads) {
        SparkConf settings = new SparkConf()
                .setMaster(master)
                .setAppName("slotwise")
                .set("spark.task.cpus", Integer.toString(threads))
                // Spark's page has no password, and listens on every address.
                .setIfMissing("spark.ui.enabled", "false");
        try {
            return new SparkWorkforce(new JavaSparkContext(settings), threads);
        } catch (Exception e) { // Scala throws checked exceptions that it does not declare.
            throw new InputException("cannot use the Spark master " + Names.quote(master) + ": " + e.getMessage());
        }
    }
}
