package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What can be said of {@code --html} without a browser. */
class PagesTest {
    private static final Path NIGHT = Path.of("..", "examples", "nightly-batch.yaml");

    @TempDir
    Path folder;

    private static JsonNode views(Path page) throws IOException {
        String packed = Pattern.compile("octet-stream\">([^<]*)<")
                .matcher(Files.readString(page))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return new JsonMapper()
                .readTree(new GZIPInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(packed))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "simulate", "size", "compare"})
    void anUnwritablePageIsRefusedBeforeTheWork(String command) {
        Run run = Run.of(command, NIGHT, "--html", folder.resolve("missing/page.html"));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("page.html");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aPageReplacesNeitherAnInputNorAnotherOutput() throws IOException {
        Path plan = Files.writeString(folder.resolve("plan.json"), "{}");
        assertThat(Run.of("check", NIGHT, plan, "--html", plan).err()).contains("also an input");
        assertThat(Run.of("solve", NIGHT, "-o", plan, "--html", plan).err()).contains("same file");
        assertThat(plan).hasContent("{}");
    }

    @Test
    void theUseOverTimeAveragesToTheCheckersMetric() throws IOException {
        Path page = folder.resolve("page.html");
        JsonNode metrics =
                Run.of("simulate", NIGHT, "--json", "--html", page).json().get("metrics");
        JsonNode points = views(page).at("/1/series/0/points");
        double mean = points.valueStream()
                .limit(points.size() - 1)
                .mapToDouble(point -> point.get(1).asDouble())
                .average()
                .orElseThrow();
        assertThat(mean / 100 - metrics.get("core_use").asDouble()).isBetween(-1e-6, 1e-6);
    }

    @Test
    void aProblemWithoutAPlanGetsAPageThatSaysWhy() throws IOException {
        Path page = folder.resolve("page.html");
        Path scenario = Files.writeString(
                folder.resolve("tight.yaml"), Sim.node(1) + "jobs:\n" + Sim.job("a", 1, 100, "deadline: 5"));
        assertThat(Run.of("solve", scenario, "--html", page).exit()).isEqualTo(Exit.NO);
        assertThat(Files.readString(page).lines().filter(line -> line.contains("<h1>")))
                .singleElement()
                .asString()
                .contains("No plan exists");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            knapsack | {"items": [0, 999]}
            flowshop | {"order": [0, 999]}
            packing  | {"bins": [{"type": 99, "items": [0]}, {"type": 0, "items": [999]}]}
            """)
    void aSolutionThatNamesWhatIsNotThereIsStillDrawn(String problem, String solution) throws IOException {
        Path page = folder.resolve("page.html");
        Path plan = Files.writeString(folder.resolve("plan.json"), "{\"solution\": " + solution + "}");
        Run run = Run.of("check", NIGHT.resolveSibling(problem + ".yaml"), plan, "--html", page);
        assertThat(run.exit()).as(run.err()).isEqualTo(Exit.NO);
        assertThat(views(page).at("/0/rows").toString()).contains("999");
        assertThat(views(page).at("/1/view").asString()).isEqualTo("strips");
    }
}
