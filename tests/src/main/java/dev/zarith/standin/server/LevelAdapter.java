package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort;
import dev.zarith.core.riding.RidingPort;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.BedPort;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.LooksPort;
import dev.zarith.core.server.port.PeoplePort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.StoragePort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.world.ChunkPos;
import dev.zarith.standin.world.Landscape;
import dev.zarith.standin.world.SavedEntity;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A level as Zarith meets it. It throws if it is used in a way that would load a chunk or leave the build height. */
record LevelAdapter(Level level) implements LevelPort {
    @Override
    public String name() {
        return level.dimension;
    }

    @Override
    public Path worldFolder() {
        return level.server.setup.worldFolder();
    }

    @Override
    public Path gameFolder() {
        return level.server.setup.folder;
    }

    @Override
    public long gameTime() {
        return level.gameTime();
    }

    @Override
    public PeoplePort people() {
        return level.people;
    }

    @Override
    public StoragePort storage() {
        return new StorageAdapter(level);
    }

    @Override
    public @Nullable PlotPort plots(Tenant.Register tenants) {
        level.plots = level.server.setup.hasPlots ? new PlotAdapter(level, tenants) : null;
        return level.plots;
    }

    @Override
    public AttachedPort attached() {
        return new AttachedAdapter(level);
    }

    @Override
    public LooksPort looks() {
        return level.looks;
    }

    @Override
    public BedPort beds() {
        return level.beds;
    }

    @Override
    public FirePort fire() {
        return level.fire;
    }

    @Override
    public RidingPort riding() {
        return level.entities.crowd;
    }

    @Override
    public boolean isFrozen() {
        return level.server.isFrozen;
    }

    @Override
    public int minY() {
        return Landscape.MIN_Y;
    }

    @Override
    public int maxY() {
        return Landscape.MAX_Y;
    }

    @Override
    public boolean isLoaded(int chunkX, int chunkZ) {
        return level.chunks.isLoaded(new ChunkPos(chunkX, chunkZ));
    }

    @Override
    public boolean isWithinBorder(Pos position) {
        return Math.max(Math.abs(position.x() + 0.5), Math.abs(position.z() + 0.5)) < level.border;
    }

    @Override
    public int state(Pos position) {
        return level.blocks.get(checked(position)).state().number();
    }

    @Override
    public void readSection(Pos section, int[] states) {
        checked(new Pos(section.x() * 16, section.y() * 16, section.z() * 16));
        level.sectionsRead++;
        level.blocks.readSection(section, states);
    }

    @Override
    public byte @Nullable [] data(Pos position) {
        return level.get(checked(position)).data();
    }

    @Override
    public void set(Pos position, int state, byte @Nullable [] data) {
        level.set(checked(position), new Block(state, data));
        level.blockListener.accept(position);
    }

    @Override
    public void updateNeighbours(Pos position, int before) {
        level.updated.add(checked(position));
        new Updates(level).around(position);
    }

    @Override
    public boolean isOccupied(WorldBox box) {
        return level.entities.crowd.in(box).anyMatch(entity -> entity.kind.isLiving() && !entity.isSpectator());
    }

    @Override
    public EntityPort newEntity() {
        return new GroupEntity(level);
    }

    @Override
    public byte[] spill(int state, byte[] data, Vec3 place) {
        level.note("spill", new Block(state, data), place);
        return level.spill(state, data, place);
    }

    @Override
    public void showBreak(int state, Vec3 place, @Nullable PlayerPort except) {
        level.note(except == null ? "break for all" : "break for others", new Block(state), place);
    }

    @Override
    public void playPlace(int state, Vec3 place) {
        level.note("place", new Block(state), place);
    }

    @Override
    public void playSwing(int state, boolean opens, Vec3 place) {
        level.effects.add(opens ? "creak" : "slam");
    }

    @Override
    public void showSplash(Splash splash) {
        level.splashes.add(splash);
    }

    @Override
    public void receive(PlayerPort player, Vec3 feet) {
        ((PlayerAdapter) player).entity().teleportTo(level, feet);
    }

    @Override
    public @Nullable EntityPort receive(EntityPort entity, Vec3 position) {
        level.chunks.requireLoaded(position);
        GroupEntity arrived = ((GroupEntity) entity).travel(level, position);
        return arrived.isInLevel() ? arrived : null;
    }

    @Override
    public void receive(BodyPort body, Vec3 feet, double turnDegrees) {
        for (Level from : level.server.levels()) {
            Entity entity = from.equals(level) ? null : from.entities.find(body.id());
            if (entity != null) {
                SavedEntity saved = entity.save();
                from.entities.remove(entity, false);
                level.entities.load(new SavedEntity(
                        saved.type(), saved.uuid(), feet, Vec3.ZERO, saved.yaw() + turnDegrees, saved.fields()));
            }
        }
    }

    @Override
    public List<ViewerPort> viewers() {
        return level.players().stream().<ViewerPort>map(ServerPlayer::port).toList();
    }

    private Pos checked(Pos position) {
        if (!isReadable(position)) {
            throw new AssertionError(position + " is outside the build height, or its chunk would have to be loaded");
        }
        return position;
    }
}
