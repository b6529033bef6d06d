package dev.zarith.core.server.players;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Mob;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The library deciding who sees what, and the game pairing entities by that. */
class SightTest extends LevelFixture {
    private static final Vec3 BOW = new Vec3(176, 101.62, 0.5);
    private static final Vec3 FAR = new Vec3(1000, 100, 0);
    private static final int DESPAWN = 11;
    // Protocol 775.
    private static final int ADD_ENTITY = 0x01;
    private static final int MOVE_ENTITY = 0x35;
    private static final int REMOVE_ENTITIES = 0x4D;

    @BeforeEach
    void standAtTheBow() {
        game.setup.viewDistance = 4;
        player.moveEye(BOW);
    }

    @Test
    void aPlayerAtTheBowSeesAndMinesAShipWhoseEntityIsOutOfView() {
        ServerGroup ship = row(175, 0);
        assertTrue(BOW.x() - ship.entity().position().x() > 16 * (player.entity.viewDistance() + 1));
        game.tick(1);
        assertSees(player, ship, true);
        player.mine(ship, at(174, 0, 0));
        assertEquals(174, ship.blockCount());
    }

    @Test
    void theChunkOfAnEntityThatIsOutOfViewIsKeptWhileItsGroupIsSeen() {
        GroupEntity ship = GroupEntity.of(row(175, 0));
        GroupEntity boat = GroupEntity.of(row(3, 170));
        game.tick(40);
        player.moveEye(FAR);
        game.tick(40);
        assertEquals(List.of(2, 0), List.of(ship.tickets, boat.tickets));
    }

    @Test
    void aGroupIsKeptTickingOnlyWhileAPlayerSitsOnIt() {
        GroupEntity ship = GroupEntity.of(row(175, 0));
        game.tick(3);
        ship.mount(player.entity.port());
        game.tick(5);
        ship.dismountAll();
        game.tick(3);
        assertEquals(5, ship.keptTicks);
    }

    @Test
    void groupsLeaveSightInOnePayloadAndComeBack() {
        List<ServerGroup> groups = List.of(row(1, 170), row(1, 172), row(1, 174));
        game.tick(1);
        List<Integer> types = new ArrayList<>();
        player.divert(payload -> {
            player.client.receive(payload);
            types.add((int) payload[0]);
        });
        player.moveEye(FAR);
        game.tick(3);
        assertEquals(List.of(DESPAWN), types);
        groups.forEach(group -> assertSees(player, group, false));

        groups.getFirst().teleport(Pose.at(FAR.x(), FAR.y(), FAR.z()));
        game.tick(1);
        assertSees(player, groups.getFirst(), true);
        assertSees(player, groups.getLast(), false);
    }

    @Test
    void aPlayerWhoLeavesTheLevelAndReturnsGetsTheGroupAgain() {
        ServerGroup ship = row(175, 0);
        game.tick(1);
        for (int ticksAway : new int[] {0, 3}) {
            player.entity.teleportTo(game.server().level("minecraft:the_end"), player.entity.feet());
            game.tick(ticksAway);
            player.forget(ship);
            player.entity.teleportTo(level, player.entity.feet());
            game.tick(1);
            assertSees(player, ship, true);
        }
    }

    @Test
    void anEntityMayHideItsGroupFromEitherKindOfPlayer() {
        Puppet plain = joinWithoutMod();
        ServerGroup ship = row(175, 0);
        GroupEntity.of(ship).isHidden = true;
        game.tick(3);
        assertSees(player, ship, false);
        assertEquals(List.of(), plain.entity.packets);
    }

    @Test
    void aPlayerWithoutTheModFollowsAGroupThatHidesOnlyAtTimes() {
        Puppet plain = joinWithoutMod();
        GroupEntity boat = GroupEntity.of(row(3, 170));
        for (int round = 1; round <= 2; round++) {
            boat.isHidden = false;
            game.tick(45);
            assertEquals(round * (1 + 3), count(plain, ADD_ENTITY));
            boat.isHidden = true;
            game.tick(45);
            assertEquals(round, count(plain, REMOVE_ENTITIES));
        }
    }

