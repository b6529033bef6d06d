package dev.zarith.core.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** TNT that nobody has lit. */
final class MemoryExplosion implements ExplosionPort {
    double power = 4;
    boolean breaksBlocks = true;
    Predicate<Pos> claimMod = _ -> true;

    @Nullable
    PlayerPort culprit;

    private final MemoryLevel level;
    private final Vec3 centre;

    MemoryExplosion(MemoryLevel level, Vec3 centre) {
        this.level = level;
        this.centre = centre;
    }

    void detonate() {
        level.groups.simulation().explode(this);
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
        return 1;
    }

    @Override
    public boolean breaksBlocks() {
        return breaksBlocks;
    }

    @Override
    public @Nullable PlayerPort culprit() {
        return culprit;
    }

    @Override
    public Set<Pos> permitted(Set<Pos> positions) {
        return positions.stream().filter(claimMod).collect(Collectors.toSet());
    }

    @Override
    public void shatter(Block block, Vec3 place) {
        level.note("shatter", block, place);
        if (level.states.brief(block.state()).equals("nitro")) {
            new MemoryExplosion(level, place).detonate();
        }
    }
}
