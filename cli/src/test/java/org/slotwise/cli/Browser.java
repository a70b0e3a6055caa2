package org.slotwise.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import tools.jackson.databind.json.JsonMapper;

/** Headless Chromium on local files. */
record Browser(ChromeDriver driver) implements AutoCloseable {
    /** Skips the caller's tests if there is no browser, unless {@code -Dslotwise.browser=required}. */
    static Browser start(Path downloads) {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            String missing =
                    "the report pages are not tested in a browser: chromium and chromedriver are not both on the PATH";
            if ("required".equals(System.getProperty("slotwise.browser"))) {
                throw new AssertionError(missing);
            }
            System.err.println("Skipped: " + missing);
            assumeTrue(false, missing);
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--window-size=1300,1200");
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        // With the driver's path given, Selenium downloads nothing.
        ChromeDriver driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(15));
        return new Browser(driver);
    }

    private static Optional<File> onPath(String... names) {
        return Arrays.stream(names)
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    /** Returns the milliseconds until all was drawn. */
    long open(Path page) {
        driver.get("about:blank");
        requests();
        driver.get(page.toUri().toString());
        return Long.parseLong(find("body[data-ready]").getDomAttribute("data-ready"));
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    WebElement section(String title) {
        return driver.findElement(By.xpath("//section[.//h2[starts-with(., '" + title + "')]]"));
    }

    void press(String title, String button) {
        section(title).findElement(By.xpath(".//button[. = '" + button + "']")).click();
    }

    /** The text of what the selector finds in the section, once the next frame is drawn. */
    List<String> texts(String title, String selector) {
        Object texts = driver.executeAsyncScript(
                "const [section, selector, done] = arguments; requestAnimationFrame(() => setTimeout(() => done([...section.querySelectorAll(selector)].map(found => found.textContent))))",
                section(title),
                selector);
        return ((List<?>) texts).stream().map(String::valueOf).toList();
    }

    /** The console's warnings and errors since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** What was asked for since the last call, apart from data that the page holds itself. */
    List<String> requests() {
        JsonMapper json = new JsonMapper();
        return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(entry -> json.readTree(entry.getMessage()).path("message"))
                .filter(event -> event.path("method").asString().equals("Network.requestWillBeSent"))
                .map(event -> event.at("/params/request/url").asString())
                .filter(url -> !url.startsWith("data:"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
