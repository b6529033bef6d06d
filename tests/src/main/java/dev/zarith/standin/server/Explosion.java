package dev.zarith.standin.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.blocks.Cover;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Ray;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

    /** Whether it leaves fire on groups. It leaves none in the world. */
    public boolean startsFire;

    /** Those whose {@link #exposures} it measures: the share by which the game would hurt and throw them. */
    public final List<Entity> witnesses = new ArrayList<>();

    public final Map<Entity, Double> exposures = new HashMap<>();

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
        LevelGroups groups = level.openGroups();
        if (groups == null) {
            actOnWorld(Cover.NONE);
        } else {
            groups.simulation().explode(this, this::actOnWorld);
        }
    }

    private void actOnWorld(Cover cover) {
        for (Entity entity : witnesses) {
            exposures.put(entity, seenShare(entity.box()) * cover.share(entity.box(), this::seesCentre));
        }
        if (breaksBlocks && !sparesWorld) {
            for (Pos position : permitted(crater(cover))) {
                boolean isTnt = level.blockAt(position).path().equals("tnt");
                level.destroy(position, !isTnt);
                if (isTnt) {
                    setOff(position);
                }
            }
        }
    }

    /** The game looks from a lattice of points in the box. */
    private double seenShare(WorldBox box) {
        Vec3 size = box.max().minus(box.min());
        Vec3 rows = size.times(2).plus(new Vec3(1, 1, 1));
        return Boxes.cells(Pos.ZERO, Pos.containing(rows)).stream()
                .map(row -> new Vec3(
                        size.x() * row.x() / rows.x() + rows.x() % 1 / rows.x() / 2,
                        size.y() * row.y() / rows.y(),
                        size.z() * row.z() / rows.z() + rows.z() % 1 / rows.z() / 2))
                .mapToInt(offset -> seesCentre(box.min().plus(offset)) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private boolean seesCentre(Vec3 point) {
        Vec3 way = centre.minus(point);
        return new Ray(point, way.times(1 / way.length()), way.length()).cast(level, BlockFacts::collision) == null;
    }

    @Override
    public boolean startsFire() {
        return startsFire;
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

    private static float fromMiddle(int index) {
        return index / (RAYS - 1f) * 2 - 1;
    }

    /** Each ray weakens with its way and with what it passes through, and breaks what it has strength left in. */
    private Set<Pos> crater(Cover cover) {
        Random random = new Random(seed);
        Set<Pos> broken = new LinkedHashSet<>();
        for (Pos point : Boxes.cells(Pos.ZERO, new Pos(RAYS - 1, RAYS - 1, RAYS - 1))) {
            if (point.x() % (RAYS - 1) != 0 && point.y() % (RAYS - 1) != 0 && point.z() % (RAYS - 1) != 0) {
                continue;
            }
            Vec3 way = new Vec3(fromMiddle(point.x()), fromMiddle(point.y()), fromMiddle(point.z()));
            Vec3 at = centre;
            for (double strength = Math.min(power, 64) * random.nextDouble(0.7, 1.3); strength > 0; strength -= 0.225) {
                BlockState state = level.blockAt(Pos.containing(at));
                if (!state.isAir()) {
                    float resistance = Math.max(
                            state.facts().blastResistance(), state.facts().fluid() == FluidIds.NONE ? 0 : 100);
                    strength -= (resistance + 0.3) * STEP;
                    if (strength > 0 && !cover.spares(Pos.containing(at), strength)) {
                        broken.add(Pos.containing(at));
                    }
                }
                at = at.plus(way.times(1 / way.length()).times((float) STEP));
            }
        }
        return broken;
    }
}
