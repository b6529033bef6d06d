package dev.zarith.standin.server;

import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.world.SavedEntity;
import java.util.Map;

/** Items on the ground. They fall, slide and float, but never merge, burn or vanish with age. */
public final class DroppedItem extends Entity {
    /** The field that holds its {@link Stack}. */
    public static final String STACK = "stack";

    public Stack stack = Stack.EMPTY;

    public DroppedItem(Level level) {
        super(Kind.ITEM, level, level.server.setup.nextId(), level.server.setup.nextUuid());
    }

    @Override
    protected void tick() {
        feelFluids();
        velocity = immersion().water() > 0.1
                ? new Vec3(velocity.x() * 0.99, velocity.y() + (velocity.y() < 0.06 ? 5e-4 : 0), velocity.z() * 0.99)
                : velocity.minus(new Vec3(0, 0.04, 0));
        // One that lies still is moved only on every fourth tick.
        if (!onGround || velocity.x() * velocity.x() + velocity.z() * velocity.z() > 1e-5 || (age + id()) % 4 == 0) {
            move(velocity, false);
            double keeps = 0.98 * (onGround ? floor().slipperiness() : 1);
            velocity = new Vec3(velocity.x() * keeps, velocity.y() * 0.98, velocity.z() * keeps);
            feelBubbles();
        }
    }

    @Override
    protected void saveFields(Map<String, Object> fields) {
        fields.put(STACK, stack);
    }

    @Override
    protected void loadFields(SavedEntity saved) {
        stack = saved.field(STACK, Stack.class);
    }
}
