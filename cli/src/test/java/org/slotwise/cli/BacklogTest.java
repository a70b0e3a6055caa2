package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Long backlogs, in which the engine skips the jobs that cannot fit. */
class BacklogTest {
    private static final int CORES = 8;
    private static final int MEMORY = 1000;

    private record Need(int number, int node, int cores, int memory, int seconds) {}

    /** A label ties each job to one node, so that the schedule is determined. Twelve nodes make more kinds than an opening has bits. */
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 3", "3, 4", "12, 8"})
    void fifoSkipsNoJobThatFits(int nodes, int mostCores) {
        Random random = new Random(nodes);
        List<Need> needs = IntStream.range(0, 1200)
                .mapToObj(i -> new Need(
                        i,
                        random.nextInt(nodes),
                        1 + random.nextInt(mostCores),
                        1 + random.nextInt(MEMORY),
                        1 + random.nextInt(50)))
                .toList();
        String servers = IntStream.range(0, nodes)
                .mapToObj(n -> "{name: n%s, labels: [l%s], cores: %s, memory: %sB}".formatted(n, n, CORES, MEMORY))
                .collect(Collectors.joining(", "));
        String jobs = needs.stream()
                .map(need -> "- {name: j%s, stages: [{name: s, requires: [l%s], cores: %s, memory: %sB, work: %s}]}\n"
                        .formatted(need.number(), need.node(), need.cores(), need.memory(), need.seconds()))
                .collect(Collectors.joining());
        Sim run = Sim.of("fifo", "cluster: {servers: [" + servers + "]}\njobs:\n" + jobs);
        assertThat(run.result().solution().orElseThrow().jobEnds()).containsExactly(plainEnds(needs));
    }

    /** At each end, every waiting job is tried in turn. */
    private static long[] plainEnds(List<Need> needs) {
        long[] ends = new long[needs.size()];
        List<Need> running = new ArrayList<>();
        for (TreeSet<Long> times = new TreeSet<>(Set.of(0L)); !times.isEmpty(); ) {
            long now = times.pollFirst();
            running.removeIf(need -> ends[need.number()] <= now);
            for (Need need : needs) {
                if (ends[need.number()] == 0 && fits(need, running)) {
                    ends[need.number()] = now + 1000L * need.seconds();
                    times.add(ends[need.number()]);
                    running.add(need);
                }
            }
        }
        return ends;
    }

    private static boolean fits(Need need, List<Need> running) {
        int cores = need.cores();
        int memory = need.memory();
        for (Need other : running) {
            if (other.node() == need.node()) {
                cores += other.cores();
                memory += other.memory();
            }
        }
        return cores <= CORES && memory <= MEMORY;
    }

    @Test
    void theSummaryOfALongConflictKeepsItsCause(@TempDir Path folder) throws IOException {
        String jobs = IntStream.range(0, 1000)
                .mapToObj(i -> Sim.job("job" + i, 1, 1, "deadline: 999"))
                .collect(Collectors.joining());
        Run run = Run.of(
                "solve",
                Files.writeString(folder.resolve("due.yaml"), Sim.node(1) + "jobs:\n" + jobs),
                "--solver",
                "list");
        assertThat(run.out()).contains("jobs job0, job1, ", " ... ", "they need all cores for 1000s");
    }
}
