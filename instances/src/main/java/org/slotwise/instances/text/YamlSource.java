package org.slotwise.instances.text;

import static java.util.Objects.requireNonNull;

import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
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
import org.slotwise.model.Limits;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * YAML, as a graph of untyped nodes: {@code no} and {@code 010} stay the text that they are. Aliases are followed, and
 * a map's own keys override those that it merges with {@code <<}.
 */
final class YamlSource implements Source {
    static final long LARGEST_BYTES = 16L << 20;

    /** More values than a file of the largest size could spell out, so only aliases get here. */
    private static final long MOST_VALUES = 10_000_000;

    /** The parser's time is quadratic in the length of a value or a comment. */
    private static final int LONGEST_VALUE = 1 << 19;

    private @Nullable Node current;

    YamlSource(Reader in) {
        try {
            List<Node> documents = compose(in);
            documents.removeIf(document -> document.getTag().equals(Tag.NULL));
            if (documents.size() > 1) {
                throw new InputException(
                        "line " + lineOf(documents.get(1)) + ": a second document begins; keep one in a file");
            }
            documents.forEach(document -> expandedSize(document, new IdentityHashMap<>()));
            current = documents.isEmpty() ? null : documents.get(0);
        } catch (MarkedYAMLException e) {
            String place = "line " + (e.getProblemMark().getLine() + 1) + ", column "
                    + (e.getProblemMark().getColumn() + 1);
            String context = e.getContextMark() == null
                    ? ""
                    : " (" + e.getContext() + " from line "
                            + (e.getContextMark().getLine() + 1) + ")";
            throw new InputException(
                    place + ": this is not valid YAML: " + e.getProblem() + context + hint(e.getProblemMark()), e);
        } catch (YAMLException e) {
            throw new InputException("this is not valid YAML: " + e.getMessage(), e);
        }
    }

    private YamlSource(@Nullable Node root) {
        current = root;
    }

    /** Text that was copied from a web page often has these, and they cannot be seen. */
    private static String hint(Mark mark) {
        return Arrays.stream(mark.getBuffer()).anyMatch(letter -> letter == '\u00a0')
                ? "; there is a no-break space nearby, so type the spaces again"
                : "";
    }

    private static List<Node> compose(Reader in) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit((int) LARGEST_BYTES);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        options.setNestingDepthLimit(Limits.NESTING);
        Stretch text = new Stretch(in, LONGEST_VALUE, "a value or a comment");
        StreamReader chars = new StreamReader(text);
        Composer composer = new Composer(
                new ParserImpl(chars, options) {
                    @Override
                    public Event getEvent() {
                        text.restart();
                        return super.getEvent();
                    }
                },
                new Resolver(),
                options);
        List<Node> documents = new ArrayList<>();
        try {
            while (composer.checkNode()) {
                documents.add(composer.getNode());
            }
        } catch (InputException e) {
            throw e.at("line " + (chars.getLine() + 1));
        }
        return documents;
    }

    /** The values in the node once aliases are followed. An anchor is counted once, so this takes no longer than parsing did. */
    private static long expandedSize(Node node, IdentityHashMap<Node, Long> anchors) {
        // An anchor that is met again while it is being counted holds itself.
        Long known = node.getAnchor() == null ? null : anchors.putIfAbsent(node, MOST_VALUES);
        if (known != null) {
            return known;
        }
        long size = 1;
        if (node instanceof SequenceNode list) {
            for (Node item : list.getValue()) {
                size += expandedSize(item, anchors);
            }
        } else if (node instanceof MappingNode map) {
            for (NodeTuple entry : map.getValue()) {
                size += expandedSize(entry.getKeyNode(), anchors) - 1 + expandedSize(entry.getValueNode(), anchors);
            }
        }
        if (size > MOST_VALUES) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "line %d: aliases expand past the limit of %,d values for YAML; write a large scenario as JSON",
                    lineOf(node),
                    MOST_VALUES));
        }
        if (node.getAnchor() != null) {
            anchors.put(node, size);
        }
        return size;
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
            current = source;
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
            current = entry.getValueNode();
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
            current = item;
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
}
