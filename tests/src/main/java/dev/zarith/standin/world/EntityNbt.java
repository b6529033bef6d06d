package dev.zarith.standin.world;

import dev.zarith.core.math.Vec3;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.DoubleBinaryTag;
import net.kyori.adventure.nbt.FloatBinaryTag;
import net.kyori.adventure.nbt.IntBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/** An entity as the game's NBT. Its fields may be strings, integers and byte arrays. */
public final class EntityNbt {
    private static final Set<String> COMMON = Set.of("id", "UUID", "Pos", "Motion", "Rotation");

    private EntityNbt() {}

    public static byte[] write(SavedEntity entity) {
        long high = entity.uuid().getMostSignificantBits();
        long low = entity.uuid().getLeastSignificantBits();
        CompoundBinaryTag.Builder tag = CompoundBinaryTag.builder()
                .putString("id", entity.type())
                .putIntArray("UUID", new int[] {(int) (high >> 32), (int) high, (int) (low >> 32), (int) low})
                .put("Pos", list(entity.feet()))
                .put("Motion", list(entity.velocity()))
                .put(
                        "Rotation",
                        ListBinaryTag.from(List.of(
                                FloatBinaryTag.floatBinaryTag((float) entity.yaw()),
                                FloatBinaryTag.floatBinaryTag(0))));
        new TreeMap<>(entity.fields())
                .forEach((name, value) -> tag.put(
                        name,
                        switch (value) {
                            case String text -> StringBinaryTag.stringBinaryTag(text);
                            case Integer number -> IntBinaryTag.intBinaryTag(number);
                            case byte[] bytes -> ByteArrayBinaryTag.byteArrayBinaryTag(bytes);
                            default -> throw new AssertionError(name + " is of a kind that the stand-in does not save");
                        }));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            BinaryTagIO.writer().write(tag.build(), bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    public static SavedEntity read(byte[] bytes) {
        CompoundBinaryTag tag;
        try {
            tag = BinaryTagIO.unlimitedReader().read(new ByteArrayInputStream(bytes));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Map<String, Object> fields = new HashMap<>();
        tag.forEach(field -> {
            if (!COMMON.contains(field.getKey())) {
                fields.put(field.getKey(), value(field.getValue()));
            }
        });
        int[] id = tag.getIntArray("UUID");
        UUID uuid = new UUID(
                (long) id[0] << 32 | Integer.toUnsignedLong(id[1]), (long) id[2] << 32 | Integer.toUnsignedLong(id[3]));
        return new SavedEntity(
                tag.getString("id"),
                uuid,
                vector(tag.getList("Pos")),
                vector(tag.getList("Motion")),
                tag.getList("Rotation").getFloat(0),
                Map.copyOf(fields));
    }

    private static Object value(BinaryTag tag) {
        return switch (tag) {
            case StringBinaryTag text -> text.value();
            case IntBinaryTag number -> number.value();
            case ByteArrayBinaryTag bytes -> bytes.value();
            default -> throw new AssertionError(tag + " is of a kind that the stand-in does not load");
        };
    }

    private static ListBinaryTag list(Vec3 vector) {
        return ListBinaryTag.from(Stream.of(vector.x(), vector.y(), vector.z())
                .map(DoubleBinaryTag::doubleBinaryTag)
                .toList());
    }

    private static Vec3 vector(ListBinaryTag list) {
        return new Vec3(list.getDouble(0), list.getDouble(1), list.getDouble(2));
    }
}
