package org.slotwise.instances.text;

import java.io.IOException;
import java.io.Reader;
import org.slotwise.model.Limits;

/** Text that may run only so far between two calls of {@link #restart}, for a parser that holds a whole line or tag. */
final class Stretch extends Reader {
    private final Reader in;
    private final int limit;
    private final String what;
    private long count;

    /** The limit is passed only roughly, since parsers read ahead. */
    Stretch(Reader in, int limit, String what) {
        this.in = in;
        this.limit = limit;
        this.what = what;
    }

    void restart() {
        count = 0;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        if (count > limit) {
            throw Limits.tooLong(what, limit);
        }
        int read = in.read(chars, offset, length);
        count += read;
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
