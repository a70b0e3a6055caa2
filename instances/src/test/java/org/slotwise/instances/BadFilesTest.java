package org.slotwise.instances;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.github.luben.zstd.ZstdOutputStream;
import com.ning.compress.lzf.LZFOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.cluster.YarnConfig;
import org.slotwise.instances.importers.ImportOptions;
import org.slotwise.instances.importers.Importers;
import org.slotwise.model.InputException;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.JobQueue;
import org.slotwise.model.cluster.scenario.Scenario;
import org.xerial.snappy.SnappyOutputStream;

/** Damaged and hostile files, each with its refusal, and odd ones with their right reading. */
class BadFilesTest {
    private static final String SNAPPY = bytes("82534e41505059000000000100000001");
    private static final String SPARK_TASK =
            "{'Event':'SparkListenerTaskEnd','Task End Reason':{'Reason':'Success'},'Task Info':{'Launch Time':1000,'Finish Time':3000}}";

    @TempDir
    Path folder;

    private static String bytes(String hex) {
        return new String(HexFormat.of().parseHex(hex), StandardCharsets.ISO_8859_1);
    }

    /** A binary history whose events have a type, and a field of the given kind. */
    private static String avro(String field, String hex) {
        return "Avro-Binary\n{'type':'record','name':'E','fields':[{'name':'type','type':'int'},{'name':'f','type':"
                + field + "}]}\n" + bytes(hex);
    }

