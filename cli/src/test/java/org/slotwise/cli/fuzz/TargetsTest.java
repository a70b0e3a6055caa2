package org.slotwise.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What needs no fuzzer: each reader has a seed, and survives that seed being cut short or given extreme numbers. */
class TargetsTest {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.-])\\d+(\\.\\d+)?");
    private static final List<String> EXTREMES = List.of(
            "0",
            "-1",
            "1e-39",
            "2147483647",
            "2305843009213693951",
            "9223372036854775807",
            "-9223372036854775808",
            "1e39",
            "1e999999999");
    private static final int CUTS = 40;
    /** For each reader; -Ddamaged=N sets it. */
    private static final int TRIALS = Integer.getInteger("damaged", 150);

    @TempDir
    static Path folder;

    private static Seeds seeds;

    @BeforeAll
    static void sow() throws IOException {
        seeds = new Seeds(folder);
    }

    static List<Target> targets() {
        return Targets.ALL;
    }

    @ParameterizedTest
    @MethodSource("targets")
    void aDamagedFileIsReadOrRefusedInPlainWords(Target target) {
        SortedMap<String, byte[]> sound = seeds.of(target);
        assertThat(sound).as("seeds; add one to src/test/seeds").isNotEmpty();
        List<Supplier<String>> all = new ArrayList<>(sound.values().stream()
                .map(content -> new String(content, StandardCharsets.ISO_8859_1))
                .flatMap(TargetsTest::damaged)
                .toList());
        Collections.shuffle(all, new Random(1));
        all.stream()
                .limit(TRIALS)
                .map(Supplier::get)
                .forEach(text -> assertThatCode(
                                () -> target.accepts(text.getBytes(StandardCharsets.ISO_8859_1), folder))
                        .as(text)
                        .doesNotThrowAnyException());
    }

    private static Stream<Supplier<String>> damaged(String text) {
        return Stream.concat(
                IntStream.range(0, CUTS).mapToObj(cut -> () -> text.substring(0, text.length() * cut / CUTS)),
                NUMBER.matcher(text)
                        .results()
                        .flatMap(number -> EXTREMES.stream()
                                .map(extreme -> () ->
                                        text.substring(0, number.start()) + extreme + text.substring(number.end()))));
    }
}
