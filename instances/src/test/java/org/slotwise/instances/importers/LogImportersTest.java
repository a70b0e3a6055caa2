package org.slotwise.instances.importers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import com.ning.compress.lzf.LZFOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Blocks;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.Scheduling;
import org.xerial.snappy.SnappyOutputStream;

class LogImportersTest {
    private static final ImportOptions TASKS = ImportOptions.DEFAULT.withView(ImportOptions.View.TASKS);

    /** Two jobs on one slot; the second skips a stage whose data the first made, and its own two stages queue. */
    private static final String SPARK = String.join(
                    "\n",
                    event("ApplicationStart", "'App ID':'app','App Name':'secret','Timestamp':1000,'User':'ana'"),
                    event(
                            "EnvironmentUpdate",
                            "'Spark Properties':{'spark.executor.memory':'10GB','spark.task.cpus':'2','spark.password':'secret'}"),
                    event("Unheard", "'Timestamp':{'odd':[null]}"),
                    event(
                            "ExecutorAdded",
                            "'Timestamp':2000,'Executor ID':'1','Executor Info':{'Host':'secret.example','Total Cores':2}"),
                    event("JobStart", "'Job ID':0,'Submission Time':3000,'Stage Infos':[" + stage(0, 5, "") + "]"),
                    task(0, 3100, 5100),
                    event("JobEnd", "'Job ID':0,'Completion Time':5200"),
                    event(
                            "JobStart",
                            "'Job ID':1,'Submission Time':6000,'Stage Infos':[" + stage(1, 5, "") + ","
                                    + stage(2, 7, "1") + "," + stage(3, 9, "") + "]"),
                    event("StageSubmitted", "'Stage Info':{'Stage ID':3,'Parent IDs':[],'Submission Time':6100}"),
                    task(2, 6100, 7100),
                    task(3, 7100, 8100),
                    event("ApplicationEnd", "'Timestamp':9000"))
            .replace('\'', '"');

    @TempDir
    Path folder;

    private static String event(String name, String keys) {
        return "{'Event':'SparkListener" + name + "'," + keys + "}";
    }

    private static String stage(int id, int rdd, String parents) {
        return "{'Stage ID':" + id + ",'RDD Info':[{'RDD ID':" + rdd + "}],'Parent IDs':[" + parents + "]}";
    }

    private static String task(int stage, int from, int to) {
        return event(
                "TaskEnd",
                "'Stage ID':" + stage
                        + ",'Task Type':'ShuffleMapTask','Task End Reason':{'Reason':'Success'},'Task Info':{'Executor ID':'1','Launch Time':"
                        + from + ",'Finish Time':" + to
                        + "},'Task Metrics':{'Executor CPU Time':400000000,'Input Metrics':{'Bytes Read':1000000}}");
    }

    private Imported read(String text, ImportOptions options) throws IOException {
        return Importers.read(List.of(Files.writeString(folder.resolve("log"), text)), null, options);
    }

    private static Stream<String> stages(Imported imported) {
        return imported.scenario().jobs().get(0).stages().stream()
                .map(stage -> stage.name() + " " + stage.after() + " +" + stage.delay() + " " + stage.work() + "/"
                        + stage.fixed());
    }

    @Test
    void tasksKeepTheGraphAndTheDriversGapsButNotTheQueueing() throws IOException {
        Imported imported = read(SPARK, TASKS);
        assertThat(stages(imported))
                .containsExactly(
                        "stage-0 [] +2100 400/1600",
                        "stage-3 [stage-0] +1000 400/600",
                        "stage-2 [stage-0] +1000 400/600",
                        "end [stage-3, stage-2] +900 0/0");
        assertThat(imported.scenario().jobs().get(0).stages().get(2).reads()).containsExactly("stage-0");
        assertThat(imported.scenario().toString()).doesNotContain("secret");
        assertThat(Anonymiser.of(imported.scenario()).toString()).doesNotContain("app", "=ana", "stage-");
    }

    @Test
    void containersHoldTheirHeapAndOverheadForTheirLives() throws IOException {
        Imported imported = read(SPARK, ImportOptions.DEFAULT);
        assertThat(stages(imported)).containsExactly("driver [] +0 0/8000", "executor-1 [] +1000 0/7000");
        assertThat(imported.scenario().jobs().get(0).stages().stream().map(stage -> stage.memory() >> 20))
                .containsExactly(1024L + 384, 10_240L + 1024);
        assertThat(imported.notes()).contains("Executors hold 1.8 times the core-seconds that tasks use.");
    }

