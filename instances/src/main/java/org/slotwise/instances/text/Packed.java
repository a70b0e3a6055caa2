package org.slotwise.instances.text;

import com.github.luben.zstd.ZstdInputStream;
import com.ning.compress.lzf.LZFInputStream;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.xerial.snappy.SnappyInputStream;

/** Unpacks gzip, zstd and Spark's three other codecs, each known by its first bytes, up to a limit. */
final class Packed extends FilterInputStream {
    private static final int BUFFER = 1 << 16;

    private final InputStream raw;
    private final long limit;
    private final String fix;
    private long count;

    private Packed(InputStream in, InputStream raw, long limit, String fix) {
        super(in);
        this.raw = raw;
        this.limit = limit;
        this.fix = fix;
    }

    static InputStream open(Path file, long limit, String fix) throws IOException {
        // A channel's stream cannot say what is available in a pipe, which a buffer asks.
        InputStream in = new BufferedInputStream(
                new FilterInputStream(Files.newInputStream(file)) {
                    @Override
                    public int available() {
                        return 1;
                    }
                },
                BUFFER);
        try {
            in.mark(8);
            String magic = HexFormat.of().formatHex(in.readNBytes(8));
            in.reset();
            return new Packed(unpacked(magic, in), in, limit, fix);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private static InputStream unpacked(String magic, InputStream in) throws IOException {
        if (magic.startsWith("1f8b")) {
            return new GZIPInputStream(in, BUFFER);
        }
        if (magic.startsWith("28b52ffd")) {
            return new ZstdInputStream(in);
        }
        if (magic.equals("4c5a34426c6f636b")) {
            return LZ4BlockInputStream.newBuilder().withStopOnEmptyBlock(false).build(in);
        }
        if (magic.equals("82534e4150505900")) {
            return new SnappyInputStream(in);
        }
        return magic.matches("5a560[01].*") ? new LZFInputStream(in) : in;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
            int read = in.read(bytes, offset, length);
            tally(Math.max(0, read));
            return read;
        } catch (IOException e) {
            // Each codec has its own words for a file that ends too soon.
            throw raw.read() < 0 ? new EOFException("it is cut short") : e;
        }
    }

    private void tally(int bytes) {
        count += bytes;
        if (count > limit) {
            throw new InputException("unpacked, it is past the limit of " + Amounts.size(limit) + "; " + fix);
        }
    }
}
