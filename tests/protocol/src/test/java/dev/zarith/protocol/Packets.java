package dev.zarith.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.MetadataDef;
import net.minestom.server.entity.MetadataHolder;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.EntityMetaDataPacket;

/** Makes the packets that we expect with Minestom's own numbers, and compares them to three decimals. */
final class Packets {
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");

    private Packets() {}

    /** A holder leaves out a field that never had another value than its default, so it gets one first. */
    @SuppressWarnings("unchecked")
    static <T> Consumer<MetadataHolder> field(MetadataDef.Entry<T> field, T value) {
        T other = (T)
                switch (value) {
                    case Integer number -> (Object) (number + 1);
                    case Boolean flag -> !flag;
                    case null -> Component.empty();
                    default -> value;
                };
        return holder -> {
            holder.set(field, other);
            holder.set(field, value);
        };
    }

    @SafeVarargs
    static EntityMetaDataPacket data(int entity, Consumer<MetadataHolder>... fields) {
        MetadataHolder holder = new MetadataHolder(_ -> {});
        for (Consumer<MetadataHolder> field : fields) {
            field.accept(holder);
        }
        return new EntityMetaDataPacket(entity, holder.getEntries());
    }

    static void assertPackets(List<ServerPacket> actual, ServerPacket... expected) {
        assertEquals(describe(List.of(expected)), describe(actual));
    }

    private static String describe(List<ServerPacket> packets) {
        String text = packets.stream().map(Packets::describe).collect(Collectors.joining("\n", "\n", "\n"));
        return DECIMAL.matcher(text)
                .replaceAll(number -> new BigDecimal(number.group())
                        .setScale(3, RoundingMode.HALF_UP)
                        .toString());
    }

    private static String describe(ServerPacket packet) {
        if (!(packet instanceof EntityMetaDataPacket data)) {
            return packet.toString();
        }
        TreeMap<Integer, String> fields = new TreeMap<>();
        data.entries()
                .forEach((index, entry) -> fields.put(
                        index,
                        "type " + entry.type() + " "
                                + switch (entry.value()) {
                                    case float[] parts -> Arrays.toString(parts);
                                    case Block block -> block.state();
                                    case null -> "none";
                                    case Object value -> value.toString();
                                }));
        return "data of " + data.entityId() + " " + fields;
    }
}
