package org.slotwise.spark;

import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.slotwise.bench.work.Errand;
import org.slotwise.bench.work.Processes;
import org.slotwise.bench.work.Reply;
import org.slotwise.bench.work.Worker;
import org.slotwise.bench.work.Workforce;

/**
 * Each errand is a Spark job of one task, so Spark repeats it elsewhere if a worker is lost. The executor hands it to a
 * child process, as a local run does: a crash then costs no executor, and Spark's jars never meet the solvers'.
 */
final class SparkWorkforce implements Workforce {
    private static final Duration SETTLING = Duration.ofSeconds(2);

    private final JavaSparkContext spark;
    private final int width;

    SparkWorkforce(JavaSparkContext spark, int threads) throws InterruptedException {
        this.spark = spark;
        // Executors join one by one. A first job waits for one, and the rest are in once the count stands still.
        spark.parallelize(List.of(0), 1).count();
        int cores;
        do {
            cores = spark.defaultParallelism();
            Thread.sleep(SETTLING.toMillis());
        } while (cores != spark.defaultParallelism());
        width = Math.max(1, cores / threads);
    }

    /** An executor's children. Spark limits how many tasks call at once. */
    private static final class OnExecutor {
        private static final Processes CHILDREN = new Processes(1, ownJar());

        static {
            Runtime.getRuntime().addShutdownHook(new Thread(CHILDREN::close));
        }

        private static String ownJar() {
            try {
                return Path.of(Worker.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString();
            } catch (URISyntaxException e) {
                throw new IllegalStateException(e);
            }
        }

        static <T extends Serializable> Reply<T> perform(Errand<T> errand, Duration limit) {
            Reply<T> reply = CHILDREN.perform(errand, limit);
            if (reply instanceof Reply.Abandoned) {
                throw new IllegalStateException("the machine is going down, so Spark must try another");
            }
            return reply;
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public <T extends Serializable> Reply<T> perform(Errand<T> errand, Duration limit) {
        try {
            return spark.parallelize(List.of(errand), 1)
                    .map(one -> OnExecutor.perform(one, limit))
                    .collect()
                    .get(0);
        } catch (Exception e) { // Scala throws checked exceptions that it does not declare.
            return new Reply.Abandoned<>("Spark gave up ("
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse("") + ")");
        }
    }

    @Override
    public void close() {
        spark.stop();
    }
}