    @Test
    void aClusterThatChargesForBytesGetsThatTimeOutOfTheFixedPart() throws IOException {
        Cluster cluster = ScenarioReader.parse(
                        "{cluster: {servers: [{name: n, cores: 2, storage: {d: {read: 2MB/s, write: 2MB/s}}}]}, jobs: []}")
                .cluster();
        Imported imported = read(SPARK, TASKS.withCluster(cluster));
        assertThat(stages(imported).findFirst()).contains("stage-0 [] +2100 400/1100");
        assertThat(new Instance(imported.scenario()).durations().withoutFetch(0, 0))
                .isEqualTo(2000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zstd", "lz4", "lzf", "snappy"})
    void aPackedLogReadsTheSameEvenWhenCutShort(String codec) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (codec) {
            case "gzip" -> new GZIPOutputStream(bytes, true);
            case "zstd" -> new ZstdOutputStream(bytes);
            case "lz4" -> new LZ4BlockOutputStream(bytes);
            case "lzf" -> new LZFOutputStream(bytes);
            default -> new SnappyOutputStream(bytes);
        }) {
            out.write(SPARK.getBytes(StandardCharsets.UTF_8));
            Random random = new Random(1);
            for (int i = 0; i < 9000; i++) {
                out.write(("{\"Event\":\"" + random.nextLong() + "\"}\n").getBytes(StandardCharsets.UTF_8));
            }
        }
        for (int length : new int[] {bytes.size(), bytes.size() - 500}) {
            Path file = Files.write(folder.resolve("packed"), Arrays.copyOf(bytes.toByteArray(), length));
            assertThat(Importers.read(List.of(file), null, TASKS).scenario())
                    .isEqualTo(read(SPARK, TASKS).scenario());
        }
    }

    @Test
    void aLogCutAnywhereGivesAScenarioOrSaysThatNoTaskFinished() throws IOException {
        int firstTask = SPARK.indexOf("\n", SPARK.indexOf("TaskEnd"));
        for (int length = 20; length < SPARK.length(); length += 3) {
            String cut = SPARK.substring(0, length);
            if (length < firstTask) {
                assertThatThrownBy(() -> read(cut, TASKS)).hasMessageContaining("no finished task");
            } else {
                assertThat(read(cut, TASKS).notes()).anyMatch(note -> note.contains("cut short"));
            }
        }
    }

    @Test
    void aRumenReduceLosesItsWaitAndBlocksKeepTheirHostsOnRequest() throws IOException {
        String trace = """
                {"jobID":"j","submitTime":0,"mapTasks":[{"preferredLocations":[{"layers":["r","h"]}],
                "attempts":[{"result":"SUCCESS","hostName":"/r/h","startTime":1000,"finishTime":5000,"hdfsBytesRead":9}]}],
                "reduceTasks":[{"attempts":[{"result":"SUCCESS","hostName":"/r/h","startTime":2000,"finishTime":6000}]}]}""";
        assertThat(stages(read(trace, TASKS))).containsExactly("map null +0 4000/0", "reduce null +0 1000/0");
        assertThat(read(trace, TASKS).scenario().cluster().servers().get(0).millicores())
                .isEqualTo(2000);
        Scenario kept = read(
                        trace,
                        new ImportOptions(
                                null,
                                ByteModel.DEFAULT,
                                ImportOptions.View.TASKS,
                                true,
                                Profiles.BUILT_IN,
                                Scheduling.DEFAULT))
                .scenario();
        assertThat(kept.jobs().get(0).stages().get(0).blocks())
                .isEqualTo(new Blocks.Listed(List.of(List.of(new Blocks.Replica("h", null)))));
        assertThat(new Instance(Anonymiser.of(kept)).fleet().nodeNames().get(0)).isEqualTo("server1");
    }

    @Test
    void binaryAvroReadsLikeJson() throws IOException {
        String schemaText =
                ("{'type':'record','name':'Event','fields':[{'name':'type','type':'string'},{'name':'event','type':{'type':'record','name':'A','fields':["
                                + "{'name':'attemptId','type':'string'},{'name':'startTime','type':'long'},{'name':'finishTime','type':'long'}]}}]}")
                        .replace('\'', '"');
        List<String> events = Stream.of("STARTED", "FINISHED")
                .map(type -> ("{'type':'MAP_ATTEMPT_" + type
                                + "','event':{'attemptId':'a','startTime':10,'finishTime':70}}")
                        .replace('\'', '"'))
                .toList();
        Schema schema = new Schema.Parser().parse(schemaText);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(("Avro-Binary\n" + schemaText + "\n").getBytes(StandardCharsets.UTF_8));
        Encoder encoder = EncoderFactory.get().directBinaryEncoder(bytes, null);
        for (String event : events) {
            new GenericDatumWriter<>(schema)
                    .write(
                            new GenericDatumReader<>(schema)
                                    .read(null, DecoderFactory.get().jsonDecoder(schema, event)),
                            encoder);
        }
        assertThat(stages(Importers.read(
                        List.of(Files.write(folder.resolve("binary"), bytes.toByteArray())), null, TASKS)))
                .containsExactly("map null +0 60/0");
        assertThat(stages(read("Avro-Json\n" + schemaText + "\n" + String.join("\n", events), TASKS)))
                .containsExactly("map null +0 60/0");
    }
}
