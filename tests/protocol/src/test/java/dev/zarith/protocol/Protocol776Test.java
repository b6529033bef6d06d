package dev.zarith.protocol;

import static dev.zarith.protocol.Packets.assertPackets;
import static dev.zarith.protocol.Packets.data;
import static dev.zarith.protocol.Packets.field;
import static net.minestom.server.entity.MetadataDef.BlockDisplay.DISPLAYED_BLOCK_STATE;
import static net.minestom.server.entity.MetadataDef.CUSTOM_NAME;
import static net.minestom.server.entity.MetadataDef.CUSTOM_NAME_VISIBLE;
import static net.minestom.server.entity.MetadataDef.Display.INTERPOLATION_DELAY;
import static net.minestom.server.entity.MetadataDef.Display.POSITION_ROTATION_INTERPOLATION_DURATION;
import static net.minestom.server.entity.MetadataDef.Display.ROTATION_LEFT;
import static net.minestom.server.entity.MetadataDef.Display.TRANSFORMATION_INTERPOLATION_DURATION;
import static net.minestom.server.entity.MetadataDef.Display.TRANSLATION;
import static net.minestom.server.entity.MetadataDef.Display.VIEW_RANGE;
import static net.minestom.server.entity.MetadataDef.IS_ON_FIRE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.DestroyEntitiesPacket;
import net.minestom.server.network.packet.server.play.EntityPositionAndRotationPacket;
import net.minestom.server.network.packet.server.play.EntityPositionPacket;
import net.minestom.server.network.packet.server.play.EntityPositionSyncPacket;
import net.minestom.server.network.packet.server.play.EntityRotationPacket;
import net.minestom.server.network.packet.server.play.EntityVelocityPacket;
import net.minestom.server.network.packet.server.play.SetPassengersPacket;
import net.minestom.server.network.packet.server.play.SpawnEntityPacket;
import net.minestom.server.registry.Registries;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Follows a group of one block, whose carrier stands in the middle of that block. */
class Protocol776Test {
    private static final Registries REGISTRIES = Registries.vanilla();
    private static final int CARRIER = 1 << 30;
    private static final int BLOCK = CARRIER + 1;
    private static final int SEAT = CARRIER + 2;
    private static final int PASSENGER = 300;
    private static final float HALF_ROOT = (float) Math.sqrt(0.5);
    /** Turns south, where an entity's yaw is 0, to east, where it is -90. */
    private static final String QUARTER_TURN = "0 " + Math.sqrt(0.5) + " 0 " + Math.sqrt(0.5);
    /** Tips south downwards, to a pitch of 45. */
    private static final String NOSE_DOWN = Math.sin(Math.PI / 8) + " 0 0 " + Math.cos(Math.PI / 8);

    private final Host host = new Host(REGISTRIES);
    private UUID carrierUuid;

    Protocol776Test() throws IOException {}

    @AfterEach
    void stopHost() {
        host.close();
    }

    @Test
    void minestomReadsEveryKindOfPacketAsWeMeantIt() throws IOException {
        assertEquals(776, MinecraftServer.PROTOCOL_VERSION);
        appears();
        turnsOnTheSpot();
        moves();
        isEditedAndNamed();
        takesAPassengerAndGoes();
        assertEquals(idsThatWeSend(), host.packetIds());
    }

    @Test
    void aByteTooManyIsNoticed() {
        assertEquals(new EntityRotationPacket(7, 90, 0, true), host.parse("3807400001"));
        AssertionError error = assertThrows(AssertionError.class, () -> host.parse("380740000100"));
        assertTrue(error.getMessage().startsWith("bytes left over"), error::getMessage);
    }

    private void appears() throws IOException {
        int stone = Block.STONE.stateId();
        host.tick("join 776 100 4", "eye 8 70 8", "state " + stone + " minecraft:stone");
        List<ServerPacket> packets = host.tick("spawn 1 10 64 -20 0 0 0 1", "set 1 0 0 0 " + stone);
        carrierUuid =
                assertInstanceOf(SpawnEntityPacket.class, packets.getFirst()).uuid();
        assertPackets(
                packets,
                display(CARRIER, new Pos(10.5, 64.5, -19.5)),
                glide(CARRIER, 2),
                display(BLOCK, new Pos(10.5, 64.5, -19.5)),
                data(
                        BLOCK,
                        field(TRANSLATION, new Vec(-0.5)),
                        field(ROTATION_LEFT, new float[] {0, 0, 0, 1}),
                        field(VIEW_RANGE, 8f),
                        field(DISPLAYED_BLOCK_STATE, Block.STONE)),
                new SetPassengersPacket(CARRIER, List.of(BLOCK)));
    }

    /** Only a turn about the carrier leaves it in place, and so gives a packet with no move in it. */
    private void turnsOnTheSpot() throws IOException {
        assertPackets(
                host.tick("move 1 10 64 -19 " + QUARTER_TURN),
                new EntityRotationPacket(CARRIER, -90, 0, true),
                turn(2, new Vec(-0.5, -0.5, 0.5), 0, HALF_ROOT, 0, HALF_ROOT));
    }

