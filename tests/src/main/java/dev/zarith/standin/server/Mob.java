package dev.zarith.standin.server;

import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.entity.Living;

/** A zombie with no mind: it goes where its {@link #input} and {@link #jumps} say. */
public final class Mob extends Living {
    /** As with the game's {@code NoAI}: it does not even fall. */
    public boolean isStill;

    public Mob(Level level) {
        super(Kind.ZOMBIE, level, level.server.setup.nextId(), level.server.setup.nextUuid());
    }

    @Override
    protected void tick() {
        feelFluids();
        if (!isStill) {
            walk();
        }
    }

    /** The game takes a mob's speed both as its input and as the factor on that. */
    @Override
    protected double walkingSpeed() {
        return 0.23 * 0.23;
    }
}
