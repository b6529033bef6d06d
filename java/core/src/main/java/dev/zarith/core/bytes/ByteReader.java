package dev.zarith.core.bytes;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ByteWriter} writes. Bytes that are cut short give an {@link IllegalArgumentException}. */
public final class ByteReader {
    private ByteBuffer buffer;

    /** A second view of the buffer, once one has been lent. */
    private @Nullable ByteBuffer loan;

    /** Reads from the buffer's position to its limit. */
    public ByteReader(ByteBuffer buffer) {
        this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
    }

    public ByteReader(byte[] bytes) {
        this(ByteBuffer.wrap(bytes));
    }

    /** Starts over on the first {@code length} bytes of {@code source}. */
    @SuppressWarnings("ReferenceEquality")
    public ByteReader reset(ByteBuffer source, int length) {
        loan = source == buffer ? loan : null;
        buffer = source.order(ByteOrder.LITTLE_ENDIAN).clear().limit(length);
        return this;
    }

    public int remaining() {
        return buffer.remaining();
    }

    public int u8() {
        return Byte.toUnsignedInt(holding(1).get());
    }

    public boolean bool() {
        return u8() != 0;
    }

    /** Reads a byte that is an index into {@code choices}. */
    public <T> T choice(List<T> choices) {
        int index = u8();
        if (index >= choices.size()) {
            throw new IllegalArgumentException(index + " names none of " + choices);
        }
        return choices.get(index);
    }

    public int u16() {
        return Short.toUnsignedInt(holding(2).getShort());
    }

    /** Reads 32 bits, signed or not. */
    public int i32() {
        return holding(4).getInt();
    }

    public long i64() {
        return holding(8).getLong();
    }

    public float f32() {
        return holding(4).getFloat();
    }

    public double f64() {
        return holding(8).getDouble();
    }

    public UUID uuid() {
        long low = i64();
        return new UUID(i64(), low);
    }

    public int varint() {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            int part = u8();
            value |= (part & 0x7F) << shift;
            if (part < (shift == 28 ? 0x10 : 0x80)) {
                return value;
            }
        }
        throw new IllegalArgumentException("a varint does not fit in 32 bits");
    }

    /** Reads a number of items, each of which takes a byte or more. */
    public int count() {
        int count = varint();
        holding(Integer.toUnsignedLong(count));
        return count;
    }

    public byte[] bytes(int length) {
        holding(length);
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        return bytes;
    }

    /** The next bytes, as the remaining ones of a view that the next call reuses. */
    public ByteBuffer lend(int length) {
        int start = holding(length).position();
        buffer.position(start + length);
        loan = loan == null ? buffer.duplicate() : loan;
        return loan.clear().position(start).limit(start + length);
    }

    public byte[] blob() {
        return bytes(count());
    }

    public String string() {
        return new String(blob(), StandardCharsets.UTF_8);
    }

    public int[] ints() {
        int[] values = new int[count()];
        Arrays.setAll(values, _ -> i32());
        return values;
    }

    public <T extends @Nullable Object> List<T> list(Function<ByteReader, T> read) {
        int count = count();
        if (count == 0) {
            return List.of();
        }
        List<T> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(read.apply(this));
        }
        return items;
    }

    /** Reads a list of pairs, and keeps its order. */
    public <K, V> Map<K, V> map(Function<ByteReader, K> key, Function<ByteReader, V> value) {
        Map<K, V> pairs = new LinkedHashMap<>();
        for (int left = count(); left > 0; left--) {
            pairs.put(key.apply(this), value.apply(this));
        }
        return pairs;
    }

    /** Reads a presence byte, and then the value if there is one. */
    public <T> @Nullable T optional(Function<ByteReader, T> read) {
        return bool() ? read.apply(this) : null;
    }

    private ByteBuffer holding(long bytes) {
        if (bytes > remaining()) {
            throw new IllegalArgumentException(
                    "cut short: " + bytes + " bytes are needed, " + remaining() + " are left");
        }
        return buffer;
    }
}
