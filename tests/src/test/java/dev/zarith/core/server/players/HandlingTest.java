package dev.zarith.core.server.players;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.reference.Frames;
import dev.zarith.standin.server.Console;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Players who drag groups, walk into them and land on them. */
class HandlingTest extends PhysicsFixture {
    private ServerGroup crate;

    @BeforeEach
    void stand() {
        crate = crate(0, 64, 4);
        // A hole to stand in, with the eyes at the height of the crate.
        level.put(at(0, 63, 0), "air");
        player.moveEye(new Vec3(0.5, 64.5, 0.5));
        settle();
    }

    @Test
    void aGroupIsPickedUpCarriedReeledInAndDropped() {
        assertNotNull(Frames.pick(player.client, player.entity.eye(), player.entity.look(), 5, 1));
        pickUp();
        assertNull(Frames.pick(player.client, player.entity.eye(), player.entity.look(), 5, 1));
        player.moveEye(new Vec3(0.5, 70.5, 0.5));
        game.tick(40);
        assertEquals(
                0, crate.entity().position().minus(new Vec3(0.5, 70.5, 4.5)).length(), 0.1);
        player.sneak();
        game.tick(40);
        assertEquals(3, crate.entity().position().z(), 0.1);
        assertTrue(player.client.release(false));
        player.upload();
        game.tick(2);
        settle();
        assertEquals(GROUND, bottom(crate), 0.02);
    }

    @Test
    void aThrowGoesWhereThePlayerLooksAtThatMoment() {
        pickUp();
        player.look(new Vec3(0.6, 0.8, 0));
        assertTrue(player.client.release(true));
        player.upload();
        assertEquals(0, velocity(crate).minus(new Vec3(12, 16, 0)).length(), 1e-6);
        assertFalse(player.client.release(true));
    }

    @Test
    void protectedAndDrivenGroupsCannotBePickedUpAndDoorsStayShut() {
        ServerGroup hatch = level.spawn(Pose.at(2, 64, 0), Map.of(Pos.ZERO, "oak_trapdoor"));
        claims.allowsBreak = (_, there) -> there.z() != 4;
        pickUp();
        player.use(hatch, Pos.ZERO);
        assertFalse(player.client.release(false));
        assertEquals("oak_trapdoor", describe(hatch.block(Pos.ZERO)));

        player.commands().drag();
        assertSaid("is off");
        assertFalse(player.client.isInDragMode());
        player.use(hatch, Pos.ZERO);
        assertEquals("oak_trapdoor[open=true]", describe(hatch.block(Pos.ZERO)));
    }

    @Test
    void dyingOrLeavingEndsDragModeAndLetsGo() {
        for (Runnable end : new Runnable[] {() -> player.become("dead"), () -> player.leave()}) {
            player.become("survival");
            player.moveEye(new Vec3(0.5, 64.5, 0.5));
            pickUp();
            player.moveEye(new Vec3(0.5, 68, 0.5));
            game.tick(20);
            assertTrue(bottom(crate) > 66);
            end.run();
            game.tick(2);
            settle();
            assertFalse(player.client.isInDragMode());
            assertEquals(GROUND, bottom(crate), 0.02);
        }
    }

    @Test
    void onlyALivingPlayerCanDrag() {
        Console console = new Console(level);
        assertEquals(0, console.commands().drag());
        assertTrue(console.chat.getLast().startsWith("!Only a living player"), console.chat::toString);
        for (String mode : new String[] {"spectator", "dead"}) {
            player.become(mode);
            assertRefused("Only a living player", player.commands()::drag);
        }
    }

    @Test
    void pushingAndLandingCountOnlyForALivingPlayerWhoTouchesTheGroup() {
        byte[] push = new ByteWriter().u8(3).varint(crate.id()).f32(0).f32(1).toArray();
        byte[] land = new ByteWriter().u8(4).varint(crate.id()).f32(10).toArray();
        for (byte[] packet : new byte[][] {land, push}) {
            Vec3 touching = packet[0] == 3 ? new Vec3(0.5, 65.6, 3.7) : new Vec3(0.5, 66.6, 4.5);
            assertEquals(Vec3.ZERO, afterSending(packet, "survival", new Vec3(0.5, 65.6, -8)));
            assertEquals(Vec3.ZERO, afterSending(packet, "spectator", touching));
            Vec3 speed = afterSending(packet, "survival", touching);
            assertTrue((packet[0] == 3 ? speed.z() : -speed.y()) > 0.5, speed::toString);
            settle();
        }
    }

    @Test
    void aHolderWhoIsNowhereLeavesTheGroupWhereItIs() {
        pickUp();
        game.tick(20);
        Vec3 held = crate.pose().origin();
        player.moveEye(new Vec3(Double.NaN, 64.5, 0.5));
        game.tick(5);
        assertEquals(0, crate.pose().origin().minus(held).length(), 0.05);
    }

    private Vec3 afterSending(byte[] packet, String mode, Vec3 eye) {
        game.tick(6);
        player.become(mode);
        player.moveEye(eye);
        player.entity.connection.payload(packet);
        return velocity(crate);
    }

    private void pickUp() {
        assertEquals(1, player.commands().drag());
        assertTrue(player.client.isInDragMode());
        player.use(crate, Pos.ZERO);
    }
}
