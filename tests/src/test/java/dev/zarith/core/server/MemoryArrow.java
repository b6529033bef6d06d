package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.bridge.generated.ArrowsCalls.Strike;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.arrows.StuckArrow;
import dev.zarith.core.server.port.ArrowPort;
import org.jspecify.annotations.Nullable;

/** An arrow without weight or drag, which calls the core at the moments that the game's does. */
final class MemoryArrow implements ArrowPort {
    Vec3 position;
    Vec3 motion;
    float yaw;
    boolean isInGround;
    boolean isRemoved;
    int moves;

    @Nullable
    StuckArrow stuck;

    private final MemoryLevel level;
    private final int id;
    private int age;

    MemoryArrow(MemoryLevel level, int id, Vec3 position, Vec3 motion) {
        this.level = level;
        this.id = id;
        this.position = position;
        this.motion = motion;
    }

    /** As its chunk gives it back. */
    static MemoryArrow load(MemoryLevel level, int id, Vec3 position, byte[] save) {
        MemoryArrow arrow = new MemoryArrow(level, id, position, Vec3.ZERO);
        arrow.isInGround = true;
        arrow.stuck = StuckArrow.load(arrow, save);
        return arrow;
    }

    byte[] unload() {
        isRemoved = true;
        return stuck.save();
    }

    void tick() {
        age++;
        if (stuck != null) {
            stuck.tick(level.groups.arrows());
        }
        if (isInGround) {
            isInGround = stuck != null && stuck.holds();
            return;
        }
        Strike strike = level.groups.arrows().strike(position, position.plus(motion), age);
        position = strike == null ? position.plus(motion) : strike.point();
        if (strike != null) {
            isInGround = true;
            motion = Vec3.ZERO;
            stuck = level.groups.arrows().stick(this, strike);
        }
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public Vec3 position() {
        return position;
    }

    @Override
    public boolean isLodged() {
        return isInGround && !isRemoved;
    }

    @Override
    public void moveTo(ArrowPose pose) {
        assertTrue(isLodged() && level.isLoaded(Pos.containing(pose.point())));
        position = pose.point();
        yaw = pose.yaw();
        moves++;
    }

    @Override
    public void launch(Vec3 speed) {
        isInGround = false;
        motion = speed;
    }
}
