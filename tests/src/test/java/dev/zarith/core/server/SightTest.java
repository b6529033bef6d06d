package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.players.Visibility;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The library deciding who sees what, in a level that pairs entities as the game does with our mixin. */
class SightTest extends LevelFixture {
    private static final Vec3 BOW = new Vec3(176, 101.62, 0.5);
    private static final Vec3 FAR = new Vec3(1000, 100, 0);
    private static final int DESPAWN = 11;
    // Protocol 775.
    private static final int ADD_ENTITY = 0x01;
    private static final int MOVE_ENTITY = 0x35;
    private static final int REMOVE_ENTITIES = 0x4D;

    @BeforeEach
    void pairBySight() {
        level.pairsBySight = true;
        player.eye = BOW;
    }

    @Test
    void aPlayerAtTheBowSeesAndMinesAShipWhoseEntityIsOutOfView() {
        ServerGroup ship = row(175, 0);
        assertTrue(BOW.x() - ship.entity().position().x() > 16 * (player.viewDistance + 1));
        level.tick(1);
        assertSees(player, ship, true);
        player.mine(ship, at(174, 0, 0));
        assertEquals(174, ship.blockCount());
    }

    @Test
    void theChunkOfAnEntityThatIsOutOfViewIsKeptWhileItsGroupIsSeen() {
        MemoryEntity ship = MemoryEntity.of(row(175, 0));
        MemoryEntity boat = MemoryEntity.of(row(3, 170));
        level.tick(40);
        player.eye = FAR;
        level.tick(40);
        assertEquals(List.of(2, 0), List.of(ship.tickets, boat.tickets));
    }

    @Test
    void aGroupIsKeptTickingOnlyWhileAPlayerSitsOnIt() {
        MemoryEntity ship = MemoryEntity.of(row(175, 0));
        level.tick(3);
        ship.mount(player);
        level.tick(5);
        ship.dismountAll();
        level.tick(3);
        assertEquals(5, ship.keptTicks);
    }

    @Test
    void groupsLeaveSightInOnePayloadAndComeBack() {
        List<ServerGroup> groups = List.of(row(1, 170), row(1, 172), row(1, 174));
        level.tick(1);
        List<Integer> types = new ArrayList<>();
        player.connection = player.connection.andThen(payload -> types.add((int) payload[0]));
        player.eye = FAR;
        level.tick(3);
        assertEquals(List.of(DESPAWN), types);
        groups.forEach(group -> assertSees(player, group, false));

        groups.getFirst().teleport(Pose.at(FAR.x(), FAR.y(), FAR.z()));
        level.tick(1);
        assertSees(player, groups.getFirst(), true);
        assertSees(player, groups.getLast(), false);
    }

    @Test
    void aPlayerWhoLeavesTheLevelAndReturnsGetsTheGroupAgain() {
        ServerGroup ship = row(175, 0);
        level.tick(1);
        for (int ticksAway : new int[] {0, 3}) {
            level.leave(player);
            level.tick(ticksAway);
            player.client.forget(ship.id());
            level.enter(player);
            level.tick(1);
            assertSees(player, ship, true);
        }
    }

    @Test
    void anEntityMayHideItsGroupFromEitherKindOfPlayer() {
        MemoryPlayer plain = joinWithoutMod();
        ServerGroup ship = row(175, 0);
        MemoryEntity.of(ship).isHidden = true;
        level.tick(3);
        assertSees(player, ship, false);
        assertEquals(List.of(), plain.packets);
    }

    @Test
    void aPlayerWithoutTheModFollowsAGroupThatHidesOnlyAtTimes() {
        MemoryPlayer plain = joinWithoutMod();
        MemoryEntity boat = MemoryEntity.of(row(3, 170));
        for (int round = 1; round <= 2; round++) {
            boat.isHidden = false;
            level.tick(45);
            assertEquals(round * (1 + 3), count(plain, ADD_ENTITY));
            boat.isHidden = true;
            level.tick(45);
            assertEquals(round, count(plain, REMOVE_ENTITIES));
        }
    }

