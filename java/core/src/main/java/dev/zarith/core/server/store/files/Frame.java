package dev.zarith.core.server.store.files;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32;

/** How each of the store's files begins: its kind, the format's version, and a body with its length and checksum. */
public enum Frame {
    ID("ZSID"),
    RECORD("ZREC"),
    TOMBSTONE("ZEND"),
    PENDING("ZPND"),
    COMMIT("ZCMT");

    private static final int VERSION = 1;
    private static final int HEAD_BYTES = 10;

    private final String magic;

    Frame(String magic) {
        this.magic = magic;
    }

    /** {@code tail} follows the frame as it is. */
    public byte[] write(Consumer<ByteWriter> body, List<byte[]> tail) {
        ByteWriter out = new ByteWriter();
        body.accept(out);
        int length = out.length();
        long total = HEAD_BYTES
                + Integer.BYTES
                + (long) length
                + tail.stream().mapToLong(part -> part.length).sum();
        ByteBuffer file = ByteBuffer.allocate(Math.toIntExact(total)).order(ByteOrder.LITTLE_ENDIAN);
        file.put(magic.getBytes(StandardCharsets.US_ASCII))
                .putShort((short) VERSION)
                .putInt(length);
        file.put(out.buffer().flip());
        CRC32 checksum = new CRC32();
        checksum.update(file.array(), 0, file.position());
        file.putInt((int) checksum.getValue());
        tail.forEach(file::put);
        return file.array();
    }

    public byte[] write(Consumer<ByteWriter> body) {
        return write(body, List.of());
    }

    /** Leaves {@code file} at its tail. */
    public <T> T read(InputStream file, Function<ByteReader, T> body) throws IOException {
        try {
            byte[] head = take(file, HEAD_BYTES);
            ByteReader in = new ByteReader(head);
            if (!magic.equals(new String(in.bytes(magic.length()), StandardCharsets.US_ASCII))) {
                throw new IOException("it does not begin with " + magic);
            }
            int version = in.u16();
            byte[] content = take(file, in.i32());
            CRC32 checksum = new CRC32();
            checksum.update(head);
            checksum.update(content);
            if (new ByteReader(take(file, Integer.BYTES)).i32() != (int) checksum.getValue()) {
                throw new IOException("its checksum does not match");
            }
            if (version > VERSION) {
                throw new IOException("it is in format " + version + ", which a newer Zarith wrote");
            }
            return body.apply(new ByteReader(content));
        } catch (IllegalArgumentException damaged) {
            throw new IOException("it is damaged: " + damaged.getMessage(), damaged);
        }
    }

    /** Not a CRC: a tag holds a save that ends in its own, which makes that of the whole blind to it. */
    public static long digestOf(byte[] tag) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(tag))
                    .getLong();
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    static byte[] take(InputStream file, int length) throws IOException {
        byte[] bytes = file.readNBytes(Math.max(length, 0));
        if (bytes.length != length) {
            throw new IOException("it is cut short");
        }
        return bytes;
    }
}
