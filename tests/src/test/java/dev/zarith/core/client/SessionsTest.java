package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.Cubes;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.math.Pose;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SessionsTest extends Game {
    @Test
    void aNewLevelStartsWithNothingAndFreesTheOld() {
        spawn(stone(12));
        frame();
        long handles = NativeLibrary.openHandles();
        assertEquals(1, graphics.open.size());

        level = new Object();
        clientTick(false);
        assertNull(frame());
        assertEquals(List.of(), graphics.open);
        assertEquals(handles, NativeLibrary.openHandles());
        assertEquals(2, sent.size(), "a greeting for each level");

        spawn(GROUP + 1, stone(1), HOME);
        scene().prepare(GROUP + 1);
        assertEquals(2, cubes.questions, "another server may number its blocks otherwise");

        sessions.startTick(null, false);
        assertEquals(handles - 1, NativeLibrary.openHandles());
    }

    @Test
    void theGreetingWaitsForAServerThatListens() {
        serverListens = false;
        play(3);
        assertEquals(0, sent.size());
        serverListens = true;
        play(3);
        assertEquals(1, sent.size());
    }

    @Test
    void aGroupIsDrawnInTheFrameItArrives() {
        tick();
        assertNull(frame());
        server.spawn(GROUP, stone(1), HOME, 0);
        server.startTracking(PLAYER, GROUP);
        serverTick();
        assertEquals(24, solidVertices().size());
    }

    @Test
    void pausingFreezesPlayback() {
        spawn(stone(1));
        for (int i = 1; i <= 20; i++) {
            server.setPose(GROUP, Pose.at(100 + i, 68, -28));
            tick();
        }
        double before = session().view(GROUP, 1).pose().origin(0);
        for (int i = 0; i < 100; i++) {
            clientTick(true);
        }
        assertEquals(before, session().view(GROUP, 1).pose().origin(0));
        clientTick(false);
        assertEquals(before + 1, session().view(GROUP, 1).pose().origin(0), 0.2);
    }

    @Test
    void modelsAreReadAgainOnlyAfterAReloadOrAChangeOfOptions() {
        spawn(stone(2));
        play(5);
        assertEquals(1, cubes.questions);
        List<Runnable> changes =
                List.of(sessions::reload, () -> graphics.cutout = false, () -> graphics.smooth = false);
        for (int i = 0; i < changes.size(); i++) {
            changes.get(i).run();
            clientTick(true);
            assertEquals(96, solidVertices().size());
            assertEquals(2 + i, cubes.questions);
        }
    }

    @Test
    void anotherProtocolDisconnectsOnceAndNamesBoth() {
        clientTick(false);
        byte[] answer = server.drainOutgoing().getFirst().payload();
        int ours = answer[1];
        answer[1] = 99;
        sessions.receive(level, answer);
        spawn(stone(1));
        assertNull(frame());
        assertEquals(1, screen.size());
        for (String words : List.of("disconnected: ", "(protocol 99)", "(protocol " + ours + ")")) {
            assertTrue(screen.getFirst().contains(words), screen::toString);
        }
    }

    @Test
    void cutPacketsAreDroppedWithAFewLinesInTheLog() {
        byte[] spawn = spawnPacket(stone(3));
        for (int i = 0; i < 1000; i++) {
            sessions.receive(level, Arrays.copyOf(spawn, i % spawn.length));
        }
        assertNull(frame());
        // The first five, then the 8th, 16th and so on to the 512th.
        assertEquals(12, log.size());
        assertTrue(log.getLast().contains("(512 times so far): a packet from the server is unreadable"), log::toString);
        sessions.receive(level, spawn);
        assertEquals(54 * 4, solidVertices().size());
        assertEquals(List.of(), screen);
    }

    @Test
    void aGroupThatAFullClientCannotTakeCostsOneLineInTheLog() {
        for (int id = 1; id <= 32_769; id++) {
            server.spawn(id, stone(1), HOME, 0);
            server.startTracking(PLAYER, id);
        }
        server.drainOutgoing().forEach(outgoing -> sessions.receive(level, outgoing.payload()));
        assertEquals(1, session().view(32_768, 1).blocks());
        assertNull(session().view(32_769, 1));
        assertEquals(
                List.of("A packet was dropped: group 32769 is not shown: a client holds at most 32768 groups"), log);
        assertEquals(List.of(), screen);
    }

    @Test
    void noChangedByteOfASpawnBreaksAFrame() {
        byte[] spawn = spawnPacket(stone(3).add(0, 3, 0, Cubes.GLASS));
        Random random = new Random(3);
        int drawn = 0;
        for (int i = 0; i < 2000; i++) {
            byte[] corrupt = spawn.clone();
            corrupt[1 + random.nextInt(spawn.length - 1)] = (byte) random.nextInt();
            sessions.receive(level, corrupt);
            clientTick(false);
            lookDownAt(0.5, 0.5);
            drawn += frame() == null ? 0 : 1;
        }
        assertTrue(drawn > 1000);
        assertEquals(
                List.of(),
                log.stream()
                        .filter(line -> !line.startsWith("A packet was dropped"))
                        .toList());
    }

    @Test
    void withNoLibraryThePlayerIsToldOnceWhenAGroupIsNear() {
        noLibrary = new NativeLibrary.Failure("plan9-mips", List.of("this jar has none"));
        tick();
        assertEquals(List.of(), screen);
        spawn(GROUP, stone(1), HOME);
        spawn(GROUP + 1, stone(1), HOME);
        assertNull(session());
        assertEquals(1, screen.size());
        assertTrue(screen.getFirst().endsWith("for plan9-mips: this jar has none"), screen::toString);
    }

    @Test
    void aModelThatThrowsCostsOnlyItsOwnBlocks() {
        cubes.whenAsked = () -> {
            if (cubes.questions == 2) {
                throw new IllegalStateException("needs a level");
            }
        };
        spawn(stone(1).add(5, 0, 0, Cubes.TINTED));
        play(3);
        assertEquals(24, solidVertices().size());
        assertEquals(
                List.of("A block did not give its model: state 3: java.lang.IllegalStateException: needs a level"),
                log);
    }

    private byte[] spawnPacket(BlockList blocks) {
        play(2);
        server.spawn(GROUP, blocks, HOME, 0);
        server.startTracking(PLAYER, GROUP);
        server.tick(3);
        return server.drainOutgoing().getFirst().payload();
    }
}
