package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput;

class PagesInBrowserTest {
    private static final Path EXAMPLES = Path.of("..", "examples");
    private static final String SCRIPT = "</script><script>alert(1)</script>";
    private static final String IMAGE = "<img src=x onerror=alert(2)>";

    /** One core, so the first job runs from 0 to 100 s, and the second, which is due at 105 s, until 109 s. */
    private static final String TWO_JOBS = "cluster: {servers: [{name: '<b>&n', cores: 1, price: 1}]}\njobs:\n"
            + Sim.job("'" + SCRIPT + "'", 1, 100, "") + Sim.job("'" + IMAGE + "'", 1, 9, "deadline: 105");

    @TempDir
    static Path folder;

    private static Browser browser;
    private Path page;

    @BeforeAll
    static void start() {
        browser = Browser.start(folder);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void thePageRaisedNoErrorAndFetchedNothing() {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.requests()).containsExactly(page.toUri().toString());
    }

    private long open(Object... command) throws IOException {
        page = Files.createTempFile(folder, "page", ".html");
        Run run = Run.of(
                Stream.concat(Arrays.stream(command), Stream.of("--html", page)).toArray());
        assertThat(run.exit()).as(run.err()).isIn(Exit.ANSWERED, Exit.NO);
        return browser.open(page);
    }

    private static Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private void openTwoJobs() throws IOException {
        open("simulate", file("two.yaml", TWO_JOBS), "--solver", "fifo");
    }

    private static String tooltipInTheMiddle(String title) {
        WebElement chart = browser.section(title).findElement(By.className("view"));
        new Actions(browser.driver()).moveToElement(chart, 0, -15).perform();
        return chart.findElement(By.className("tip")).getDomProperty("textContent");
    }

    @Test
    void namesLikeMarkupStayText() throws IOException {
        openTwoJobs();
        assertThat(browser.find("h1").getText()).contains(IMAGE, "4s late");
        assertThat(browser.texts("Jobs", "td:first-child")).containsExactly(SCRIPT, IMAGE);
        assertThat(browser.texts("Schedule", "svg text")).contains(SCRIPT, "<b>&n");
        assertThat(tooltipInTheMiddle("Schedule")).contains("job: " + SCRIPT, "0 s to 100 s");
        assertThat(browser.driver().executeScript("return document.querySelectorAll('img, b, script').length"))
                .as("only the page's own three scripts")
                .isEqualTo(3L);
    }

    @Test
    void tablesSortByNumberAndNotByText() throws IOException {
        openTwoJobs();
        browser.press("Jobs", "end");
        assertThat(browser.texts("Jobs", "td:nth-child(6)")).containsExactly("1 min 40 s", "1 min 49 s");
        browser.press("Jobs", "end");
        assertThat(browser.texts("Jobs", "td:last-child")).containsExactly("late", "done");
        browser.press("Jobs", "slack");
        assertThat(browser.texts("Jobs", "td:nth-child(9)")).containsExactly("-4 s", "");
    }

