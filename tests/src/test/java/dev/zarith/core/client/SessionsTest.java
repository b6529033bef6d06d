package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.math.Pose;
import dev.zarith.standin.server.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SessionsTest extends ClientFixture {
    @Test
    void aNewLevelStartsWithNothingAndFreesTheOld() {
        spawn(stone(12));
        frame();
        Level nether = game.server().level("minecraft:the_nether");
        nether.groups();
        long handles = NativeLibrary.openHandles();
        assertEquals(1, graphics.open.size());

        player.onServer().teleportTo(nether, player.onServer().feet());
        game.deliver();
        clientTick(false);
        assertNull(frame());
        assertEquals(List.of(), graphics.open);
        assertEquals(handles, NativeLibrary.openHandles());
        assertEquals(2, sent.size(), "a greeting for each level");

        scene().prepare(spawn(stone(1)));
        assertEquals(2, client.models.questions, "another server may number its blocks otherwise");

        client.sessions.startTick(null, false);
        assertEquals(handles - 1, NativeLibrary.openHandles());
    }

    @Test
    void theGreetingWaitsForAServerThatListens() {
        screen.serverListens = false;
        play(3);
        assertEquals(0, sent.size());
        screen.serverListens = true;
        play(3);
        assertEquals(1, sent.size());
    }

    @Test
    void aGroupIsDrawnInTheFrameItArrives() {
        tick();
        add(stone(1), HOME);
        assertNull(frame());
        serverTick();
        assertEquals(24, solidVertices().size());
    }

    @Test
    void pausingFreezesPlayback() {
        spawn(stone(1));
        for (int i = 1; i <= 20; i++) {
            ship.setPose(Pose.at(100 + i, 68, -28));
            tick();
        }
        double before = session().view(ship.id(), 1).pose().origin(0);
        for (int i = 0; i < 100; i++) {
            clientTick(true);
        }
        assertEquals(before, session().view(ship.id(), 1).pose().origin(0));
        clientTick(false);
        assertEquals(before + 1, session().view(ship.id(), 1).pose().origin(0), 0.2);
    }

    @Test
    void modelsAreReadAgainOnlyAfterAReloadOrAChangeOfOptions() {
        spawn(stone(2));
        play(5);
        assertEquals(1, client.models.questions);
        List<Runnable> changes = List.of(
                client.sessions::reload, () -> graphics.cutoutLeaves = false, () -> graphics.smoothLight = false);
        for (int i = 0; i < changes.size(); i++) {
            changes.get(i).run();
            clientTick(true);
            assertEquals(96, solidVertices().size());
            assertEquals(2 + i, client.models.questions);
        }
    }

    @Test
    void anotherProtocolDisconnectsOnceAndNamesBoth() {
        List<byte[]> payloads = intercept();
        clientTick(false);
        game.deliver();
        spawn(stone(1));
        byte[] answer = payloads.getFirst();
        int ours = answer[1];
        answer[1] = 99;
        client.payload(answer);
        String reason = screen.disconnected;
        screen.disconnected = "";
        payloads.forEach(client::payload);
        assertNull(frame());
        assertEquals("", screen.disconnected);
        assertEquals(List.of(), screen.chat);
        for (String words : List.of("(protocol 99)", "(protocol " + ours + ")")) {
            assertTrue(reason.contains(words), reason);
        }
    }

    @Test
    void cutPacketsAreDroppedWithAFewLinesInTheLog() {
        byte[] spawn = spawnPacket(stone(3));
        for (int i = 0; i < 1000; i++) {
            client.payload(Arrays.copyOf(spawn, i % spawn.length));
        }
        assertNull(frame());
        // The first five, then the 8th, 16th and so on to the 512th.
        assertEquals(12, screen.log.size());
        assertTrue(
                screen.log.getLast().contains("(512 times so far): a packet from the server is unreadable"),
                screen.log::toString);
        client.payload(spawn);
        assertEquals(54 * 4, solidVertices().size());
        assertEquals(List.of(), screen.chat);
        assertEquals("", screen.disconnected);
    }

    @Test
    void aGroupThatAFullClientCannotTakeCostsOneLineInTheLog() {
        for (int id = 1; id <= 32_769; id++) {
            server.spawn(id, stone(1), HOME, 0);
            server.startTracking(player.onServer().id(), id);
        }
        server.drainOutgoing().forEach(outgoing -> client.payload(outgoing.payload()));
        assertEquals(1, session().view(32_768, 1).blocks());
        assertNull(session().view(32_769, 1));
        assertEquals(
                List.of("A packet was dropped: group 32769 is not shown: a client holds at most 32768 groups"),
                screen.log);
        assertEquals(List.of(), screen.chat);
        assertEquals("", screen.disconnected);
    }

    @Test
    void noChangedByteOfASpawnBreaksAFrame() {
        byte[] spawn = spawnPacket(stone(3).add(0, 3, 0, state(GLASS)));
        Random random = new Random(3);
        int drawn = 0;
        for (int i = 0; i < 2000; i++) {
            byte[] corrupt = spawn.clone();
            corrupt[1 + random.nextInt(spawn.length - 1)] = (byte) random.nextInt();
            client.payload(corrupt);
            clientTick(false);
            lookDownAt(0.5, 0.5);
            drawn += frame() == null ? 0 : 1;
        }
        assertTrue(drawn > 1000);
        assertEquals(
                List.of(),
                screen.log.stream()
                        .filter(line -> !line.startsWith("A packet was dropped"))
                        .toList());
    }

    @Test
    void withNoLibraryThePlayerIsToldOnceWhenAGroupIsNear() {
        client.noLibrary = new NativeLibrary.Failure("plan9-mips", List.of("this jar has none"));
        tick();
        assertEquals(List.of(), screen.chat);
        assertEquals("", screen.disconnected);
        spawn(stone(1));
        spawn(stone(1));
        assertNull(client.sessions.in(client.level()));
        assertEquals(1, screen.chat.size());
        assertTrue(screen.chat.getFirst().endsWith("for plan9-mips: this jar has none"), screen.chat::toString);
    }

    @Test
    void aModelThatThrowsCostsOnlyItsOwnBlocks() {
        client.models.whenAsked = () -> {
            if (client.models.questions == 2) {
                throw new IllegalStateException("needs a level");
            }
        };
        spawn(stone(1).add(5, 0, 0, state("grass_block")));
        play(3);
        assertEquals(24, solidVertices().size());
        assertEquals(
                List.of("A block did not give its model: state " + state("grass_block")
                        + ": java.lang.IllegalStateException: needs a level"),
                screen.log);
    }

    private byte[] spawnPacket(BlockList blocks) {
        play(2);
        List<byte[]> payloads = intercept();
        spawn(blocks);
        return payloads.getFirst();
    }

    /** From now on the server's payloads end in this list, and not at the client. */
    private List<byte[]> intercept() {
        List<byte[]> payloads = new ArrayList<>();
        player.onServer().onPayload = payload -> !payloads.add(payload);
        return payloads;
    }
}