    /** A group counts as on the ground while it neither rises nor falls, and each change of that is a full position. */
    private void moves() throws IOException {
        assertPackets(
                host.tick("move 1 10 63.5 -19 " + QUARTER_TURN),
                new EntityVelocityPacket(CARRIER, new Vec(0, -0.5, 0)),
                new EntityPositionSyncPacket(CARRIER, new Vec(10.5, 64, -19.5), new Vec(0, -0.5, 0), -90, 0, false));
        assertPackets(
                host.tick("move 1 10.25 63 -18 " + QUARTER_TURN),
                new EntityVelocityPacket(CARRIER, new Vec(0.25, -0.5, 1)),
                new EntityPositionPacket(CARRIER, (short) 1024, (short) -2048, (short) 4096, false));
        // Nose down, the carrier is half a block east of the origin, and 0.707 south.
        Vec corner = new Vec(-0.5, 0, -HALF_ROOT);
        assertPackets(
                host.tick("move 1 15.25 64.5 " + (-20 - Math.sqrt(0.5)) + " " + NOSE_DOWN),
                new EntityVelocityPacket(CARRIER, new Vec(5, 1, -1.5)),
                new EntityPositionAndRotationPacket(CARRIER, (short) 20480, (short) 4096, (short) -6144, 0, 45, false),
                turn(2, corner, 0.3827f, 0, 0, 0.9239f));
        assertPackets(
                host.tick("move 1 11.25 64.5 " + (-20 - Math.sqrt(0.5)) + " " + NOSE_DOWN),
                new EntityVelocityPacket(CARRIER, new Vec(-4, 0, 0)),
                new EntityPositionSyncPacket(CARRIER, new Vec(11.75, 64.5, -20), new Vec(-4, 0, 0), 0, 45, true));
        assertPackets(
                host.tick("teleport 1 30 80 12 " + QUARTER_TURN),
                new EntityVelocityPacket(CARRIER, Vec.ZERO),
                glide(CARRIER, 0),
                new EntityPositionSyncPacket(CARRIER, new Vec(30.5, 80.5, 11.5), Vec.ZERO, -90, 0, true),
                glide(CARRIER, 2),
                turn(0, new Vec(-0.5, -0.5, 0.5), 0, HALF_ROOT, 0, HALF_ROOT));
    }

    private void isEditedAndNamed() throws IOException {
        Block stairs = Block.OAK_STAIRS.withProperty("facing", "east");
        assertPackets(
                host.tick("state " + stairs.stateId() + " minecraft:oak_stairs", "set 1 0 0 0 " + stairs.stateId()),
                data(BLOCK, field(DISPLAYED_BLOCK_STATE, stairs)));
        assertPackets(host.tick("label 1 1 Fähre 🚢"), label(true, Component.text("Fähre 🚢")));
        assertPackets(host.tick("label 1 0"), label(false, null));
    }

    private void takesAPassengerAndGoes() throws IOException {
        assertPackets(
                host.tick("seat 1 1 " + PASSENGER + " 0.5 1 0.25"),
                display(SEAT, new Pos(30.25, 81, 11.5, -90, 0)),
                glide(SEAT, 2),
                new SetPassengersPacket(SEAT, List.of(PASSENGER)));
        assertPackets(
                host.tick("despawn 1"),
                new SetPassengersPacket(SEAT, List.of()),
                new DestroyEntitiesPacket(List.of(BLOCK, SEAT, CARRIER)));
    }

    /** An entity's UUID is its group's, but for the last 32 bits, which are its id. */
    private ServerPacket display(int id, Pos at) {
        UUID uuid =
                new UUID(carrierUuid.getMostSignificantBits(), carrierUuid.getLeastSignificantBits() >> 32 << 32 | id);
        return new SpawnEntityPacket(id, uuid, EntityType.BLOCK_DISPLAY, at, 0, 0, Vec.ZERO);
    }

    private static ServerPacket glide(int id, int ticks) {
        return data(id, field(POSITION_ROTATION_INTERPOLATION_DURATION, ticks));
    }

    private static ServerPacket turn(int ticks, Vec corner, float... rotation) {
        return data(
                BLOCK,
                field(INTERPOLATION_DELAY, 0),
                field(TRANSFORMATION_INTERPOLATION_DURATION, ticks),
                field(TRANSLATION, corner),
                field(ROTATION_LEFT, rotation));
    }

    private static ServerPacket label(boolean burning, Component name) {
        return data(
                CARRIER,
                field(IS_ON_FIRE, burning),
                field(CUSTOM_NAME, name),
                field(CUSTOM_NAME_VISIBLE, name != null));
    }

    /** From the library's table, so that a new kind of packet fails here until it occurs above. */
    private static Set<Integer> idsThatWeSend() throws IOException {
        Path table = Path.of(System.getProperty("zarith.root"), "native/vanilla/src/java/ids/p776.rs");
        return Pattern.compile("0x\\p{XDigit}+")
                .matcher(Files.readString(table))
                .results()
                .map(id -> Integer.decode(id.group()))
                .collect(Collectors.toSet());
    }
}
