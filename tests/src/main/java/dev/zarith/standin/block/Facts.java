package dev.zarith.standin.block;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import java.util.List;

/** Changes some of a block's facts. */
public final class Facts {
    private final BlockFacts base;
    private int flags;
    private int igniteOdds;
    private int burnOdds;
    private int lightDampening;
    private float hardness;
    private float blastResistance;
    private List<GridBox> outline;
    private List<GridBox> collision;
    private List<GridBox> occlusion;

    Facts(BlockFacts base) {
        this.base = base;
        flags = base.flags();
        igniteOdds = base.igniteOdds();
        burnOdds = base.burnOdds();
        lightDampening = base.lightDampening();
        hardness = base.hardness();
        blastResistance = base.blastResistance();
        outline = base.outline();
        collision = base.collision();
        occlusion = base.occlusion();
    }

    /** Its outline and its collision. It then hides nothing and casts no shade. */
    public Facts shape(GridBox... boxes) {
        outline = List.of(boxes);
        occlusion = List.of();
        lightDampening = base.fluid() == FluidIds.NONE ? 0 : 1;
        return collision(boxes).flag(BlockFlags.DARKENS, false);
    }

    public Facts collision(GridBox... boxes) {
        collision = List.of(boxes);
        return this;
    }

    public Facts flag(int flag, boolean isSet) {
        flags = isSet ? flags | flag : flags & ~flag;
        return this;
    }

    public Facts strength(float nextHardness, float nextBlastResistance) {
        hardness = nextHardness;
        blastResistance = nextBlastResistance;
        return this;
    }

    public Facts fireOdds(int ignite, int burn) {
        igniteOdds = ignite;
        burnOdds = burn;
        return this;
    }

    public BlockFacts build() {
        return new BlockFacts(
                base.name(),
                flags,
                base.fluid(),
                base.fluidLevel(),
                base.lightEmission(),
                lightDampening,
                igniteOdds,
                burnOdds,
                hardness,
                blastResistance,
                outline,
                collision,
                occlusion);
    }
}
