package dev.zarith.standin.server;

import dev.zarith.core.block.Held;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Permission;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.text.Message;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Items;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.entity.Ray;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player, as Zarith has met them in one level. */
public record PlayerAdapter(ServerPlayer entity, Level level) implements PlayerPort, ViewerPort, SenderPort {
    @Override
    public int id() {
        return entity.id();
    }

    @Override
    public UUID uuid() {
        return entity.uuid();
    }

    @Override
    public boolean isPresent() {
        return !entity.isRemoved() && entity.level().equals(level);
    }

    @Override
    public Vec3 eye() {
        return entity.eye();
    }

    @Override
    public Vec3 look() {
        return entity.look();
    }

    @Override
    public double reach() {
        return entity.gear.reach();
    }

    @Override
    public boolean isCreative() {
        return entity.gear.mode == Gear.Mode.CREATIVE;
    }

    @Override
    public boolean isSpectator() {
        return entity.isSpectator();
    }

    @Override
    public boolean isAlive() {
        return !entity.isDead;
    }

    @Override
    public boolean isSneaking() {
        return entity.lastInput.contains(Key.SNEAK);
    }

    @Override
    public void send(byte[] payload) {
        if (entity.onPayload.test(payload)) {
            entity.send(client -> client.payload(payload));
        }
    }

    @Override
    public void disconnect(Message reason) {
        entity.disconnect(reason.toString());
    }

    @Override
    public void tell(Message line) {
        entity.tell(line.toString(), false);
    }

    @Override
    public void showOutline(List<Vec3> points) {
        entity.outlines.add(points);
    }

    @Override
    public void awardLaunch() {
        entity.hasLaunched = true;
    }

    @Override
    public boolean isOperator() {
        return entity.gear.isOperator;
    }

    @Override
    public String name() {
        return entity.name;
    }

    @Override
    public boolean has(Permission permission) {
        return entity.gear.permissions.getOrDefault(
                "zarith." + permission.node(), permission.isForAll() || isOperator());
    }

    @Override
    public boolean passesPlaceEvent(Pos position, int state) {
        return level.server.setup.claims.allowsPlace.test(entity, position);
    }

    @Override
    public boolean mayInteract(Pos position) {
        return !level.server.setup.claims.spawnProtected.contains(position)
                && level.port().isWithinBorder(position);
    }

    @Override
    public boolean mayBuild(Pos position) {
        return entity.gear.mayBuild();
    }

    @Override
    public boolean passesBreakEvent(Pos position, int state) {
        return level.server.setup.claims.passesBreakEvent(
                entity, position, level.states().get(state));
    }

    @Override
    public boolean mayHandle(int state) {
        return entity.gear.mayHandle(level.states().get(state));
    }

    @Override
    public boolean toolCanBreak(int state, Pos position) {
        return entity.gear.toolCanBreak();
    }

    @Override
    public float breakProgress(int state, Pos position) {
        return entity.breakProgress(level.states().get(state));
    }

    @Override
    public void harvest(int state, byte @Nullable [] data, Vec3 place) {
        level.note("harvest", new Block(state, data), place);
        if (Items.wearsByMining(entity.gear.mainHand)) {
            entity.gear.wearOut();
        }
        if (Items.harvests(entity.gear.mainHand, level.states().get(state))) {
            level.dropLoot(new Block(state, data), place);
        }
    }

    @Override
    public void dropLoot(int state, byte @Nullable [] data, Vec3 place) {
        level.note("loot", new Block(state, data), place);
        level.dropLoot(new Block(state, data), place);
    }

    @Override
    public void handOver(int state, byte[] data, Vec3 place) {
        if (!Containers.items(data).isEmpty()) {
            dropLoot(state, data, place);
        }
    }

    @Override
    public @Nullable Block heldBlock(boolean offHand) {
        return Items.block(entity.gear.hand(offHand), level.states());
    }

    @Override
    public void consumeHeld(boolean offHand) {
        entity.gear.consume(offHand);
    }

    @Override
    public Held held(boolean offHand) {
        return Items.held(entity.gear.hand(offHand), level.states());
    }

    @Override
    public void wearHeld(boolean offHand) {
        entity.gear.wearOut();
    }

    @Override
    public PlayerPort asPlayer() {
        return this;
    }

    @Override
    public int viewDistance() {
        return entity.viewDistance();
    }

    @Override
    public boolean hasMod() {
        return entity.hasMod;
    }

    @Override
    public int rootVehicle() {
        return entity.rootVehicle().id();
    }

    @Override
    public int protocol() {
        return entity.protocol;
    }

    @Override
    public void sendPacket(byte[] packet) {
        if (entity.refusesPackets) {
            throw new IllegalArgumentException("the game cannot read this packet");
        }
        entity.packets.add(packet);
    }

    @Override
    public PlayerPort player() {
        return this;
    }

    @Override
    public Vec3 position() {
        return entity.feet();
    }

    @Override
    public double sightDistance(double limit) {
        return Console.sightDistance(level, new Ray(eye(), look(), limit));
    }

    @Override
    public void reply(Message message) {
        entity.tell(message.toString(), false);
    }

    @Override
    public void fail(Message message) {
        entity.tell(message.toString(), true);
    }
}
