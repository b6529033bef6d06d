package dev.zarith.game.server;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.Placement;
import dev.zarith.game.Convert;
import dev.zarith.game.Zarith;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.ProblemReporter;
import net.minecraft.util.datafix.fixes.References;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.decoration.BlockAttachedEntity;
import net.minecraft.world.entity.decoration.HangingEntity;
import net.minecraft.world.entity.decoration.ItemFrame;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Mirror;
import net.minecraft.world.level.levelgen.structure.BoundingBox;
import net.minecraft.world.level.storage.TagValueOutput;
import org.jspecify.annotations.Nullable;

/** A level's scheduled ticks, and the entities that go with blocks. */
record AttachedAdapter(ServerLevel level) implements AttachedPort {
    @Override
    public List<Tick> ticks(Set<Pos> cells) {
        return new ScheduledTicks(level).of(cells);
    }

    @Override
    public void cancelTicks(Pos cell) {
        level.getBlockTicks().clearArea(new BoundingBox(Convert.toGame(cell)));
    }

    @Override
    public void schedule(Tick tick) {
        new ScheduledTicks(level).schedule(tick);
    }

    @Override
    public List<Hanging> hangingIn(WorldBox box) {
        return level.getEntitiesOfClass(HangingEntity.class, Convert.toGame(box)).stream()
                .filter(entity -> entity.shouldBeSaved() && entity.getType().canSerialize() && !entity.isVehicle())
                .map(entity ->
                        new Hanging(entity.getUUID(), Convert.toCore(entity.position()), shapeOf(entity), save(entity)))
                .toList();
    }

    /** Killing, unlike discarding, also takes a frame's marker off its map. */
    @Override
    public void takeDown(UUID uuid) {
        if (level.getEntity(uuid) instanceof HangingEntity entity) {
            entity.kill(level);
        }
    }

    @Override
    public @Nullable Shape shape(byte[] data, Vec3 place) {
        Entity entity = revive(data, place);
        if (entity == null || entity.getSelfAndPassengers().anyMatch(AttachedAdapter::isBarred)) {
            return null;
        }
        moveTo(entity, place, entity.getYRot());
        return shapeOf(entity);
    }

    @Override
    public boolean add(byte[] data, Placement placement, UUID uuid) {
        Entity entity = revive(data, placement.place());
        if (entity == null) {
            return false;
        }
        entity.setUUID(uuid);
        moveTo(entity, placement.place(), entity.rotate(StateAdapter.QUARTER_TURNS.get(placement.quarterTurns())));
        if (entity instanceof ItemFrame frame && frame.getDirection().getAxis().isVertical()) {
            frame.setRotation(placement.itemRotation(frame.getRotation(), sideOf(frame), frame.hasFramedMap()));
        }
        if (!level.addFreshEntity(entity)) {
            return false;
        }
        entity.getPassengers().forEach(level::addFreshEntityWithPassengers);
        return true;
    }

    @Override
    public void shatter(byte[] data, Vec3 place) {
        if (revive(data, place) instanceof BlockAttachedEntity entity) {
            entity.dropItem(level, null);
        }
    }

    @Override
    public void dropLead(Vec3 place) {
        level.addFreshEntity(new ItemEntity(level, place.x(), place.y(), place.z(), new ItemStack(Items.LEAD)));
    }

    @Override
    public byte[] upgrade(byte[] data, int fromVersion) {
        CompoundTag tag = BlockData.decode(data);
        return tag == null ? data : BlockData.encode(new StateAdapter().fix(References.ENTITY_TREE, tag, fromVersion));
    }

    @Override
    public byte[] mirror(byte[] data) {
        Entity entity = revive(data, Vec3.ZERO);
        if (entity == null) {
            return data;
        }
        float yaw = entity.mirror(Mirror.FRONT_BACK);
        if (!(entity instanceof HangingEntity)) {
            entity.setYRot(yaw);
        }
        return save(entity);
    }

    /** An entity that is in no level. A hanging one is only near its place. */
    private @Nullable Entity revive(byte[] data, Vec3 place) {
        CompoundTag tag = BlockData.decode(data);
        if (tag == null) {
            return null;
        }
        tag.store("Pos", net.minecraft.world.phys.Vec3.CODEC, Convert.toGame(place));
        tag.store("block_pos", BlockPos.CODEC, Convert.blockAt(place));
        return EntityType.loadEntityRecursive(tag, level, EntitySpawnReason.LOAD, entity -> {
            entity.setUUID(UUID.randomUUID());
            entity.setPos(Convert.toGame(place));
            return entity;
        });
    }

    /** A painting of even size takes the position that it is given for a block off its middle. */
    private static void moveTo(Entity entity, Vec3 place, float yaw) {
        if (entity instanceof HangingEntity hanging) {
            hanging.setPos(Convert.toGame(place)
                    .subtract(hanging.position())
                    .add(hanging.getPos().getCenter()));
        } else {
            entity.snapTo(place.x(), place.y(), place.z(), yaw, entity.getXRot());
            entity.setYBodyRot(yaw);
            entity.setYHeadRot(yaw);
        }
    }

    private byte[] save(Entity entity) {
        try (ProblemReporter.ScopedCollector problems = new ProblemReporter.ScopedCollector(Zarith.LOG)) {
            TagValueOutput output = TagValueOutput.createWithContext(problems, level.registryAccess());
            entity.save(output);
            return BlockData.encode(output.buildResult());
        }
    }

    private static boolean isBarred(Entity entity) {
        return entity instanceof BlockGroupEntity
                || entity.getType().onlyOpCanSetNbt()
                || !entity.getType().canSerialize();
    }

    private static Shape shapeOf(Entity entity) {
        return new Shape(
                Convert.toCore(entity.getBoundingBox()), entity instanceof HangingEntity ? sideOf(entity) : null);
    }

    private static Side sideOf(Entity hanging) {
        return Side.ALL.get(hanging.getDirection().get3DDataValue());
    }
}
