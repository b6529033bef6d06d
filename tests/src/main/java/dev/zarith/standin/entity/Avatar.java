package dev.zarith.standin.entity;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Riders;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Items;
import java.util.Set;
import java.util.UUID;

/** A player's body, on the server or on their own client. */
public abstract class Avatar extends Living {
    private static final double EDGE_STEP = 0.05;

    public final Gear gear;
    public Set<Key> keys = Set.of();

    /** Set it with {@link #setSleeping}. */
    public boolean isSleeping;

    private Stance stance = Stance.STANDING;
    private boolean isSwimming;

    protected Avatar(World world, int id, UUID uuid, Gear gear) {
        super(Kind.PLAYER, world, id, uuid);
        this.gear = gear;
    }

    public final Stance stance() {
        return stance;
    }

    public final void setSleeping(boolean sleeps) {
        isSleeping = sleeps;
        stance = sleeps ? Stance.SLEEPING : Stance.STANDING;
    }

    @Override
    protected final Vec3 seatHeight() {
        return stance == Stance.SLEEPING ? Vec3.ZERO : super.seatHeight();
    }

    /** The share of a block that the player breaks in a tick. */
    public final float breakProgress(BlockState state) {
        if (gear.breakProgress != null && state.facts().hardness() >= 0) {
            return gear.breakProgress;
        }
        return Items.breakProgress(gear.mainHand, state) / (immersion().isEyeInWater() ? 5 : 1) / (onGround ? 1 : 5);
    }

    /** A whole tick of the body, on either side. */
    protected final void live() {
        onGround &= !isSpectator() && mount() == null;
        feelFluids();
        boolean dives = immersion().isEyeInWater()
                && (world.blockAt(Pos.containing(feet())).facts().fluid() == FluidIds.WATER
                        || inside().facts().fluid() == FluidIds.WATER);
        isSwimming = isSprinting && mount() == null && (isSwimming ? immersion().isInWater() : dives);
        readKeys();
        if (!isSpectator()) {
            walk();
        }
        chooseStance();
    }

    protected void readKeys() {}

    protected final boolean isSwimming() {
        return isSwimming;
    }

    protected final boolean fits(Stance tried) {
        Riders riders = world.riders();
        return Collisions.isFree(met(), Boxes.grown(Boxes.standingAt(feet(), width(), tried.height), -Collisions.TOUCH))
                && (riders == null || riders.isIdle() || riders.fits(rider(), tried.height));
    }

    @Override
    protected final void steerInWater() {
        double upward = look().y();
        if (isSwimming && (upward <= 0 || jumps || isWet(feet().plus(new Vec3(0, 0.9, 0))))) {
            velocity = withRise(velocity.y() + (upward - velocity.y()) * (upward < -0.2 ? 0.085 : 0.06));
        }
    }

    @Override
    protected final Vec3 backOffFromEdges(Vec3 wish) {
        if (!holdsEdges()
                || wish.y() > 0
                || !(onGround || (fall < stepHeight() && !wouldFall(0, 0, stepHeight() - fall)))) {
            return wish;
        }
        double x = wish.x();
        double z = wish.z();
        while (x != 0 && wouldFall(x, 0, stepHeight())) {
            x = shortened(x);
        }
        while (z != 0 && wouldFall(0, z, stepHeight())) {
            z = shortened(z);
        }
        while (x != 0 && z != 0 && wouldFall(x, z, stepHeight())) {
            x = shortened(x);
            z = shortened(z);
        }
        return new Vec3(x, wish.y(), z);
    }

    @Override
    protected final double walkingSpeed() {
        return gear.isSoulSpeeding ? 0.1405 : 0.1;
    }

    @Override
    protected final boolean keepsPace() {
        return gear.isSoulSpeeding;
    }

    @Override
    public final boolean isSpectator() {
        return gear.mode == Gear.Mode.SPECTATOR;
    }

    @Override
    public final boolean isSneaking() {
        return keys.contains(Key.SNEAK);
    }

    @Override
    public final boolean holdsEdges() {
        return isSneaking();
    }

    @Override
    public final double height() {
        return stance.height;
    }

    @Override
    public final Vec3 eye() {
        return feet().plus(new Vec3(0, stance.eyeHeight, 0));
    }

    private void chooseStance() {
        Stance wanted = isSwimming ? Stance.SWIMMING : isSneaking() ? Stance.CROUCHING : Stance.STANDING;
        if (!isSleeping && fits(Stance.SWIMMING)) {
            boolean isFree = isSpectator() || mount() != null || fits(wanted);
            stance = isFree ? wanted : fits(Stance.CROUCHING) ? Stance.CROUCHING : Stance.SWIMMING;
        }
    }

    private boolean isWet(Vec3 point) {
        return world.blockAt(Pos.containing(point)).facts().fluid() != FluidIds.NONE;
    }

    private boolean wouldFall(double x, double z, double depth) {
        double drop = depth + Collisions.TOUCH;
        return Collisions.isFree(
                met(), Boxes.standingAt(feet().plus(new Vec3(x, -drop, z)), width() - 2 * Collisions.TOUCH, drop));
    }

    private static double shortened(double way) {
        return Math.abs(way) <= EDGE_STEP ? 0 : way - Math.copySign(EDGE_STEP, way);
    }
}
