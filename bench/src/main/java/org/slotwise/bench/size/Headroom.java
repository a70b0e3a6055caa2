package org.slotwise.bench.size;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.cluster.scenario.Count;
import org.slotwise.model.cluster.scenario.ServerGroup;

/**
 * What a fleet must withstand.
 *
 * @param nodes it must do without any so many nodes
 * @param rack it must do without any one rack
 * @param confidence the chance with which it must meet all deadlines under the noise
 */
public record Headroom(int nodes, boolean rack, double noise, double confidence) implements Serializable {
    public static final Headroom NONE = new Headroom(0, false, 0, 0.95);

    private static final int MOST_LOSSES = 200;

    public Headroom {
        Limits.nodes(nodes);
        if (!(confidence > 0 && confidence <= 0.999)) {
            throw new InputException("the confidence is " + confidence + "; give more than 0, and at most 99.9%");
        }
    }

    /** Enough that a fleet which passes them all is unlikely to fall short. */
    int runs() {
        return noise == 0 ? 1 : (int) Math.max(20, Math.ceil(3 / (1 - confidence)));
    }

    /** The servers that are left after each loss, by its description. A group loses its last nodes, and its data is placed anew. */
    Map<String, List<ServerGroup>> losses(List<ServerGroup> servers) {
        Map<String, List<ServerGroup>> losses = new LinkedHashMap<>();
        if (nodes > 0) {
            lose(
                    servers,
                    0,
                    Math.min(
                            nodes,
                            servers.stream()
                                    .mapToInt(group -> group.count().most())
                                    .sum()),
                    "",
                    losses);
        }
        if (rack) {
            servers.stream()
                    .flatMap(Headroom::racksOfNodes)
                    .distinct()
                    .forEach(lost -> losses.put(
                            "without rack " + lost,
                            servers.stream()
                                    .map(group -> {
                                        List<String> kept = racksOfNodes(group)
                                                .filter(name -> !name.equals(lost))
                                                .toList();
                                        return kept.size() == group.count().most()
                                                ? group
                                                : group.toBuilder()
                                                        .count(new Count.Fixed(kept.size()))
                                                        .racks(kept)
                                                        .build();
                                    })
                                    .toList()));
        }
        return losses;
    }

    private static Stream<String> racksOfNodes(ServerGroup group) {
        return IntStream.range(0, group.count().most())
                .mapToObj(node -> group.racks().isEmpty()
                        ? "default"
                        : group.racks().get(node % group.racks().size()));
    }

    private static void lose(
            List<ServerGroup> servers, int from, int count, String said, Map<String, List<ServerGroup>> losses) {
        if (count == 0) {
            losses.put("without" + said, servers);
        }
        if (losses.size() > MOST_LOSSES) {
            throw new InputException("there are more than " + MOST_LOSSES
                    + " ways to lose so many nodes; lose fewer, or offer fewer types");
        }
        for (int group = from; group < servers.size(); group++) {
            for (int lost = Math.min(count, servers.get(group).count().most()); lost > 0; lost--) {
                List<ServerGroup> rest = new ArrayList<>(servers);
                rest.set(
                        group,
                        servers.get(group).toBuilder()
                                .count(new Count.Fixed(
                                        servers.get(group).count().most() - lost))
                                .build());
                lose(
                        rest,
                        group + 1,
                        count - lost,
                        said + " " + lost + " " + servers.get(group).name(),
                        losses);
            }
        }
    }
}
