package org.slotwise.instances.text;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.xerial.snappy.Snappy;

/** The stream of blocks that Spark's snappy codec writes. The library's own reader allocates whatever a block declares. */
final class SnappyBlocks extends InputStream {
    private static final int HEADER_START = 0x82534e41;
    private static final int HEADER_REST = 12;
    private static final int LARGEST = 32 << 20;

    private final DataInputStream in;
    private InputStream block = nullInputStream();

    SnappyBlocks(InputStream in) {
        this.in = new DataInputStream(in);
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? block.read() : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return hasMore() ? block.read(bytes, offset, length) : -1;
    }

    private boolean hasMore() throws IOException {
        while (block.available() == 0) {
            int first = in.read();
            if (first < 0) {
                return false;
            }
            int length = first << 24 | in.readUnsignedByte() << 16 | in.readUnsignedShort();
            if (length == HEADER_START) {
                in.readFully(new byte[HEADER_REST]);
            } else {
                byte[] packed = new byte[checked(length)];
                in.readFully(packed);
                checked(Snappy.uncompressedLength(packed));
                block = new ByteArrayInputStream(Snappy.uncompress(packed));
            }
        }
        return true;
    }

    private static int checked(int length) throws IOException {
        if (length < 0 || length > LARGEST) {
            throw new IOException("a block is larger than any that Spark writes");
        }
        return length;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
