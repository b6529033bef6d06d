package dev.zarith.standin.block;

import java.util.List;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.jspecify.annotations.Nullable;

/** The text in a sign's data or update tag, laid out as the game has it. */
public final class SignTexts {
    public static final String RAW = "messages";
    public static final String FILTERED = "filtered_messages";

    private SignTexts() {}

    /** {@code which} is {@link #RAW} or {@link #FILTERED}. None if that side was never written on. */
    public static List<String> lines(byte @Nullable [] data, boolean isFront, String which) {
        return Containers.read(data).getCompound(side(isFront)).getList(which).stream()
                .map(line -> line instanceof StringBinaryTag text ? text.value() : "")
                .toList();
    }

    public static boolean isPlain(byte @Nullable [] data, boolean isFront) {
        return Containers.read(data).getCompound(side(isFront)).getList(RAW).stream()
                .allMatch(StringBinaryTag.class::isInstance);
    }

    public static byte[] with(byte @Nullable [] data, boolean isFront, List<String> raw, List<String> filtered) {
        CompoundBinaryTag tag = Containers.read(data);
        CompoundBinaryTag text =
                tag.getCompound(side(isFront)).put(RAW, list(raw)).put(FILTERED, list(filtered));
        return Containers.write(tag.putString("id", "minecraft:sign").put(side(isFront), text));
    }

    private static ListBinaryTag list(List<String> lines) {
        return ListBinaryTag.from(
                lines.stream().<BinaryTag>map(StringBinaryTag::stringBinaryTag).toList());
    }

    private static String side(boolean isFront) {
        return isFront ? "front_text" : "back_text";
    }
}
