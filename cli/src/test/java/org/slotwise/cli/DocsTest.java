package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.slotwise.simulator.SchedulerProvider;

/** The commands, programs and links in the README and the docs. */
class DocsTest {
    private static final Path ROOT = Path.of("..");

    @TempDir
    Path folder;

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                    Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")),
                    docs.filter(file -> file.toString().endsWith(".md")).sorted().toList().stream());
        }
    }

    private static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsCommandsRunInOrder(Path page) throws IOException {
        for (String command : blocks(page, "sh").stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("./slotwise "))
                .toList()) {
            String[] words = shortened(command.replaceFirst("^\\S+ ", "").replaceFirst(" +#.*", ""))
                    .split(" +");
            if (page.toString().matches(".*(benchmarks|ranking|speed).md")) {
                // These take long, or data that is not here.
                assertThat(Main.commandLine(Terminal.system(), name -> true)
                                .parseArgs(words)
                                .hasSubcommand())
                        .as(command)
                        .isTrue();
                continue;
            }
            Run run = Run.of(Arrays.stream(words)
                    .map(word -> word.startsWith("examples/")
                            ? ROOT.resolve(word)
                            : word.matches("\\w+\\.(json|html|csv|fsp)") ? folder.resolve(word) : word)
                    .toArray());
            // A tight plan may well be late when it is disturbed.
            assertThat(run.exit())
                    .as(command + "\n" + run.out() + run.err())
                    .isBetween(Exit.ANSWERED, command.contains("--plan") ? Exit.NO : Exit.ANSWERED);
        }
    }

    private static String shortened(String command) {
        return command.matches("(solve|compare) .*")
                ? command.replaceFirst(" --time \\S+", "") + " --time 100ms"
                : command.startsWith("size ") && !command.contains("--time") ? command + " --time 2s" : command;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsLinksLeadSomewhere(Path page) throws IOException {
        for (MatchResult link : Pattern.compile("]\\(([\\w./-]*)(?:#([\\w-]+))?\\)")
                .matcher(Files.readString(page))
                .results()
                .toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(line -> line.replaceAll("[^\\w -]", "")
                                        .strip()
                                        .replace(' ', '-')
                                        .toLowerCase(Locale.ROOT)))
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void theJavaProgramsCompileAndRun() throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
        for (Path page : pages().toList()) {
            for (String source : blocks(page, "java")) {
                arguments.add(Files.writeString(
                                folder.resolve(source.replaceFirst("(?s).*? class (\\w+).*", "$1.java")), source)
                        .toString());
            }
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        Files.writeString(
                Files.createDirectories(folder.resolve("META-INF/services")).resolve(SchedulerProvider.class.getName()),
                "Mine");
        String scenario = ROOT.resolve("examples/nightly-batch.yaml").toString();
        assertThat(java("Nightly", scenario)).startsWith("FEASIBLE").contains("Attempt[job=");
        assertThat(java(
                        Main.class.getName(),
                        "simulate",
                        scenario,
                        "--solver",
                        "fewest-left",
                        "--objective",
                        "tardiness"))
                .containsPattern("solver +fewest-left");
    }

    private String java(String... arguments) throws Exception {
        Process process = new ProcessBuilder(Stream.concat(
                                Stream.of(
                                        Path.of(System.getProperty("java.home"), "bin", "java")
                                                .toString(),
                                        "-cp",
                                        System.getProperty("java.class.path") + File.pathSeparator + folder),
                                Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true)
                .start();
        String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(text).isZero();
        return text;
    }
}
