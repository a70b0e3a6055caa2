package org.slotwise.bench.work;

import java.io.Serializable;

/** A piece of work that carries all that it needs, so that any process can do it. */
public interface Errand<T extends Serializable> extends Serializable {
    T perform();
}