    @Test
    void aPlayerWithoutTheModIsNeverPairedAndGetsDisplays() {
        MemoryPlayer plain = joinWithoutMod();
        ServerGroup boat = row(3, 170);
        MemoryEntity.of(boat).name = "Argo";
        level.tick(2);
        assertFalse(MemoryEntity.of(boat).isPairedWith(plain));
        assertEquals(1 + 3, count(plain, ADD_ENTITY));
        assertTrue(plain.packets.stream()
                .anyMatch(packet -> new String(packet, StandardCharsets.ISO_8859_1).contains("Argo")));

        boat.setPose(Pose.at(170.5, 100, 0));
        level.tick(1);
        assertEquals(1, count(plain, MOVE_ENTITY));
        boat.removeBlock(at(0, 0, 0));
        level.tick(1);
        plain.eye = FAR;
        level.tick(2);
        assertEquals(2, count(plain, REMOVE_ENTITIES));
    }

    @Test
    void aPacketThatTheGameRefusesDoesNotStopTheTick() {
        MemoryPlayer unlucky = joinWithoutMod();
        unlucky.refusesPackets = true;
        ServerGroup boat = row(3, 170);
        level.tick(2);
        unlucky.refusesPackets = false;
        boat.setPose(Pose.at(170.5, 100, 0));
        level.tick(1);
        assertEquals(0, count(unlucky, ADD_ENTITY));
        assertEquals(1, count(unlucky, MOVE_ENTITY));
    }

    @Test
    void theBudgetIsASystemProperty() {
        System.setProperty(Visibility.BUDGET_PROPERTY, "10");
        try {
            MemoryPlayer plain = joinWithoutMod();
            row(175, 0);
            level.tick(2);
            assertEquals(1 + 10, count(plain, ADD_ENTITY));
        } finally {
            System.clearProperty(Visibility.BUDGET_PROPERTY);
        }
    }

    @Test
    void aPlayerOfAnUnknownProtocolGetsNothingAndDisturbsNobody() {
        MemoryPlayer plain = joinWithoutMod();
        plain.protocol = 9999;
        level.join().eye = new Vec3(Double.NaN, 0, 0);
        ServerGroup ship = row(175, 0);
        level.tick(3);
        assertEquals(List.of(), plain.packets);
        assertSees(player, ship, true);
    }

    @Test
    void aSeatReachesViewersAndLateOnesUntilThePassengerLeaves() {
        ServerGroup boat = row(3, 170);
        MemoryEntity entity = MemoryEntity.of(boat);
        entity.passengers = List.of(new Passenger(77, boat.defaultSeat()));
        level.tick(2);
        MemoryPlayer late = level.join();
        late.eye = BOW;
        level.tick(1);
        for (MemoryPlayer viewer : List.of(player, late)) {
            assertEquals(new Vec3(171.5, 101, 0.5), viewer.client.seat(boat.id(), 77));
        }

        entity.passengers = List.of(new Passenger(77, new Vec3(Double.NaN, 0, 0)));
        level.tick(1);
        assertNotNull(late.client.seat(boat.id(), 77), "a seat that is nowhere is refused");
        entity.passengers = List.of();
        level.tick(1);
        assertNull(late.client.seat(boat.id(), 77));
    }

    @Test
    void theSelfTestWaitsForItsGroupToComeIntoSight() {
        assertEquals(1, player.commands().selftest());
        level.tick(1);
        player.client.update(level.only().id(), null);
        player.upload();
        level.tick(1);
        assertSaid("6 check(s) passed and 0 failed");
    }

    private ServerGroup row(int length, double x) {
        BlockList blocks = new BlockList();
        for (int i = 0; i < length; i++) {
            blocks.add(i, 0, 0, level.states.of("stone"));
        }
        ServerGroup group = level.newGroup();
        group.build(blocks, Map.of(), Pose.at(x, 100, 0), GroupFlags.SOLID);
        assertTrue(group.entity().addToLevel());
        return group;
    }

    private MemoryPlayer joinWithoutMod() {
        MemoryPlayer plain = level.join();
        plain.hasMod = false;
        plain.eye = BOW;
        plain.connection = _ -> {
            throw new AssertionError("a payload for a player without the mod");
        };
        return plain;
    }

    private static long count(MemoryPlayer viewer, int packetId) {
        return viewer.packets.stream().filter(packet -> packet[0] == packetId).count();
    }

    /** The game's tracking and the client's groups agree. */
    private static void assertSees(MemoryPlayer viewer, ServerGroup group, boolean expected) {
        assertEquals(expected, MemoryEntity.of(group).isPairedWith(viewer), "paired");
        assertEquals(expected, viewer.client.view(group.id(), 1) != null, "on the client");
    }
}
