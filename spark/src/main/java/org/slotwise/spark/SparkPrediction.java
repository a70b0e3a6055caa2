package org.slotwise.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.importers.Importers;
import org.slotwise.model.cluster.ClusterProblem;
import org.slotwise.model.cluster.plan.Objective;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;
import scala.Tuple2;

/** Runs a Spark application on 2 slots, predicts from its log how long it takes on 8, and then runs it on 8. */
public final class SparkPrediction {
    private SparkPrediction() {}

    /** The argument is an empty folder for the logs. */
    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        Path folder = Path.of(args[0]);
        // The first run loads Spark's classes, which would count as start-up in one of the two and not in the other.
        run(8, folder.resolve("warm-up"));
        Path two = run(2, folder.resolve("two"));
        Path eight = run(8, folder.resolve("eight"));
        Cluster eightSlots = new Cluster(
                List.of(ServerGroup.builder().name("local").millicores(8000).build()));
        Scenario whatIf = Importers.read(
                        List.of(two), "spark", ImportOptions.onto(eightSlots).withView(ImportOptions.View.TASKS))
                .scenario();
        double predicted = Solvers.solve(new ClusterProblem(whatIf, Objective.MAKESPAN), "fifo", Settings.ofEffort(0))
                .value()
                .orElseThrow()
                .doubleValue();
        System.out.printf(
                Locale.ROOT,
                "2 slots: %.2f s. 8 slots: predicted %.2f s, real %.2f s, off by %.1f%%%n",
                seconds(two),
                predicted,
                seconds(eight),
                100 * (predicted / seconds(eight) - 1));
    }

    /** The driver's lifetime. */
    private static double seconds(Path log) {
        return Importers.read(List.of(log), "spark", ImportOptions.DEFAULT)
                        .scenario()
                        .jobs()
                        .get(0)
                        .stages()
                        .get(0)
                        .fixed()
                        .most()
                / 1000.0;
    }

    /** A job of two stages, a gap, two jobs at once, a gap, and a job that skips a stage. */
    private static Path run(int slots, Path logs) throws IOException, InterruptedException, ExecutionException {
        SparkConf conf = new SparkConf()
                .setMaster("local[" + slots + "]")
                .setAppName("prediction")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.eventLog.enabled", "true")
                .set("spark.eventLog.dir", Files.createDirectories(logs).toUri().toString());
        try (JavaSparkContext spark = new JavaSparkContext(conf)) {
            IntFunction<JavaRDD<Integer>> numbers =
                    count -> spark.parallelize(IntStream.range(0, count).boxed().toList(), count);
            JavaRDD<Integer> shuffled = sleeping(numbers.apply(24), 400)
                    .mapToPair(i -> new Tuple2<>(i % 10, i))
                    .reduceByKey(Integer::sum, 10)
                    .keys();
            sleeping(shuffled, 500).count();
            Thread.sleep(1500);
            JavaFutureAction<Long> first = sleeping(numbers.apply(14), 600).countAsync();
            JavaFutureAction<Long> second = sleeping(numbers.apply(5), 900).countAsync();
            first.get();
            second.get();
            Thread.sleep(700);
            sleeping(shuffled, 300).count();
        }
        return logs;
    }

    private static JavaRDD<Integer> sleeping(JavaRDD<Integer> numbers, int millis) {
        return numbers.map(i -> {
            Thread.sleep(millis + 37L * (i * 7 % 11));
            return i;
        });
    }
}
