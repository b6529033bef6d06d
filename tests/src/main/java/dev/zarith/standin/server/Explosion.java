package dev.zarith.standin.server;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.entity.Boxes;
import java.util.LinkedHashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A blast of TNT, unless its fields are changed. It breaks blocks, and neither hurts nor throws the game's entities.
 */
public final class Explosion implements ExplosionPort {
    /** Rays go to the outer points of a cube with this many to an edge. */
    private static final int RAYS = 16;

    private static final double STEP = 0.3;

    public double power = 4;
    public boolean breaksBlocks = true;

    /** Whether it leaves the world's own blocks alone, and breaks only those of groups. */
    public boolean sparesWorld;

    public long seed;
    public @Nullable ServerPlayer culprit;

    /** Told of each block that it has broken. */
    public BiConsumer<Block, Vec3> afterShatter = (_, _) -> {};

    private final Level level;
    private final Vec3 centre;

    public Explosion(Level level, Vec3 centre) {
        this.level = level;
        this.centre = centre;
        seed = level.server.setup.random.nextLong();
    }

    public void detonate() {
        level.ifOpen(groups -> groups.simulation().explode(this));
        if (breaksBlocks && !sparesWorld) {
            for (Pos position : permitted(crater())) {
                boolean isTnt = level.blockAt(position).path().equals("tnt");
                level.destroy(position, !isTnt);
                if (isTnt) {
                    setOff(position);
                }
            }
        }
    }

    @Override
    public Vec3 centre() {
        return centre;
    }

    @Override
    public double power() {
        return power;
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public boolean breaksBlocks() {
        return breaksBlocks;
    }

    @Override
    public @Nullable PlayerPort culprit() {
        return culprit == null ? null : culprit.port();
    }

    @Override
    public Set<Pos> permitted(Set<Pos> positions) {
        return positions.stream()
                .filter(level.server.setup.claims.allowsBlast)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Override
    public void shatter(Block block, Vec3 place) {
        level.note("shatter", block, place);
        if (level.states().get(block.state()).path().equals("tnt")) {
            setOff(Pos.containing(place));
        } else {
            level.dropLoot(block, place);
        }
        afterShatter.accept(block, place);
    }

    private void setOff(Pos position) {
        LitTnt.light(level, position, level.server.setup.random.nextInt(10, 30));
    }

    /** Each ray weakens with its way and with what it passes through, and breaks what it has strength left in. */
    private Set<Pos> crater() {
        Random random = new Random(seed);
        Set<Pos> broken = new LinkedHashSet<>();
        for (Pos point : Boxes.cells(Pos.ZERO, new Pos(RAYS - 1, RAYS - 1, RAYS - 1))) {
            if (point.x() % (RAYS - 1) != 0 && point.y() % (RAYS - 1) != 0 && point.z() % (RAYS - 1) != 0) {
                continue;
            }
            Vec3 way = point.corner().minus(new Vec3(1, 1, 1).times((RAYS - 1) / 2.0));
            Vec3 at = centre;
            for (double strength = Math.min(power, 64) * random.nextDouble(0.7, 1.3); strength > 0; strength -= 0.225) {
                BlockState state = level.blockAt(Pos.containing(at));
                if (!state.isAir()) {
                    float resistance = Math.max(
                            state.facts().blastResistance(), state.facts().fluid() == FluidIds.NONE ? 0 : 100);
                    strength -= (resistance + 0.3) * STEP;
                    if (strength > 0) {
                        broken.add(Pos.containing(at));
                    }
                }
                at = at.plus(way.times(STEP / way.length()));
            }
        }
        return broken;
    }
}
