package org.slotwise.instances.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.InputException;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * YAML, as a graph of untyped nodes: {@code no} and {@code 010} stay the text that they are. Aliases are followed, and
 * a map's own keys override those that it merges with {@code <<}.
 */
final class YamlSource implements Source {
    static final long LARGEST_BYTES = 16L << 20;

    /** More values than a file of the largest size could spell out, so only aliases get here. */
    private static final long MOST_VALUES = 10_000_000;

    private @Nullable Node current;
    private long visited;

    YamlSource(Reader in) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit((int) LARGEST_BYTES);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        try {
            List<Node> documents = new ArrayList<>();
            new Yaml(options).composeAll(in).forEach(documents::add);
            documents.removeIf(document -> document.getTag().equals(Tag.NULL));
            if (documents.size() > 1) {
                throw new InputException(
                        "line " + lineOf(documents.get(1)) + ": a second document begins; keep one in a file");
            }
            current = documents.isEmpty() ? null : documents.get(0);
        } catch (MarkedYAMLException e) {
            String place = "line " + (e.getProblemMark().getLine() + 1) + ", column "
                    + (e.getProblemMark().getColumn() + 1);
            String context = e.getContextMark() == null
                    ? ""
                    : " (" + e.getContext() + " from line "
                            + (e.getContextMark().getLine() + 1) + ")";
            throw new InputException(place + ": this is not valid YAML: " + e.getProblem() + context, e);
        } catch (YAMLException e) {
            throw e.getCause() instanceof IOException cause
                    ? new UncheckedIOException(cause)
                    : new InputException("this is not valid YAML: " + e.getMessage(), e);
        }
    }

    private YamlSource(@Nullable Node root) {
        current = root;
    }

    private static int lineOf(Node node) {
        return node.getStartMark().getLine() + 1;
    }

    @Override
    public Kind kind() {
        if (current == null || current.getTag().equals(Tag.NULL)) {
            return Kind.NULL;
        }
        return current instanceof MappingNode ? Kind.MAP : current instanceof SequenceNode ? Kind.LIST : Kind.SCALAR;
    }

    @Override
    public String text() {
        return ((ScalarNode) requireNonNull(current)).getValue();
    }

    @Override
    public int line() {
        return current == null ? 1 : lineOf(current);
    }

    @Override
    public void eachEntry(Consumer<String> visit) {
        MappingNode map = (MappingNode) requireNonNull(current);
        Set<String> taken = new HashSet<>();
        Set<Node> merged = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Node> sources = new ArrayDeque<>(List.of(map));
        while (!sources.isEmpty()) {
            Node source = sources.pop();
            moveTo(source);
            if (merged.add(source)) {
                List<Node> next =
                        source instanceof SequenceNode list ? list.getValue() : visitOwn(source, taken, visit);
                for (int i = next.size() - 1; i >= 0; i--) {
                    sources.push(next.get(i));
                }
            }
        }
        current = map;
    }

    /** Visits the entries that no earlier source has set, and returns what this one merges in turn. */
    private List<Node> visitOwn(Node source, Set<String> taken, Consumer<String> visit) {
        if (!(source instanceof MappingNode map)) {
            throw new InputException("'<<' merges something that is not a map; give it an alias of one");
        }
        List<Node> merges = new ArrayList<>();
        List<String> own = new ArrayList<>();
        for (NodeTuple entry : map.getValue()) {
            moveTo(entry.getValueNode());
            if (!(entry.getKeyNode() instanceof ScalarNode key)) {
                throw new InputException("a key is a list or a map; give a plain name");
            }
            String folded = key.getValue().toLowerCase(Locale.ROOT);
            if (key.getTag().equals(Tag.MERGE)) {
                merges.add(entry.getValueNode());
            } else if (!taken.contains(folded)) {
                own.add(folded);
                visit.accept(key.getValue());
            }
        }
        taken.addAll(own);
        return merges;
    }

    @Override
    public void eachItem(Runnable visit) {
        SequenceNode list = (SequenceNode) requireNonNull(current);
        for (Node item : list.getValue()) {
            moveTo(item);
            visit.run();
        }
        current = list;
    }

    @Override
    public void skip() {}

    @Override
    public Source again() {
        return new YamlSource(current);
    }

    private void moveTo(Node node) {
        if (++visited > MOST_VALUES) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "aliases expand past the limit of %,d values for YAML; write a large scenario as JSON",
                    MOST_VALUES));
        }
        current = node;
    }
}
