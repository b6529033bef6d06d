package dev.zarith.standin.client;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.math.Pos;
import dev.zarith.standin.block.BlockStates;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What a client tells Zarith about blocks. As in the game, a number that no state has stands for air. */
public final class Models implements BlockSource {
    /** How many models Zarith has asked for. */
    public int questions;

    /** It may throw, as a mod's model can. */
    public Runnable whenAsked = () -> {};

    /** Takes the place of the one biome's colours, by world position. */
    public @Nullable ToIntFunction<Pos> biomes;

    private final BlockStates states;

    Models(BlockStates states) {
        this.states = states;
    }

    @Override
    public BlockFacts facts(int state) {
        return states.facts(states.orAir(state));
    }

    @Override
    public BlockModel model(int state) {
        questions++;
        whenAsked.run();
        return states.model(states.orAir(state));
    }

    @Override
    public int skippedFaces(int state, int neighbour) {
        return states.skippedFaces(states.orAir(state), states.orAir(neighbour));
    }

    @Override
    public int tint(int state, int index, int x, int y, int z) {
        return biomes == null ? states.tint(states.orAir(state), index, x, y, z) : biomes.applyAsInt(new Pos(x, y, z));
    }
}
