package dev.zarith.core.server.soak;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.soak.Tally.Deed;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Mob;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.UUID;

/** The mobs and the arrows of a {@link Soak}. */
final class Cargo {
    private static final int MAX_MOBS = 3;
    private static final int MAX_ARROWS = 6;

    /** In blocks a tick: far above what any fall or throw gives. */
    private static final double MAX_SPEED = 20;

    private Cargo() {}

    static void dropMob(ServerGroup group, Pos block) {
        Level level = GroupEntity.of(group).level();
        makeRoom(level, Mob.class, MAX_MOBS);
        level.add(new Mob(level), above(group, block, 0.5));
    }

    static void shoot(ServerGroup group, Pos block) {
        Level level = GroupEntity.of(group).level();
        makeRoom(level, Arrow.class, MAX_ARROWS);
        level.add(new Arrow(level), above(group, block, 2)).velocity = new Vec3(0, -2, 0);
    }

    static void watch(Level level, Tally tally) {
        for (Mob mob : level.entities.all(Mob.class)) {
            assertTrue(mob.velocity.length() < MAX_SPEED, () -> "a mob is flung at " + mob.velocity);
            if (mob.onGround
                    && mob.feet().y() > SoakServer.GROUND + 0.5
                    && level.at(Pos.containing(mob.feet().minus(new Vec3(0, 0.6, 0))))
                            .equals("air")
                    && !level.groups().intersecting(Boxes.grown(mob.box(), 0.1)).isEmpty()) {
                tally.add(Deed.MOB_CARRIED);
            }
        }
        level.groups().all().stream().filter(Cargo::floats).forEach(_ -> tally.add(Deed.AFLOAT));
    }

    /** Once all has been still for a while, an arrow that holds is at its block. */
    static void check(Level level, Tally tally) {
        for (Arrow arrow : level.entities.all(Arrow.class)) {
            byte[] pin = arrow.stuck == null || !arrow.isInGround ? null : arrow.stuck.save();
            if (pin == null) {
                continue;
            }
            // The pin's layout is in the docs.
            ByteBuffer in = ByteBuffer.wrap(pin).order(ByteOrder.LITTLE_ENDIAN);
            UUID uuid = new UUID(in.getLong(1), in.getLong(9));
            Pos block = new Pos(in.getInt(41), in.getInt(45), in.getInt(49));
            for (GroupEntity entity : level.groupEntities()) {
                if (entity.uuid().equals(uuid) && arrow.moves > 0) {
                    double distance = entity.group()
                            .pose()
                            .toWorld(block.centre())
                            .minus(arrow.feet())
                            .length();
                    assertTrue(distance < 1.5, () -> "an arrow is " + distance + " from its block");
                    tally.add(Deed.ARROW_COMPARED);
                }
            }
        }
    }

    private static boolean floats(ServerGroup group) {
        Vec3 low = group.bounds().min();
        return low.y() > SoakServer.POOL.minY() + 0.5
                && low.y() < SoakServer.GROUND - 0.2
                && group.body().isAsleep();
    }

    private static Vec3 above(ServerGroup group, Pos block, double height) {
        Vec3 middle = group.pose().toWorld(block.centre());
        return new Vec3(middle.x(), group.bounds().max().y() + height, middle.z());
    }

    private static void makeRoom(Level level, Class<? extends Entity> kind, int limit) {
        List<? extends Entity> all = level.entities.all(kind);
        if (all.size() >= limit) {
            level.entities.remove(all.getFirst(), true);
        }
    }
}