    @Test
    void aChartIsSavedAsWellFormedSvg() throws Exception {
        openTwoJobs();
        browser.press("Schedule", "Save SVG");
        Path saved = folder.resolve("schedule.svg");
        for (int wait = 0; wait < 200 && !Files.exists(saved); wait++) {
            Thread.sleep(50);
        }
        var svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(saved.toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains(SCRIPT, "time (seconds)");
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    }

    @Test
    void theScheduleZoomsAndTheUseFollows() throws IOException {
        open("solve", EXAMPLES.resolve("nightly-batch.yaml"), "--effort", 20_000, "--threads", 1);
        List<String> whole = browser.texts("Schedule", "svg text");
        List<String> wholeUse = browser.texts("Cores and memory", "svg text");
        WheelInput.ScrollOrigin chart = WheelInput.ScrollOrigin.fromElement(browser.find("[data-view=strips]"));
        new Actions(browser.driver())
                .keyDown(Keys.CONTROL)
                .scrollFromOrigin(chart, 0, -600)
                .keyUp(Keys.CONTROL)
                .perform();
        assertThat(browser.texts("Schedule", "svg text")).isNotEqualTo(whole).doesNotContain("0");
        assertThat(browser.texts("Cores and memory", "svg text")).isNotEqualTo(wholeUse);
        browser.press("Schedule", "Reset zoom");
        assertThat(browser.texts("Schedule", "svg text")).containsExactlyInAnyOrderElementsOf(whole);
        browser.press("Schedule", "By tier");
        assertThat(browser.texts("Schedule", "svg text"))
                .contains("disk", "ssd")
                .doesNotContain("clicks");
        browser.press("Schedule", "By locality");
        assertThat(browser.texts("Schedule", "svg text")).contains("on the node");
        assertThat(browser.texts("Search", "svg text")).contains("bound");
    }

    @Test
    void aCheckShowsViolationsAndKilledAttempts() throws IOException {
        Path scenario = file("one.yaml", Sim.node(1) + "jobs:\n" + Sim.job("a", 1, 100, ""));
        open("check", scenario, file("short.json", """
                {"solution": {"tasks": [
                  {"job": "a", "stage": "s", "task": 0, "node": "n", "start": 0, "end": 10, "killed": true},
                  {"job": "a", "stage": "s", "task": 0, "node": "n", "start": 10, "end": 60}]}}"""));
        assertThat(browser.find("h1").getText()).contains("1 violation");
        assertThat(browser.texts("Schedule", "svg text")).contains("violation", "killed");
        assertThat(tooltipInTheMiddle("Schedule")).contains("lasts 50s, but needs 100s");
    }

    @ParameterizedTest
    @CsvSource({
        "matching, Costs",
        "knapsack, The knapsack",
        "packing, Bins",
        "classes, Servers",
        "flowshop, Schedule",
        "workflow, Schedule"
    })
    void eachFormalProblemHasItsPicture(String problem, String title) throws IOException {
        open("solve", EXAMPLES.resolve(problem + ".yaml"), "--effort", 20_000, "--threads", 1);
        assertThat(browser.find("h1").getText()).matches("The plan (is optimal:|has) .*");
        assertThat(browser.texts(title, "svg text")).hasSizeGreaterThan(5);
    }

    @Test
    void aSizingAnswersInASentence() throws IOException {
        // Four tasks of 100 s, due at 250 s, need two cores, and then leave 50 s.
        open(
                "size",
                file(
                        "size.yaml",
                        "cluster: {servers: [{name: n, cores: 1, memory: 8GiB, price: 3, count: {min: 0, max: 8}}]}\njobs:\n"
                                + Sim.job("a", 4, 100, "deadline: 250")),
                "--solver",
                "fifo",
                "--task-memory",
                "1GiB",
                "--effort",
                200_000);
        assertThat(browser.find("h1").getText()).startsWith("Use 2 n, at 6 an hour");
        assertThat(browser.texts("Cost against deadline", "svg text")).contains("frontier", "the answer");
        assertThat(browser.texts("Bottleneck", "td")).contains("a misses by 150s, bound by cores");
        assertThat(browser.texts("Headroom", "td")).contains("50 s");
    }

    @Test
    void aComparisonRanksAndShowsTwoPlans() throws IOException {
        // The short job first gives a mean response of 59 s; in the order of the file it is 104.5 s, which is 77.12%
        // more.
        Path scenario = file(
                "order.yaml",
                Sim.node(1) + "jobs:\n" + Sim.job("'" + SCRIPT + "'", 1, 100, "") + Sim.job("b", 1, 9, ""));
        open("compare", scenario, "--solvers", "fifo,auto", "--objective", "response", "--effort", 20_000);
        assertThat(browser.find("h1").getText()).startsWith("auto ranks first");
        browser.press("Ranking", "mean gap");
        browser.press("Ranking", "mean gap");
        assertThat(browser.texts("Ranking", "td:nth-child(5)")).containsExactly("77.12%", "0.00%");
        for (String chart : List.of("Gap against time", "Performance profiles", "Spread of the gaps", "Convergence")) {
            assertThat(browser.texts(chart, "svg text")).as(chart).contains("auto", "fifo");
        }
        assertThat(browser.texts("Plan of auto", "svg text")).contains(SCRIPT);
        assertThat(browser.texts("Plan of fifo", "svg text")).contains(SCRIPT);
    }

    @Test
    void aQuarterOfAMillionTasksFitTenMegabytes() throws IOException {
        Path day = folder.resolve("day.json");
        Run.of("generate", "facebook", "--tasks", 250_000, "-o", day);
        long millis = open("simulate", day, "--solver", "fifo");
        System.out.println("250,000 tasks: " + Files.size(page) + " bytes, drawn in " + millis + " ms");
        assertThat(Files.size(page)).isLessThan(10_000_000);
        assertThat(browser.texts("Schedule", "svg image")).hasSize(1);
    }
}
