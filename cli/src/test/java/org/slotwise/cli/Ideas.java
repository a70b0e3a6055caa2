package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slotwise.cli.Sim.job;
import static org.slotwise.cli.Sim.node;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tiny scenarios that show a scheduler's idea against its nearest baseline. */
final class Ideas {
    private Ideas() {}

    static String jobs(int cores, String... jobs) {
        return node(cores) + "jobs:\n" + String.join("", jobs);
    }

    static String on(String servers, String... jobs) {
        return "cluster: {servers: [" + servers + "]}\njobs:\n" + String.join("", jobs);
    }

    /** One-core nodes, on which a block of 20 MB takes 1 s to read, or 20 s from another. */
    static String nodes(int count, String... jobs) {
        return "cluster: {network: {rack: 1MB/s, remote: 1MB/s}, servers: [{name: n, count: " + count
                + ", racks: [r1, r2], cores: 1, storage: {d: {read: 20MB/s, write: 1MB/s}}}]}\njobs:\n"
                + String.join("", jobs);
    }

    static String maps(String name, double work, String replicas, String keys) {
        return "- {name: " + name + ", " + keys + " stages: [{name: m, work: " + work + ", input: 20MB, replicas: ["
                + replicas + "]}]}\n";
    }

    static String twoBlocks(double work) {
        return nodes(2, maps("j", work, "[n-1], [n-1]", ""));
    }

    static String chain(String name, String keys, String map, String reduce) {
        return "- {name: " + name + ", " + keys + " stages: [{name: m, " + map + "}, {name: r, " + reduce + "}]}\n";
    }

    static String series(int count, int gap, BiFunction<String, String, String> job) {
        return IntStream.range(0, count)
                .mapToObj(i -> job.apply("j" + i, "release: " + i * gap))
                .collect(Collectors.joining());
    }

    static <T> void differ(String yaml, Function<Sim, T> outcome, String baseline, T usual, String scheduler, T own) {
        assertThat(outcome.apply(Sim.of(baseline, yaml))).as(baseline).isEqualTo(usual);
        assertThat(outcome.apply(Sim.of(scheduler, yaml))).as(scheduler).isEqualTo(own);
    }

    static void ends(String yaml, String job, String baseline, double usual, String scheduler, double own) {
        differ(yaml, sim -> sim.end(job), baseline, usual, scheduler, own);
    }

    /** The tasks of jobs a and b at that time. */
    static void run(String yaml, double at, String baseline, String usual, String scheduler, String own) {
        differ(yaml, sim -> sim.running(at, "a", "b").toString(), baseline, usual, scheduler, own);
    }

    static void placed(String yaml, String baseline, String usual, String scheduler, String own) {
        differ(yaml, sim -> String.join(" ", sim.nodes("j")), baseline, usual, scheduler, own);
    }

    static void rejects(String yaml, String baseline, String scheduler, String job) {
        differ(yaml, sim -> sim.attempts(job).count(), baseline, 1L, scheduler, 0L);
    }
}
