package dev.zarith.standin.server;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.Placement;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.world.WaitingTick;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/** A level's scheduled ticks and {@link Decoration}s, as Zarith meets them. */
record AttachedAdapter(Level level) implements AttachedPort {
    /** The data version in which a painting's fields got their names. */
    private static final int PAINTING_FIELDS = 3090;

    private static final Set<String> BARRED =
            Set.of("player", "block_group", "falling_block", "command_block_minecart", "spawner_minecart");

    @Override
    public List<Tick> ticks(Set<Pos> cells) {
        List<Tick> ticks = new ArrayList<>();
        for (WaitingTick tick : level.ticks.all()) {
            boolean isFluid = tick.type().equals(WaitingTick.FLUID);
            if (cells.contains(tick.position())
                    && tick.type().equals(new Updates(level).typeAt(tick.position(), isFluid))) {
                ticks.add(new Tick(tick.position(), isFluid, tick.delay(), tick.priority()));
            }
        }
        return ticks;
    }

    @Override
    public void cancelTicks(Pos cell) {
        level.ticks.cancel(cell);
    }

    @Override
    public void schedule(Tick tick) {
        level.chunks.requireLoaded(tick.position().centre());
        String type = new Updates(level).typeAt(tick.position(), tick.isFluid());
        if (type != null) {
            level.ticks.schedule(tick.position(), type, tick.delay(), tick.priority());
        }
    }

    @Override
    public List<Hanging> hangingIn(WorldBox box) {
        return level.entities.all(Decoration.class).stream()
                .filter(decoration ->
                        decoration.facing() != null && decoration.box().intersects(box))
                .map(decoration -> new Hanging(
                        decoration.uuid(),
                        decoration.feet(),
                        new Shape(decoration.box(), decoration.facing()),
                        Containers.write(decoration.tag)))
                .toList();
    }

    @Override
    public void takeDown(UUID entity) {
        level.entities.all(Decoration.class).stream()
                .filter(decoration -> decoration.uuid().equals(entity))
                .forEach(decoration -> level.entities.remove(decoration, true));
    }

    @Override
    public @Nullable Shape shape(byte[] entity, Vec3 place) {
        Decoration decoration = revive(entity, place);
        String id = BlockState.fullId(decoration.tag.getString("id"));
        boolean isKnown = id.startsWith("minecraft:") || level.states().mods.contains(id.substring(0, id.indexOf(':')));
        return isKnown && !BARRED.contains(decoration.type()) ? new Shape(decoration.box(), decoration.facing()) : null;
    }

    @Override
    public boolean add(byte[] entity, Placement placement, UUID uuid) {
        Decoration decoration = revive(entity, placement.place(), uuid);
        Side facing = decoration.facing();
        if (facing != null) {
            for (int turn = 0; turn < placement.quarterTurns(); turn++) {
                facing = facing.clockwise();
            }
            decoration.face(facing);
            int rotation = placement.itemRotation(
                    decoration.tag.getByte("ItemRotation"),
                    facing,
                    decoration.content().equals("filled_map"));
            decoration.tag = decoration.tag.putByte("ItemRotation", (byte) rotation);
        }
        return level.entities.add(decoration);
    }

    @Override
    public void shatter(byte[] entity, Vec3 place) {
        revive(entity, place).dropItems();
    }

    @Override
    public void dropLead(Vec3 place) {
        level.drop(new Stack("lead", 1), place);
    }

    @Override
    public byte[] upgrade(byte[] entity, int fromVersion) {
        CompoundBinaryTag tag = Containers.read(entity);
        if (fromVersion < PAINTING_FIELDS && tag.getString("id").equals("minecraft:painting")) {
            tag = tag.putString("variant", tag.getString("Motive")).putByte("facing", tag.getByte("Facing"));
        }
        return level.states().upgradeData(Containers.write(tag), fromVersion);
    }

    @Override
    public byte[] mirror(byte[] entity) {
        Decoration decoration = revive(entity, Vec3.ZERO);
        Side facing = decoration.facing();
        if (facing != null && facing.step().x() != 0) {
            decoration.face(facing.opposite());
        }
        return Containers.write(decoration.tag);
    }

    private Decoration revive(byte[] entity, Vec3 place) {
        return revive(entity, place, level.server.setup.nextUuid());
    }

    private Decoration revive(byte[] entity, Vec3 place, UUID uuid) {
        Decoration decoration = new Decoration(level, uuid);
        decoration.tag = Containers.read(entity);
        decoration.place(place);
        return decoration;
    }
}