    /** A character is a byte, and an apostrophe a double quote. */
    private Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content.replace('\'', '"'), StandardCharsets.ISO_8859_1);
    }

    private Problem<?> read(String name, String content) throws IOException {
        return Problems.read(write(name, content), ReadOptions.DEFAULT.withProcessors(2))
                .problem();
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("header.gz", bytes("1f8b08"), "cannot read it: it is cut short"),
                arguments(
                        "damaged.gz",
                        bytes("1f8b0800000000000000ff") + "x".repeat(1 << 17),
                        "its packed data is damaged"),
                arguments("chunk.snappy", SNAPPY + bytes("7fffffff00"), "its packed data is damaged"),
                arguments("declared.snappy", SNAPPY + bytes("00000005ffffffff0700"), "its packed data is damaged"),
                arguments("jobs.csv.bz2", "BZh91AY&SY", "packed with neither gzip nor zstd"),
                arguments("jobs.xlsx", bytes("504b030414000000"), "it is a workbook"),
                arguments("string.jhist", avro("'string'", "00feffffff0f"), "event 1: a text is past the limit"),
                arguments(
                        "nulls.jhist",
                        avro("{'type':'array','items':'null'}", "00feffff7f"),
                        "event 1: it is past the limit of 100,000 values"),
                arguments("recursive.jhist", avro("'E'", "00"), "the schema: the nesting is past the limit"),
                arguments("schema.jhist", avro("?", "00"), "the schema: this is not valid Avro: Unexpected character"),
                arguments("unknown.jhist", avro("'F'", "00"), "the schema: this is not valid Avro"),
                arguments(
                        "nothing.jhist",
                        "Avro-Binary\n{'type':'record','name':'E','fields':[]}\n0",
                        "event 1: 'type' is missing"),
                arguments(
                        "late.log",
                        SPARK_TASK.replace("3000", "9223372036854775807"),
                        "line 1: Finish Time: '9223372036854775807' is past the limit of 2^61"),
                arguments("deep.log", "{'Event':" + "[".repeat(4000), "line 1: the nesting is past the limit"),
                arguments("latin.dot", "digraph { caf" + bytes("e9") + " [Weight=1] }", "the text is not UTF-8"),
                arguments("latin.dax", "<adag name='caf" + bytes("e9") + "'/>", "the text is not UTF-8"),
                arguments("hidden.dot", "digraph {" + "{'}' /*}*/".repeat(20_000), "the nesting is past the limit"),
                arguments("sign.dot", "digraph { a$ [Weight=1] }", "put a name with such signs in double quotes"),
                arguments(
                        "parent.stg",
                        "0\n0 0 0\n1 0 1 7",
                        "line 3: parent 7 is no task; they are numbered from 0 to 1"),
                arguments("lines.bpp", "# two\r\n\r\n2\r10\n3\n  # no\nx\n\n", "line 7: 'x' is not a number"),
                arguments("unnamed.yaml", "{capacity: 3, items: []}", "or name its problem: cluster, matching"),
                arguments(
                        "itself.yaml",
                        "cluster: {}\nscheduler: &s {queues: [*s]}",
                        "line 2: aliases expand past the limit"),
                arguments(
                        "comment.yaml",
                        "jobs: []\n#" + "x".repeat(1 << 20),
                        "line 2: a value or a comment is past the limit"),
                arguments(
                        "chain.yaml",
                        IntStream.range(0, 1500)
                                .mapToObj(i -> "x-%d: &q%1$d {name: q, queues: [*q%d]}\n".formatted(i + 1, i))
                                .collect(Collectors.joining(
                                        "", "x-0: &q0 {name: q}\n", "scheduler: {queues: *q1500}\njobs: []")),
                        "the nesting is past the limit"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void aRefusalHasTheFileThePlaceAndTheCause(String name, String content, String cause) {
        assertThatThrownBy(() -> read(name, content))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(folder.resolve(name) + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zstd", "lz4", "lzf", "snappy"})
    void noCodecUnpacksPastALimit(String codec) throws IOException {
        Path file = folder.resolve("bomb.yaml");
        try (OutputStream raw = Files.newOutputStream(file);
                OutputStream out = switch (codec) {
                    case "gzip" -> new GZIPOutputStream(raw);
                    case "zstd" -> new ZstdOutputStream(raw);
                    case "lz4" -> new LZ4BlockOutputStream(raw);
                    case "lzf" -> new LZFOutputStream(raw);
                    default -> new SnappyOutputStream(raw);
                }) {
            out.write("#\n".repeat(9 << 20).getBytes(StandardCharsets.UTF_8));
        }
        assertThatThrownBy(() -> Problems.read(file)).hasMessageContaining("unpacked, it is past the limit of 16MiB");
    }

    @Test
    void aLineOfNumbersMayBeOfAnyLength() throws IOException {
        assertThat(read("line.bpp", "3000000 9 " + "1 ".repeat(3_000_000)).describe())
                .startsWith("3,000,000 items");
    }

    @Test
    void aGraphMayHaveOldLineEndsAndPastedSpaces() throws IOException {
        String graph = "digraph {\r// two tasks\ra" + bytes("c2a0") + "[Weight=1]; b [Weight=2]; a -> b\r}";
        assertThat(read("graph.dot", graph).describe()).startsWith("2 tasks, 1 edge");
    }

    @Test
    void aSparkLogMayHaveItsKeysInAnyOrderAndExecutorsOfAnySize() throws IOException {
        Path log = write(
                "log",
                "{'Executor ID':'1','Event':'SparkListenerExecutorAdded','Timestamp':1000,'Executor Info':{'Total Cores':60000}}"
                        + SPARK_TASK.replace("Success", "SUCCESS"));
        Scenario scenario = Importers.read(List.of(log), null, ImportOptions.DEFAULT.withView(ImportOptions.View.TASKS))
                .scenario();
        assertThat(scenario.jobs().get(0).stages().get(0).work().most()).isEqualTo(2000);
    }

    @Test
    void labelsAreReadOnceForAllNodes() throws IOException {
        Path nodes = write("nodes.json", "{'num.nodes':50000,'labels':'gpu(true), " + "(".repeat(60_000) + "'}");
        assertThat(Importers.cluster(nodes.toString(), Profiles.BUILT_IN)
                        .servers()
                        .get(0)
                        .labels())
                .hasSize(2)
                .contains("gpu");
    }

    @Test
    void copiesOfAnSlsJobAllHoldTheirHost() throws IOException {
        Path trace = write(
                "sls.json", "{'job.count':3,'job.tasks':[{'count':2,'container.host':'h','container.duration.ms':5}]}");
        Scenario scenario =
                Importers.read(List.of(trace), null, ImportOptions.DEFAULT).scenario();
        assertThat(scenario.jobs()).extracting(Job::name).containsExactly("job", "job~2", "job~3");
        assertThat(scenario.cluster().servers().get(0).millicores()).isEqualTo(6000);
    }

    @Test
    void aWorkflowsTaskThatIsTooLongIsNamed() throws IOException {
        Path dax = write("flow.dax", "<adag><job id='a' runtime='2147483647'/></adag>");
        assertThatThrownBy(() -> Importers.read(
                        List.of(dax), null, ImportOptions.onto(Profiles.BUILT_IN.cluster(firstCluster()))))
                .hasMessageStartingWith(dax + ": task 'a': the time is");
    }

    private static String firstCluster() {
        return Profiles.BUILT_IN.all().stream()
                .filter(profile -> profile.kind() == Profiles.Kind.CLUSTER)
                .findFirst()
                .orElseThrow()
                .name();
    }

    @Test
    void noPartOfAQueuesAmountIsDropped() throws IOException {
        String queue = "<allocations><queue name='q'><minResources>%s</minResources></queue></allocations>";
        JobQueue.Amount pasted = YarnConfig.read(
                        write("fair.xml", queue.formatted("1 mb, 2" + bytes("c2a0") + "vcores")))
                .scheduling()
                .queues()
                .get(0)
                .min();
        assertThat(pasted.cores().value()).isEqualByComparingTo("2000");
        assertThatThrownBy(() -> YarnConfig.read(write("fair.xml", queue.formatted("2 GB, 2 vcores"))))
                .hasMessageContaining("line 1, minResources: '2 GB' is in no unit that Hadoop knows");
    }

    @Test
    void chainsOfQueuesAndProfilesEndAtALimit() throws IOException {
        String property = "<property><name>root%s.%s</name><value>%s</value></property>";
        Path queues = write(
                "capacity.xml",
                IntStream.range(0, 300)
                        .mapToObj(".q"::repeat)
                        .map(path ->
                                property.formatted(path, "queues", "q") + property.formatted(path, "capacity", "100"))
                        .collect(Collectors.joining("", "<configuration>", "</configuration>")));
        assertThatThrownBy(() -> YarnConfig.read(queues)).hasMessageContaining("the nesting is past the limit");
        Path profiles = write(
                "profiles.yaml",
                IntStream.range(0, 3000)
                        .mapToObj(i -> "  p%d: {profile: p%d}\n".formatted(i, i + 1))
                        .collect(Collectors.joining("", "servers:\n", "")));
        assertThatThrownBy(() -> Profiles.with(profiles))
                .hasMessageContaining("profiles build on one another past the limit");
    }

    @Test
    void aTableMayStandInMarkdownsFences() throws IOException {
        assertThat(read("costs.csv", "```csv\n1,2\n3,4\n```\n").describe()).startsWith("2 rows, 2 columns");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "| ",
                "every: 1, times: 2, | ",
                "| every: 1, times: 2,",
                "every: 1, times: 2, | every: 5, times: 3,"
            })
    void twoJobsOfOneNameAreRefusedWhetherOrNotTheyRecur(String first, String second) {
        String job = "- {name: a, %s stages: [{name: s}]}\n";
        Scenario scenario = ScenarioReader.parse("cluster: {servers: [{name: n, cores: 1}]}\njobs:\n"
                + job.replace("%s", Objects.toString(first, "")) + job.replace("%s", Objects.toString(second, "")));
        assertThatThrownBy(() -> new Instance(scenario)).hasMessageContaining("job 'a' is there twice");
    }

    @ParameterizedTest
    @CsvSource({
        "SSD, ssd, r1, tier 'ssd' differs from 'SSD'",
        "ssd, Ssd, r1, tier 'Ssd' differs from 'ssd'",
        "ssd, ssd, R1, rack 'R1' differs from 'r1'"
    })
    void aSecondSpellingOfATierOrARackIsRefused(String tier, String tag, String rack, String message) {
        Scenario scenario = ScenarioReader.parse("""
    cluster: {servers: [{name: n, count: 2, cores: 1, racks: [r1, %s], storage: {%s: {read: 1MB/s, write: 1MB/s}}}]}
    jobs: [{name: a, storage: %s, stages: [{name: s, work: 1}]}]
    """.formatted(rack, tier, tag));
        assertThatThrownBy(() -> new Instance(scenario)).hasMessageStartingWith(message);
    }

    @Test
    void aNoBreakSpaceIsNamed() {
        assertThatThrownBy(() -> ScenarioReader.parse("seed:\u00a01\ncluster: {servers: []}\n"))
                .hasMessageContaining("line 2")
                .hasMessageContaining("no-break space");
    }
}
