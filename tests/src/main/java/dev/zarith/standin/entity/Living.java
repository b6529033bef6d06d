package dev.zarith.standin.entity;

import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.world.Landscape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Walks, jumps, climbs and swims. */
public abstract class Living extends Entity {
    private static final double GRAVITY = 0.08;
    private static final double JUMP_SPEED = 0.42;
    private static final int JUMP_PAUSE_TICKS = 10;
    private static final double CLIMB_SPEED = 0.2;
    private static final double LADDER_LIMIT = 0.15;

    /** A fluid up to this deep is jumped from as the ground is. */
    private static final double SHALLOW = 0.4;

    /** Slower motion is dropped. */
    private static final double LEAST_SPEED = 0.003;

    /** The share of a move that is left inside these blocks. */
    private static final Map<String, Vec3> SNAGS = Map.of(
            "cobweb",
            new Vec3(0.25, 0.05, 0.25),
            "sweet_berry_bush",
            new Vec3(0.8, 0.75, 0.8),
            "powder_snow",
            new Vec3(0.9, 1.5, 0.9));

    /** Where it wants to go: x to its left and z ahead, with a length up to 1. */
    public Vec3 input = Vec3.ZERO;

    public final List<Injury> injuries = new ArrayList<>();

    public boolean jumps;
    public boolean isSprinting;

    /** How far its legs have been animated to walk. */
    public double strides;

    private int jumpPause;

    protected Living(Kind kind, World world, int id, UUID uuid) {
        super(kind, world, id, uuid);
    }

    /** What it gains in a tick on plain ground, when not sprinting. */
    protected abstract double walkingSpeed();

    public final boolean isOnClimbable() {
        Pos cell = Pos.containing(feet());
        BlockState here = inside();
        if (here.path().endsWith("_trapdoor") && here.is("open", "true")) {
            BlockState below = world.blockAt(cell.beside(Side.DOWN));
            if (below.path().equals("ladder") && below.is("facing", here.name().get("facing"))) {
                return true;
            }
        }
        return (!isSpectator() && here.facts().has(BlockFlags.CLIMBABLE)) || climbsOnGroup();
    }

    public final void jumpFromGround() {
        velocity = withRise(Math.max(velocity.y(), JUMP_SPEED * floor().jumpFactor()));
        if (isSprinting) {
            velocity = velocity.plus(toWorld(new Vec3(0, 0, 0.2)));
        }
    }

    /** One tick of motion. */
    protected final void walk() {
        jumpPause = Math.max(0, jumpPause - 1);
        boolean crawls = Math.hypot(velocity.x(), velocity.z()) < LEAST_SPEED;
        velocity = kind.equals(Kind.PLAYER)
                ? new Vec3(crawls ? 0 : velocity.x(), settled(velocity.y()), crawls ? 0 : velocity.z())
                : new Vec3(settled(velocity.x()), settled(velocity.y()), settled(velocity.z()));
        jump();
        steerInWater();
        if (immersion().isInFluid()) {
            swim();
        } else {
            run();
        }
        feelBlocks();
        strides += Math.hypot(feet().x() - drawnFrom.x(), feet().z() - drawnFrom.z());
    }

    protected void steerInWater() {}

    /** Slime slows those who walk on it and magma burns them. Then each block that they are in has its turn. */
    private void feelBlocks() {
        double rise = Math.abs(velocity.y());
        String below = onGround && !isSneaking() ? actingGround().path() : "";
        if (below.equals("slime_block") && rise < 0.1) {
            double keeps = 0.4 + rise * 0.2;
            velocity = new Vec3(velocity.x() * keeps, velocity.y(), velocity.z() * keeps);
        } else if (below.equals("magma_block")) {
            hurtBy.add(below);
        }
        for (Pos cell : Boxes.cells(Boxes.grown(box(), -1e-5))) {
            BlockState state = world.blockAt(cell);
            if (!state.path().equals("honey_block") || feet().y() < cell.y() + 0.9375 - 1e-7) {
                feelInside(state, lastMove());
            }
        }
        touchedOnGroup().forEach(state -> feelInside(state, rider().withoutDeck(lastMove())));
        feelBubbles();
    }

    /** How the game takes it to have moved. */
    protected Vec3 lastMove() {
        return feet().minus(drawnFrom);
    }

