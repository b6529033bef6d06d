package dev.zarith.standin.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.arrows.StuckArrow;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.ArrowPort;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Collisions;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.entity.Ray;
import dev.zarith.standin.world.SavedEntity;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An arrow. It sticks in the world and in groups, and passes through entities. */
public final class Arrow extends Shot implements ArrowPort {
    private static final String PIN = "zarith:pin";

    /** Without weight or drag it flies straight. */
    public boolean isWeightless;

    public boolean isInGround;

    /** How often Zarith has moved it. */
    public int moves;

    public @Nullable StuckArrow stuck;

    public Arrow(Level level) {
        super(Kind.ARROW, level);
    }

    @Override
    protected void tick() {
        if (stuck != null) {
            stuck.tick(level.groups().arrows());
        }
        if (isInGround) {
            isInGround = (stuck != null && stuck.holds())
                    || !Collisions.isFree(level, Boxes.grown(new WorldBox(feet(), feet()), 0.06));
            return;
        }
        fly();
        if (!isInGround && !isWeightless) {
            velocity = velocity.times(0.99).minus(new Vec3(0, 0.05, 0));
        }
    }

    @Override
    public Vec3 position() {
        return feet();
    }

    @Override
    public boolean isLodged() {
        return isInGround && !isRemoved();
    }

    @Override
    public void moveTo(ArrowPose pose) {
        if (!isLodged()) {
            throw new AssertionError("an arrow that is not lodged was moved");
        }
        level.chunks.requireLoaded(pose.point());
        place(pose.point());
        yaw = pose.yaw();
        pitch = pose.pitch();
        moves++;
    }

    @Override
    public void launch(Vec3 motion) {
        isInGround = false;
        velocity = motion;
    }

    @Override
    protected void saveFields(Map<String, Object> fields) {
        fields.put("inGround", isInGround);
        byte[] pin = stuck == null ? null : stuck.save();
        if (pin != null) {
            fields.put(PIN, pin);
        }
    }

    @Override
    protected void loadFields(SavedEntity saved) {
        isInGround = saved.field("inGround", Boolean.class);
        stuck = saved.fields().get(PIN) instanceof byte[] pin ? StuckArrow.load(this, pin) : null;
    }

    private void fly() {
        double speed = velocity.length();
        Ray.Struck wall = speed == 0
                ? null
                : new Ray(feet(), velocity.times(1 / speed), speed).cast(level, BlockFacts::collision);
        Vec3 end = feet().plus(wall == null ? velocity : velocity.times(wall.distance() / speed));
        LevelGroups groups = level.openGroups();
        var strike = groups == null ? null : groups.arrows().strike(feet(), end, age);
        if (strike == null && wall == null) {
            place(end);
            return;
        }
        if (strike != null) {
            level.groups().arrows().hit(this, strike);
        }
        Vec3 back = new Vec3(Math.signum(velocity.x()), Math.signum(velocity.y()), Math.signum(velocity.z()));
        place((strike == null ? end : strike.point()).minus(back.times(0.05)));
        isInGround = true;
        velocity = Vec3.ZERO;
        stuck = strike == null ? null : level.groups().arrows().stick(this, strike);
    }
}
