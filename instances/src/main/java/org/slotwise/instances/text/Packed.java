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
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.xerial.snappy.SnappyError;

/** Unpacks gzip, zstd and Spark's three other codecs, each known by its first bytes, up to a limit. */
final class Packed extends InputStream {
    private static final int BUFFER = 1 << 16;
    private static final int MAGIC_BYTES = 8;

    /** The first bytes of zip, bzip2, xz and LZ4's frames. */
    private static final Pattern FOREIGN = Pattern.compile("(504b0304|425a683.31415926|fd377a585a00|04224d18).*");

    private final InputStream raw;
    private final String magic;
    private final long limit;
    private final String fix;
    private @Nullable InputStream unpacked;
    private long count;

    private Packed(InputStream raw, String magic, long limit, String fix) {
        this.raw = raw;
        this.magic = magic;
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
            in.mark(MAGIC_BYTES);
            String magic = HexFormat.of().formatHex(in.readNBytes(MAGIC_BYTES));
            in.reset();
            return new Packed(in, magic, limit, fix);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private InputStream codec() throws IOException {
        if (magic.startsWith("1f8b")) {
            return new GZIPInputStream(raw, BUFFER);
        }
        if (magic.startsWith("28b52ffd")) {
            return new ZstdInputStream(raw);
        }
        if (magic.equals("4c5a34426c6f636b")) {
            return LZ4BlockInputStream.newBuilder().withStopOnEmptyBlock(false).build(raw);
        }
        if (magic.equals("82534e4150505900")) {
            return new SnappyBlocks(raw);
        }
        return magic.matches("5a560[01].*") ? new LZFInputStream(raw) : raw;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (unpacked == null && FOREIGN.matcher(magic).matches()) {
            throw new IOException(
                    "it is a workbook, or packed with neither gzip nor zstd; save it as text, or unpack it");
        }
        int read = unpack(bytes, offset, length);
        count += Math.max(0, read);
        if (count > limit) {
            throw new InputException("unpacked, it is past the limit of " + Amounts.size(limit) + "; " + fix);
        }
        return read;
    }

    /** Each codec has its own words, and its own exceptions, for a file that is damaged or ends too soon. */
    private int unpack(byte[] bytes, int offset, int length) throws IOException {
        try {
            if (unpacked == null) {
                unpacked = codec();
            }
            return unpacked.read(bytes, offset, length);
        } catch (IOException | RuntimeException e) {
            if (raw.equals(unpacked)) {
                throw e;
            }
            throw raw.read() < 0
                    ? new EOFException("it is cut short or damaged; copy it again")
                    : new IOException("its packed data is damaged; copy it again", e);
        } catch (LinkageError | SnappyError e) {
            throw new InputException("the library that unpacks it cannot be loaded; " + Inputs.NATIVE_FIX, e);
        }
    }

    @Override
    public void close() throws IOException {
        Objects.requireNonNullElse(unpacked, raw).close();
    }
}