    private void feelInside(BlockState state, Vec3 moved) {
        boolean stirs = Math.max(Math.abs(moved.x()), Math.abs(moved.z())) >= LEAST_SPEED;
        if (state.path().equals("sweet_berry_bush") && !state.is("age", "0") && stirs) {
            hurtBy.add(state.path());
        }
        Vec3 share = SNAGS.get(state.path());
        double before = velocity.y() / 0.98 + GRAVITY;
        if (share != null && (!state.path().equals("powder_snow") || inside().equals(state))) {
            snag = share;
            fall = 0;
        } else if (state.path().equals("cactus")) {
            hurtBy.add(state.path());
        } else if (state.path().equals("honey_block") && !onGround && before < -GRAVITY) {
            double keeps = before < -0.13 ? -0.05 / before : 1;
            velocity = new Vec3(velocity.x() * keeps, (-0.05 - GRAVITY) * 0.98, velocity.z() * keeps);
            fall = 0;
        }
    }

    protected final Vec3 withRise(double rise) {
        return new Vec3(velocity.x(), rise, velocity.z());
    }

    /** Turns a direction of its own by its yaw. */
    protected final Vec3 toWorld(Vec3 own) {
        return Rotation.about(new Vec3(0, -1, 0), Math.toRadians(yaw)).apply(own);
    }

    private void jump() {
        double depth = immersion().lava() > 0 ? immersion().lava() : immersion().water();
        if (!jumps) {
            jumpPause = 0;
        } else if (depth > 0 && (!onGround || depth > SHALLOW)) {
            velocity = withRise(velocity.y() + 0.04);
        } else if (onGround && jumpPause == 0) {
            jumpFromGround();
            jumpPause = JUMP_PAUSE_TICKS;
        }
    }

    private void run() {
        double slip = onGround ? floor().slipperiness() : 1;
        double push = onGround ? walkingSpeed() * 0.216 / (slip * slip * slip) : 0.02;
        boolean hasChunk = !world.isClient() || world.hasChunkAt(feet());
        velocity = velocity.plus(toWorld(input.times(push * (isSprinting ? 1.3 : 1))));
        if (isOnClimbable()) {
            fall = 0;
            boolean holdsOn = holdsEdges() && !inside().path().equals("scaffolding");
            velocity = new Vec3(
                    Math.clamp(velocity.x(), -LADDER_LIMIT, LADDER_LIMIT),
                    Math.max(velocity.y(), holdsOn ? 0 : -LADDER_LIMIT),
                    Math.clamp(velocity.z(), -LADDER_LIMIT, LADDER_LIMIT));
        }
        move(velocity, false);
        double rise = (isBlocked || jumps)
                        && (isOnClimbable() || (treadsSnow && inside().path().equals("powder_snow")))
                ? CLIMB_SPEED
                : velocity.y();
        // A client lets one sink slowly where it has no chunk.
        rise = hasChunk ? rise - GRAVITY : feet().y() > Landscape.MIN_Y ? -0.1 : 0;
        velocity = new Vec3(velocity.x() * slip * 0.91, rise * 0.98, velocity.z() * slip * 0.91);
    }

    private void swim() {
        double startY = feet().y();
        velocity = velocity.plus(toWorld(input.times(0.02)));
        move(velocity, false);
        double sinking = isSprinting ? 0 : GRAVITY / 16;
        if (immersion().isInWater()) {
            double keeps = isSprinting ? 0.9 : 0.8;
            double rise = isBlocked && isOnClimbable() ? CLIMB_SPEED : velocity.y();
            velocity = new Vec3(velocity.x() * keeps, rise * 0.8 - sinking, velocity.z() * keeps);
        } else {
            double rise = immersion().lava() <= SHALLOW ? velocity.y() * 0.8 - sinking : velocity.y() / 2;
            velocity = new Vec3(velocity.x() / 2, rise - GRAVITY / 4, velocity.z() / 2);
        }
        if (isBlocked && isDryAndFree(Boxes.moved(box(), withRise(velocity.y() + 0.6 - feet().y() + startY)))) {
            velocity = withRise(0.3);
        }
    }

    private boolean isDryAndFree(WorldBox box) {
        return !isUnderPool(box.min().y() - feet().y())
                && Collisions.isFree(world, box)
                && (isSheltered()
                        || Boxes.cells(box).stream()
                                .allMatch(cell -> world.blockAt(cell).facts().fluid() == FluidIds.NONE));
    }

    private boolean isUnderPool(double rise) {
        return world.riders() != null && rider().isInPoolAt(rise);
    }

    private static double settled(double speed) {
        return Math.abs(speed) < LEAST_SPEED ? 0 : speed;
    }
}
