package dev.zarith.core.bytes;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Appends values to a direct buffer that grows. */
public class ByteWriter {
    private static final int FIRST_BYTES = 4096;
    private static final int KEPT_BYTES = 4 << 20;

    private ByteBuffer buffer = allocate(FIRST_BYTES);

    /** A direct, little-endian buffer. */
    public static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Starts over, and lets go of the memory that one huge message took. */
    public ByteWriter clear() {
        buffer = buffer.capacity() > KEPT_BYTES ? allocate(FIRST_BYTES) : buffer.clear();
        return this;
    }

    /** The memory itself, whose first {@link #length} bytes are written. A later write may replace it. */
    public ByteBuffer buffer() {
        return buffer;
    }

    public int length() {
        return buffer.position();
    }

    public byte[] toArray() {
        byte[] bytes = new byte[length()];
        buffer.get(0, bytes);
        return bytes;
    }

    public ByteWriter u8(int value) {
        room(1).put((byte) value);
        return this;
    }

    public ByteWriter bool(boolean value) {
        return u8(value ? 1 : 0);
    }

    public ByteWriter u16(int value) {
        room(2).putShort((short) value);
        return this;
    }

    /** Appends 32 bits, signed or not. */
    public ByteWriter i32(int value) {
        room(4).putInt(value);
        return this;
    }

    public ByteWriter i64(long value) {
        room(8).putLong(value);
        return this;
    }

    public ByteWriter f32(float value) {
        room(4).putFloat(value);
        return this;
    }

    public ByteWriter f64(double value) {
        room(8).putDouble(value);
        return this;
    }

    /** Appends them with no count. */
    public ByteWriter floats(float[] values) {
        for (float value : values) {
            f32(value);
        }
        return this;
    }

    public ByteWriter uuid(UUID value) {
        return i64(value.getLeastSignificantBits()).i64(value.getMostSignificantBits());
    }

    /** Appends an unsigned LEB128 number, as every count is. */
    public ByteWriter varint(int value) {
        int rest = value;
        while ((rest & ~0x7F) != 0) {
            u8(rest | 0x80);
            rest >>>= 7;
        }
        return u8(rest);
    }

    /** Appends bytes as they are. */
    public ByteWriter bytes(byte[] bytes) {
        room(bytes.length).put(bytes);
        return this;
    }

    /** Appends a part of {@code source}, whose position stays. */
    public ByteWriter bytes(ByteBuffer source, int offset, int length) {
        int at = room(length).position();
        buffer.put(at, source, offset, length).position(at + length);
        return this;
    }

    /** Appends a count and that many bytes. */
    public ByteWriter blob(byte[] bytes) {
        return varint(bytes.length).bytes(bytes);
    }

    public ByteWriter string(String text) {
        return blob(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Appends a count and that many 32-bit numbers. */
    public ByteWriter ints(int[] values) {
        varint(values.length);
        for (int value : values) {
            i32(value);
        }
        return this;
    }

    /** Appends a count and that many items. */
    public <T> ByteWriter list(Collection<T> items, BiConsumer<T, ByteWriter> write) {
        varint(items.size());
        for (T item : items) {
            write.accept(item, this);
        }
        return this;
    }

    /** Appends a presence byte, and then the value if there is one. */
    public <T> ByteWriter optional(@Nullable T value, BiConsumer<T, ByteWriter> write) {
        bool(value != null);
        if (value != null) {
            write.accept(value, this);
        }
        return this;
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            int needed = Math.addExact(length(), bytes);
            buffer = allocate(Math.max(needed, buffer.capacity() * 2)).put(buffer.flip());
        }
        return buffer;
    }
}
