package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Edit;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.bridge.generated.ServerCalls.Sender;
import dev.zarith.core.constants.Status;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.Connection;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What the two sides tell each other, through the real library. */
class PacketsTest extends Scene {
    @Test
    void aPickedBlockBreaksAtOnceAndStaysGoneOnceConfirmed() {
        Hit hit = breakOne();
        assertEquals(new Pos(1, 2, 0), hit.position());
        assertEquals(
                List.of(Side.UP, 2.0, GROUP, Cubes.STONE),
                List.of(hit.side(), hit.distance(), hit.group(), hit.state()));
        assertEquals(
                List.of(new Vec3(1.5, 3, 0.25), new Vec3(101.5, 73, -19.75)), List.of(hit.localPoint(), hit.point()));
        // A notch in an edge hides two faces and bares four.
        assertEquals(54 + 2, frame().drawList().totalQuads());

        connection.tick();
        Intent.Mine mine = assertInstanceOf(Intent.Mine.class, server.pollIntent());
        assertEquals(List.of(hit.cell(), new Vec3(101.5, 72.5, -19.5)), List.of(mine.cell(), mine.worldPosition()));
        server.edits().apply(GROUP, List.of(new Edit.Remove(new Pos(1, 2, 0), new Cause.Mined(mine.player()))));
        assertEquals(56, play(40).drawList().totalQuads());
        assertEquals(26, server.describe(GROUP).blocks());
        assertNull(client.stateOf(GROUP, hit.cell()));
    }

    @Test
    void anUnconfirmedBreakReturns() {
        int cell = breakOne().cell();
        assertEquals(54, play(30).drawList().totalQuads());
        assertEquals(Cubes.STONE, client.stateOf(GROUP, cell));
    }

    @Test
    void aSkippedGroupIsNotPicked() {
        show(Cubes.box(3, Cubes.STONE));
        assertNotNull(client.pick(101, 75, -19, 0, -1, 0, 5, 1, new int[] {GROUP + 1}));
        assertNull(client.pick(101, 75, -19, 0, -1, 0, 5, 1, new int[] {GROUP}));
    }

    @Test
    void aViewDescribesTheGroup() {
        Pose turned = new Pose(new Vec3(1, 2, 3), Rotation.about(new Vec3(0, 1, 0), Math.PI / 2));
        connection.spawn(GROUP, Cubes.box(2, Cubes.STONE).add(-4, 0, 0, Cubes.GLASS), turned);
        assertNull(client.view(GROUP, 0));
        connection.awaitArrival(GROUP);
        GroupView view = client.survey(0).getFirst();
        assertEquals(
                List.of(GROUP, 9, new GridBox(-4, 0, 0, 2, 2, 2)), List.of(view.id(), view.blocks(), view.toBox()));
        assertEquals(
                0,
                view.pose()
                        .toPose()
                        .toWorld(new Vec3(1, 0, 0))
                        .minus(new Vec3(1, 2, 2))
                        .length(),
                1e-6);
    }

    @Test
    void aCutPacketNamesItsCauseAndChangesNothing() {
        connection.spawn(GROUP, Cubes.box(3, Cubes.STONE), HOME);
        byte[] spawn = server.drainOutgoing().getFirst().payload();
        for (int length = 0; length < spawn.length; length++) {
            byte[] cut = Arrays.copyOf(spawn, length);
            Fixtures.assertRefused(Status.UNREADABLE, "unreadable: cut short in the", () -> client.receive(cut));
        }
        assertEquals(List.of(), client.survey(0));
        client.receive(spawn);
        assertEquals(27, client.view(GROUP, 0).blocks());
        Fixtures.assertRefused(
                Status.UNREADABLE,
                "player 1 is unreadable: bad packet type",
                () -> server.receive(new Sender(1, Vec3.ZERO, 0, true), new byte[] {-56}));
    }

    @Test
    void anotherProtocolIsItsOwnKindOfRefusalOnBothSides() {
        byte[] greeting = client.drainOutgoing().getFirst();
        greeting[1] = 99;
        Fixtures.assertRefused(
                Status.VERSION_MISMATCH,
                "(protocol 99)",
                () -> server.receive(new Sender(1, Vec3.ZERO, 0, true), greeting));
        byte[] answer = server.drainOutgoing().getFirst().payload();
        answer[1] = 98;
        Fixtures.assertRefused(Status.VERSION_MISMATCH, "(protocol 98)", () -> client.receive(answer));
    }

    @Test
    void aReplyLargerThanItsBufferArrivesWhole() {
        BlockList blocks = new BlockList();
        Random random = new Random(5);
        for (int i = 0; i < 300_000; i++) {
            blocks.add(i % 100, i / 100 % 100, i / 10_000, 1 + random.nextInt(3));
        }
        connection.spawn(GROUP, blocks, HOME);
        connection.awaitArrival(GROUP);
        for (Found cell : server.blocks(GROUP)) {
            assertEquals(
                    blocks.state(cell.position().x()
                            + cell.position().y() * 100
                            + cell.position().z() * 10_000),
                    cell.state());
        }
        assertEquals(
                List.of(300_000, 300_000),
                List.of(server.blocks(GROUP).size(), client.view(GROUP, 0).blocks()));
    }

    @Test
    void closingGivesTheHandlesBack() {
        long before = NativeLibrary.openHandles();
        try (Connection _ = new Connection(cubes, light)) {
            assertEquals(before + 2, NativeLibrary.openHandles());
        }
        assertEquals(before, NativeLibrary.openHandles());
    }

    private Hit breakOne() {
        show(Cubes.box(3, Cubes.STONE));
        Vec3 eye = new Vec3(101.5, 75, -19.75);
        connection.placePlayer(eye, 4.5);
        Hit hit = client.pick(eye.x(), eye.y(), eye.z(), 0, -1, 0, 4.5, 1);
        assertTrue(client.breakBlock(GROUP, hit.cell()));
        return hit;
    }
}
