package dev.zarith.core.server.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.AttachedCalls.Attached;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.bytes.Mutations;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.Title;
import dev.zarith.core.server.mods.ModValue;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** A tub with each section that the first release's saves lack. */
class GoldenSectionsTest extends PhysicsFixture {
    @Test
    void itOpensWhole() {
        byte[] save = Mutations.golden("files/ship.bin");
        UUID uuid = UUID.fromString("00112233-4455-4677-8899-aabbccddeeff");
        ServerGroup tub = load(new Vec3(5.5, 100, -0.5), save.clone(), uuid);
        assertEquals(17, tub.blockCount());

        Title title = tub.membership().title();
        assertTrue(title.isShip() && title.isUnlocked() && title.isEvicted());
        assertEquals(List.of(UUID.fromString("b0b0b0b0-0000-4000-8000-000000000003")), title.crew());
        assertArrayEquals(value("top"), new ModValue(tub, null, "lifts:floor").get());
        assertArrayEquals(value("coal"), new ModValue(tub, at(2, 1, 2), "lifts:fuel").get());

        NativeServer server = tub.active();
        assertTrue(server.physics().isFrozen(tub.id()));
        assertTrue(server.floating().isTrimmed(tub.id()));
        assertNotNull(server.joints().joint(UUID.fromString("aaaaaaaa-0000-4000-8000-000000000004")));
        Attached attached = server.attached().attachedTo(tub.id());
        assertEquals(List.of(new Tick(at(0, 1, 0), false, 40, -1)), attached.ticks());
        assertArrayEquals(
                nbt("minecraft:item_frame"), attached.entities().getFirst().data());
        assertEquals(
                HexFormat.of().formatHex(save),
                HexFormat.of().formatHex(tub.save()),
                "what no getter shows is saved back too");
    }

    private static byte[] value(String text) {
        return ("\n\0\0\b\0\5value\0" + (char) text.length() + text + "\0").getBytes(ISO_8859_1);
    }
}
