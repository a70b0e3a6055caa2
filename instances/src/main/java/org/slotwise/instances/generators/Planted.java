package org.slotwise.instances.generators;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slotwise.model.InputException;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.Job;
import org.slotwise.model.cluster.scenario.PerTask;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;
import org.slotwise.model.cluster.scenario.Speed;
import org.slotwise.model.cluster.scenario.Stage;

/** Cuts every core's first 600 s into tasks, and deals them to jobs whose stages that very schedule keeps in order. No core is ever idle, so it is optimal. */
final class Planted {
    private static final int SECONDS = 600;

    /** Cuts fall on whole multiples of this many milliseconds, and speeds on tenths, so that work is whole. */
    private static final int GRAIN = 10;

    private record Piece(long start, long end, long work) {}

    private Planted() {}

    static Scenario scenario(Order order, Dice dice) {
        if (order.cluster() != null) {
            throw new InputException("the family planted makes its own cluster; leave out --cluster");
        }
        int tasks = order.tasks();
        int cores = tasks < 24 ? 1 : 4;
        int nodes = Math.max(1, Math.min(order.whole("nodes"), tasks / (3 * cores)));
        if (tasks > (long) nodes * cores * SECONDS * 10) {
            throw new InputException("so many tasks need more nodes; raise that knob");
        }
        long[] tenths = {
            10, Math.round(10 + 5 * order.real("heterogeneity")), Math.round(10 + 10 * order.real("heterogeneity"))
        };
        List<Piece> pieces = new ArrayList<>();
        int lanes = nodes * cores;
        for (int lane = 0; lane < lanes; lane++) {
            NavigableSet<Long> cuts = new TreeSet<>(Set.of(1000L * SECONDS));
            while (cuts.size() < (tasks + lane) / lanes) {
                cuts.add(GRAIN * dice.between(1, 1000 * SECONDS / GRAIN - 1));
            }
            for (long end : cuts) {
                long start = Objects.requireNonNullElse(cuts.lower(end), 0L);
                pieces.add(new Piece(start, end, (end - start) * tenths[lane / cores % 3] / 10));
            }
        }
        int[] dealt = dice.order(tasks);
        int jobs = Math.max(1, (int) Math.sqrt(tasks / 2.0));
        List<ServerGroup> servers = IntStream.range(0, Math.min(3, nodes))
                .mapToObj(kind -> ServerGroup.builder()
                        .name("type" + (kind + 1))
                        .count(new Count.Fixed((nodes + 2 - kind) / 3))
                        .millicores(1000L * cores)
                        .speed(Speed.of(BigDecimal.valueOf(tenths[kind], 1)))
                        .build())
                .toList();
        return new Scenario(
                new Cluster(servers),
                IntStream.range(0, jobs)
                        .mapToObj(job -> job(
                                "job-" + (job + 1),
                                IntStream.iterate(job, i -> i < tasks, i -> i + jobs)
                                        .mapToObj(i -> pieces.get(dealt[i]))
                                        .toList(),
                                dice))
                        .toList());
    }

    /** Pieces before a moment are maps, those after it reduces, and those across it a stage on its own. */
    private static Job job(String name, List<Piece> pieces, Dice dice) {
        long moment = dice.oneOf(pieces).end();
        Map<Integer, List<Piece>> parts = pieces.stream()
                .collect(Collectors.groupingBy(
                        piece -> piece.end() <= moment ? 0 : piece.start() >= moment ? 1 : 2,
                        TreeMap::new,
                        Collectors.toList()));
        return Job.builder()
                .name(name)
                .stages(parts.entrySet().stream()
                        .map(part -> Stage.builder()
                                .name(List.of("map", "reduce", "side").get(part.getKey()))
                                .after(part.getKey() == 1 ? List.of("map") : List.of())
                                .work(PerTask.each(part.getValue().stream()
                                        .mapToLong(Piece::work)
                                        .toArray()))
                                .build())
                        .toList())
                .build();
    }
}