    @Test
    void aPlayerWithoutTheModIsNeverPairedAndGetsDisplays() {
        Puppet plain = joinWithoutMod();
        ServerGroup boat = row(3, 170);
        GroupEntity.of(boat).name = "Argo";
        game.tick(2);
        assertFalse(GroupEntity.of(boat).trackers().contains(plain.entity));
        assertEquals(1 + 3, count(plain, ADD_ENTITY));
        assertTrue(plain.entity.packets.stream()
                .anyMatch(packet -> new String(packet, StandardCharsets.ISO_8859_1).contains("Argo")));

        boat.setPose(Pose.at(170.5, 100, 0));
        game.tick(1);
        assertEquals(1, count(plain, MOVE_ENTITY));
        boat.removeBlock(at(0, 0, 0));
        game.tick(1);
        plain.moveEye(FAR);
        game.tick(2);
        assertEquals(2, count(plain, REMOVE_ENTITIES));
    }

    @Test
    void aPacketThatTheGameRefusesDoesNotStopTheTick() {
        Puppet unlucky = joinWithoutMod();
        unlucky.entity.refusesPackets = true;
        ServerGroup boat = row(3, 170);
        game.tick(2);
        unlucky.entity.refusesPackets = false;
        boat.setPose(Pose.at(170.5, 100, 0));
        game.tick(1);
        assertEquals(0, count(unlucky, ADD_ENTITY));
        assertEquals(1, count(unlucky, MOVE_ENTITY));
    }

    @Test
    void theBudgetIsASystemProperty() {
        System.setProperty(Visibility.BUDGET_PROPERTY, "10");
        try {
            Puppet plain = joinWithoutMod();
            row(175, 0);
            game.tick(2);
            assertEquals(1 + 10, count(plain, ADD_ENTITY));
        } finally {
            System.clearProperty(Visibility.BUDGET_PROPERTY);
        }
    }

    @Test
    void aPlayerOfAnUnknownProtocolGetsNothingAndDisturbsNobody() {
        Puppet plain = joinWithoutMod();
        plain.entity.protocol = 9999;
        join().moveEye(new Vec3(Double.NaN, 0, 0));
        ServerGroup ship = row(175, 0);
        game.tick(3);
        assertEquals(List.of(), plain.entity.packets);
        assertSees(player, ship, true);
    }

    @Test
    void aSeatReachesViewersAndLateOnesUntilThePassengerLeaves() {
        ServerGroup boat = row(3, 170);
        GroupEntity entity = GroupEntity.of(boat);
        Mob passenger = statue(BOW);
        passenger.ride(entity);
        game.tick(2);
        Puppet late = join();
        late.moveEye(BOW);
        game.tick(1);
        for (Puppet viewer : List.of(player, late)) {
            assertEquals(new Vec3(171.5, 101, 0.5), viewer.client.seat(boat.id(), passenger.id()));
        }

        entity.seats = List.of(new Vec3(Double.NaN, 0, 0));
        game.tick(1);
        assertNotNull(late.client.seat(boat.id(), passenger.id()), "a seat that is nowhere is refused");
        entity.dismountAll();
        game.tick(1);
        assertNull(late.client.seat(boat.id(), passenger.id()));
    }

    private ServerGroup row(int length, double x) {
        BlockList blocks = new BlockList();
        for (int i = 0; i < length; i++) {
            blocks.add(i, 0, 0, level.states().number("stone"));
        }
        ServerGroup group = level.groups().newGroup();
        group.build(blocks, Map.of(), Pose.at(x, 100, 0), GroupFlags.SOLID);
        assertTrue(group.entity().addToLevel());
        return group;
    }

    private Puppet joinWithoutMod() {
        Puppet plain = join();
        plain.entity.hasMod = false;
        plain.moveEye(BOW);
        plain.divert(_ -> {
            throw new AssertionError("a payload for a player without the mod");
        });
        return plain;
    }

    private static long count(Puppet viewer, int packetId) {
        return viewer.entity.packets.stream()
                .filter(packet -> packet[0] == packetId)
                .count();
    }

    /** The game's tracking and the client's groups agree. */
    private static void assertSees(Puppet viewer, ServerGroup group, boolean expected) {
        assertEquals(expected, GroupEntity.of(group).trackers().contains(viewer.entity), "paired");
        assertEquals(expected, viewer.client.view(group.id(), 1) != null, "on the client");
    }
}
