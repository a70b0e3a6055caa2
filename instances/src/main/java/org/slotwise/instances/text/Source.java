package org.slotwise.instances.text;

import java.util.function.Consumer;

/** A YAML or JSON document as a stream of values. The {@link Cursor} adds meaning and messages. */
interface Source extends AutoCloseable {
    enum Kind {
        SCALAR,
        NULL,
        LIST,
        MAP
    }

    /** The kind of the current value. */
    Kind kind();

    /** The current scalar, as written. */
    String text();

    /** 0 where there are no lines. */
    int line();

    /** Makes each entry of the current map the current value in turn, and passes its key. */
    void eachEntry(Consumer<String> visit);

    /** Makes each item of the current list the current value in turn. */
    void eachItem(Runnable visit);

    /** Passes over the current value. */
    void skip();

    /** The same document from its start, for a look ahead. */
    Source again();

    /** Fails if anything follows the document. */
    default void finish() {}

    @Override
    default void close() {}
}
