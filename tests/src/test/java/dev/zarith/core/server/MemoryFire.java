package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.FirePort;
import java.util.ArrayList;
import java.util.List;

/** The weather and the creatures of a {@link MemoryLevel}. Fire stands still until a test lets it spread. */
final class MemoryFire implements FirePort {
    final List<Creature> creatures = new ArrayList<>();
    boolean spreads;
    boolean rains;
    boolean tntExplodes = true;

    private final MemoryLevel level;

    MemoryFire(MemoryLevel level) {
        this.level = level;
    }

    Creature add(boolean isPlayer, Vec3 feet) {
        creatures.add(new Creature(9000 + creatures.size(), isPlayer, feet));
        return creatures.getLast();
    }

    @Override
    public long seed() {
        return 1;
    }

    @Override
    public int difficulty() {
        return 2;
    }

    @Override
    public boolean spreadsAt(Pos position) {
        assertTrue(level.isLoaded(position));
        return spreads;
    }

    @Override
    public boolean isRainingAt(Pos position) {
        return rains;
    }

    @Override
    public boolean isHumid(Pos position) {
        return false;
    }

    @Override
    public List<Victim> victims(WorldBox box) {
        return List.copyOf(
                creatures.stream().filter(it -> it.box().intersects(box)).toList());
    }

    @Override
    public void smokeOut(int state, byte[] data, Vec3 place) {
        level.note("smoke out", new Block(state, data), place);
    }

    @Override
    public boolean prime(Pos position) {
        return tntExplodes && level.effects.add("prime " + position);
    }

    @Override
    public void play(Cue cue, Vec3 place) {
        level.effects.add(cue + " " + Pos.containing(place));
    }

    /** As large as a player. */
    static final class Creature implements Victim {
        Vec3 feet;
        int scorches;
        boolean burns;

        private final int id;
        private final boolean isPlayer;

        Creature(int id, boolean isPlayer, Vec3 feet) {
            this.id = id;
            this.isPlayer = isPlayer;
            this.feet = feet;
        }

        @Override
        public int id() {
            return id;
        }

        @Override
        public WorldBox box() {
            return WorldBox.around(feet.plus(new Vec3(0, 0.9, 0)), new Vec3(0.3, 0.9, 0.3));
        }

        @Override
        public boolean isPlayer() {
            return isPlayer;
        }

        @Override
        public void scorch(int damage) {
            scorches += damage;
        }

        @Override
        public void ignite(int seconds) {
            assertEquals(8, seconds);
            burns = true;
        }
    }
}
