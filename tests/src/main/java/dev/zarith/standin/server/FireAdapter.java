package dev.zarith.standin.server;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.standin.entity.Entity;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A level's weather and rules for fire. */
public final class FireAdapter implements FirePort {
    /** The game lets fire act this near a player. */
    private static final double SPREAD_RADIUS = 128;

    /** Takes the place of the game's rule, with or without a player near. */
    public @Nullable Boolean spreads;

    public boolean rains;
    public boolean tntExplodes = true;

    private final Level level;

    FireAdapter(Level level) {
        this.level = level;
    }

    @Override
    public long seed() {
        return level.server.setup.random.nextLong();
    }

    @Override
    public int difficulty() {
        return 2;
    }

    @Override
    public boolean spreadsAt(Pos position) {
        level.chunks.requireLoaded(position.centre());
        return spreads != null
                ? spreads
                : level.players().stream()
                        .anyMatch(
                                player -> player.feet().minus(position.corner()).length() < SPREAD_RADIUS);
    }

    @Override
    public boolean isRainingAt(Pos position) {
        return rains
                && IntStream.range(position.y(), level.blocks.sky(position.x(), position.z()))
                        .mapToObj(y ->
                                level.blockAt(position.x(), y, position.z()).facts())
                        .allMatch(facts -> facts.collision().isEmpty() && facts.fluid() == FluidIds.NONE)
                && !level.groups().isSheltered(position);
    }

    @Override
    public boolean isHumid(Pos position) {
        return false;
    }

    @Override
    public List<Victim> victims(WorldBox box) {
        return level.entities
                .crowd
                .in(box)
                .filter(entity -> !(entity instanceof GroupEntity || entity instanceof LitTnt || entity.isSpectator()))
                .<Victim>map(Scorched::new)
                .toList();
    }

    @Override
    public void smokeOut(int state, byte[] data, Vec3 place) {
        level.note("smoke out", new Block(state, data), place);
    }

    @Override
    public void kindle(Pos position, int age) {
        level.chunks.requireLoaded(position.centre());
        new WorldFire(level).light(position, age);
    }

    @Override
    public boolean prime(Pos position) {
        if (tntExplodes) {
            level.effects.add("prime " + position);
            LitTnt.light(level, position, LitTnt.FUSE_TICKS);
        }
        return tntExplodes;
    }

    @Override
    public void play(Cue cue, Vec3 place) {
        level.effects.add(cue + " " + Pos.containing(place));
    }

    private record Scorched(Entity entity) implements Victim {
        @Override
        public int id() {
            return entity.id();
        }

        @Override
        public WorldBox box() {
            return entity.box();
        }

        @Override
        public boolean isPlayer() {
            return entity instanceof ServerPlayer;
        }

        @Override
        public void scorch(int damage) {
            entity.scorches += damage;
        }

        @Override
        public void ignite(int seconds) {
            entity.burnSeconds = seconds;
        }
    }
}
