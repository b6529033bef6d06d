package dev.zarith.core.server.players;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Floods, and a very large group, through the real library. */
class LimitsTest extends LevelFixture {
    private static final byte[] GREETING = greeting(2);

    private final Logger logger = Logger.getLogger("Zarith");
    private final List<String> log = new ArrayList<>();
    private int answers;

    @BeforeEach
    void listen() {
        logger.setFilter(line -> !log.add(line.getMessage()));
    }

    @AfterEach
    void stopListening() {
        logger.setFilter(null);
    }

    @Test
    void aFloodIsThrottledWithOneLineAndOthersPlayOn() {
        Puppet other = join();
        ServerGroup beam = level.spawn(Pose.at(0, 100, -20), Map.of(at(0, 0, 0), "stone", at(1, 0, 0), "stone"));
        game.catchUp(1);
        player.divert(_ -> answers++);
        send(GREETING, 20_000);
        assertEquals(4800, answers);
        for (int tick = 1; tick <= 20; tick++) {
            game.tick(1);
            answers = 0;
            send(GREETING, 500);
            assertEquals(80, answers);
        }
        other.mine(beam, Pos.ZERO);
        assertEquals(1, beam.blockCount());
        assertEquals(
                List.of("Throttling " + player.entity.uuid() + ", who is over the limit of packets per player"), log);
        assertEquals("", player.entity.disconnected);
    }

    @Test
    void aMinuteOfPacketsAtOnceAndThenACrawlingServerThrottleNobody() {
        player.divert(_ -> answers++);
        send(GREETING, 60 * 80);
        for (int second = 0; second < 100; second++) {
            game.tick(1);
            send(GREETING, 80);
        }
        assertEquals(160 * 80, answers);
        assertEquals(List.of(), log);
    }

    @Test
    void garbageIsLoggedOnceAndThePlayerPlaysOn() {
        ServerGroup beam = level.spawn(Pose.at(0, 100, -20), Map.of(at(0, 0, 0), "stone", at(1, 0, 0), "stone"));
        for (int type = 0; type < 256; type++) {
            send(new byte[] {(byte) type, -1}, 10);
            send(new byte[40_000], 1);
            game.tick(1);
        }
        player.mine(beam, Pos.ZERO);
        assertEquals(1, beam.blockCount());
        assertEquals(1, log.size(), log::toString);
        assertTrue(log.getFirst().startsWith("Ignoring bad packets of " + player.entity.uuid()), log::toString);
    }

    @Test
    void anotherVersionIsDisconnectedOnceWhateverItStillSends() {
        player.divert(_ -> answers++);
        send(greeting(999), 1);
        assertTrue(player.entity.disconnected.contains("protocol 999"), player.entity.disconnected);
        player.entity.disconnected = "";
        send(greeting(999), 100);
        assertEquals("", player.entity.disconnected);
    }

    @Test
    void aBlockPlacedPastTheEdgeOfTheGridStaysInTheHand() {
        Pos edge = at(4095, 0, 0);
        ServerGroup group = level.spawn(Pose.at(-4095, 100, -18), Map.of(edge, "stone"));
        player.place("glass", group, edge, Side.EAST, 0.5);
        assertEquals(List.of(1, 0), List.of(group.blockCount(), player.gear.consumed.size()));
        player.place("glass", group, edge, Side.WEST, 0.5);
        assertEquals(List.of(2, 1), List.of(group.blockCount(), player.gear.consumed.size()));
    }

    @Test
    void twoMillionBlocksAreSavedLoadedAndSentToAClient() {
        int stone = level.groups().states().vanilla("stone");
        BlockList blocks = new BlockList();
        for (int i = 0; i < 1 << 21; i++) {
            blocks.add(i % 128, i / 128 / 128, i / 128 % 128, stone);
        }
        ServerGroup cube = level.groups().newGroup();
        cube.build(blocks, Map.of(), Pose.at(-64, 100, -64), GroupFlags.SOLID);
        byte[] save = cube.save();
        Vec3 place = cube.entity().position();

        startAnew();
        ServerGroup loaded = load(place, save);
        game.tick(20);
        assertEquals(1 << 21, player.client.view(loaded.id(), 0).blocks());
        assertEquals(List.of(), log);
    }

    private void send(byte[] payload, int times) {
        for (int i = 0; i < times; i++) {
            player.entity.connection.payload(payload);
        }
    }

    private static byte[] greeting(int protocol) {
        return new ByteWriter().u8(8).i32(protocol).string("any").toArray();
    }
}
