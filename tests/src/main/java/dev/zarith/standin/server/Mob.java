package dev.zarith.standin.server;

import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.entity.Lead;
import dev.zarith.standin.entity.Living;
import org.jspecify.annotations.Nullable;

/** A zombie with no mind: it goes where its {@link #input} and {@link #jumps} say. */
public final class Mob extends Living {
    private static final int HURT_TICKS = 10;

    /** As with the game's {@code NoAI}: it does not even fall. */
    public boolean isStill;

    public @Nullable Entity holder;

    private int thrownUntil;

    public Mob(Level level) {
        super(Kind.ZOMBIE, level, level.server.setup.nextId(), level.server.setup.nextUuid());
    }

    @Override
    protected void tick() {
        feelFluids();
        if (holder != null) {
            Lead.pull(this, holder);
        }
        if (!isStill) {
            walk();
        }
    }

    @Override
    public Will will() {
        return age < thrownUntil || holder != null ? Will.NONE : input.length() > 0 ? Will.WALKS : Will.RESTS;
    }

    /** A blow from the opposite of {@code way}, which is level and one block long. */
    public void knockBack(Vec3 way) {
        velocity = velocity.times(0.5).plus(way.times(0.4)).plus(new Vec3(0, onGround ? 0.4 : 0, 0));
        thrownUntil = age + HURT_TICKS;
    }

    /** The game takes a mob's speed both as its input and as the factor on that. */
    @Override
    protected double walkingSpeed() {
        return 0.23 * 0.23;
    }
}
