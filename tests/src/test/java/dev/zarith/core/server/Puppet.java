package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.ServerPlayer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A player of the stand-in who stays where they are put. Their client is only the library, so a test chooses each
 * packet, even one that no honest client would send.
 */
public final class Puppet implements AutoCloseable {
    public final ServerPlayer entity;
    public final Gear gear;
    public final NativeClient client;
    public final List<String> chat;

    private final Game game;

    public Puppet(Game game, String name) {
        this.game = game;
        entity = game.joinWithoutClient(name);
        gear = entity.gear;
        chat = entity.chat;
        client = new NativeClient(game.setup.states, (_, _, _, section) -> section.fill(0, 15));
        gear.breakProgress = 1f;
        divert(client::receive);
        moveEye(new Vec3(0.5, 101.62, -20.5));
    }

    /** The place from which one looks straight down at a group. */
    public static Vec3 above(ServerGroup group) {
        List<Found> cells = group.active().blocks(group.id());
        BlockStates states = GroupEntity.of(group).level().states();
        // A look through the middle of a cell misses a door or a ladder.
        Found aim = cells.stream()
                .filter(cell -> states.facts(cell.state()).outline().contains(GridBox.UNIT))
                .findFirst()
                .orElse(cells.getFirst());
        Vec3 block = group.pose().toWorld(aim.position().centre());
        return new Vec3(block.x(), group.bounds().max().y() + 2, block.z());
    }

    public Commands commands() {
        return entity.commands();
    }

    public Commands aimAt(ServerGroup group) {
        moveEye(above(group));
        look(new Vec3(0, -1, 0));
        return commands();
    }

    public void moveEye(Vec3 eye) {
        entity.place(eye.minus(new Vec3(0, entity.stance().eyeHeight, 0)));
    }

    public void look(Vec3 way) {
        entity.lookAt(entity.eye().plus(way));
    }

    public void sneak() {
        entity.connection.input(Set.of(Key.SNEAK), false);
    }

    /** A game mode, or {@code dead}. */
    public void become(String mode) {
        entity.isDead = mode.equals("dead");
        gear.mode = entity.isDead ? Gear.Mode.SURVIVAL : Gear.Mode.valueOf(mode.toUpperCase(Locale.ROOT));
    }

    /** From now on the server's payloads go there alone. */
    public void divert(Consumer<byte[]> receiver) {
        entity.onPayload = payload -> {
            receiver.accept(payload);
            return false;
        };
    }

    /** As a real client does that leaves the level. The bytes are those of a despawn. */
    public void forget(ServerGroup group) {
        client.receive(new ByteWriter().u8(11).varint(1).varint(group.id()).toArray());
    }

    public void mine(ServerGroup group, Pos position) {
        assertTrue(client.breakBlock(group.id(), cell(group, position)));
        upload();
    }

    public void use(ServerGroup group, Pos position) {
        assertTrue(client.useBlock(group.id(), cell(group, position), Side.UP, false));
        upload();
    }

    public void useTool(String item, boolean offHand, ServerGroup group, Pos position, Side side) {
        gear.mainHand = offHand ? Stack.EMPTY : Stack.full(item);
        gear.offHand = offHand ? Stack.full(item) : Stack.EMPTY;
        assertTrue(client.useBlock(group.id(), cell(group, position), side, offHand));
        upload();
    }

    /** Clicks a side of a block, {@code height} up from the block's bottom. */
    public void place(String item, ServerGroup group, Pos against, Side side, double height) {
        gear.hold(item);
        Vec3 middle = against.centre().plus(side.step().corner().times(0.5));
        Vec3 point = new Vec3(middle.x(), against.y() + height, middle.z());
        assertTrue(client.placeBlock(group.id(), cell(group, against), side, point, false));
        upload();
    }

    public void upload() {
        client.drainOutgoing().forEach(entity.connection::payload);
    }

    public void leave() {
        game.server().logOut(entity);
    }

    public String said() {
        return entity.said();
    }

    @Override
    public void close() {
        client.close();
    }

    /** A group that is new reaches the client first. */
    private int cell(ServerGroup group, Pos position) {
        if (client.view(group.id(), 0) == null) {
            game.catchUp(1);
        }
        return new BlockEdit(group).find(position).cell();
    }
}
