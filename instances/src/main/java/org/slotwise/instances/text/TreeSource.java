package org.slotwise.instances.text;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Maps, lists and strings in memory, as a document. */
final class TreeSource implements Source {
    private final Object root;

    private Object current;

    TreeSource(Object root) {
        this.root = root;

        current = root;
    }

    @Override
    public Kind kind() {
        return current instanceof Map ? Kind.MAP : current instanceof List ? Kind.LIST : Kind.SCALAR;
    }

    @Override
    public String text() {
        return current.toString();
    }

    @Override
    public int line() {
        return 0;
    }

    @Override
    public void eachEntry(Consumer<String> visit) {
        ((Map<?, ?>) current).forEach((key, value) -> {
            current = requireNonNull(value);
            visit.accept(String.valueOf(key));
        });
    }

    @Override
    public void eachItem(Runnable visit) {
        for (Object item : (List<?>) current) {
            current = requireNonNull(item);
            visit.run();
        }
    }

    @Override
    public void skip() {}

    @Override
    public Source again() {
        return new TreeSource(root);
    }
}
