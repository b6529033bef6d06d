package dev.zarith.core.server.port;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An explosion that is about to break the world's blocks. */
public interface ExplosionPort {
    Vec3 centre();

    /** 4 for TNT. */
    double power();

    /** A random number, which varies the crater. */
    long seed();

    /** False for a wind charge, and for a creeper while mobs may not grief. */
    boolean breaksBlocks();

    /** True for the fireball of a ghast, and for a bed in the Nether. */
    boolean startsFire();

    /** The player who set it off. */
    @Nullable
    PlayerPort culprit();

    /** Those of the world positions that the loader's explosion event, if it has one, lets it break. */
    Set<Pos> permitted(Set<Pos> positions);

    /** Drops the block's loot as this explosion would in the world, and lets the block react, as TNT does. */
    void shatter(Block block, Vec3 place);
}
