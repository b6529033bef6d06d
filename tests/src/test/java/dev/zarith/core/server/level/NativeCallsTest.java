package dev.zarith.core.server.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How often the rules cross into the library. */
class NativeCallsTest extends PhysicsFixture {
    @Test
    void miningABlockTakesAtMostEight() {
        Map<Pos, String> blocks = new HashMap<>(solid(Pos.ZERO, at(4, 1, 4), "stone"));
        blocks.put(at(2, 2, 2), "stone");
        ServerGroup ship = level.spawn(Pose.at(0, GROUND, 0), blocks);
        player.moveEye(new Vec3(2.5, GROUND + 4, 2.5));
        game.tick(5);
        // The first hit in five minutes also makes a copy.
        player.mine(ship, at(0, 1, 0));
        game.tick(5);
        long idle = callsOf(() -> game.tick(1));
        player.client.breakBlock(
                ship.id(),
                ship.active().blocks(ship.id()).stream()
                        .filter(it -> it.position().y() == 2)
                        .findAny()
                        .orElseThrow()
                        .cell());

        long calls = callsOf(() -> {
            player.upload();
            game.tick(1);
        });
        assertEquals(49, ship.blockCount());
        assertTrue(calls - idle <= 8, calls - idle + " calls");
    }

    @Test
    void oneTntTakesAtMostForty() {
        ServerGroup ship = level.spawn(Pose.at(-6, 70, -6), solid(Pos.ZERO, at(12, 8, 12), "oak_planks"));
        game.tick(2);
        long calls = callsOf(blast(new Vec3(0.5, 79.1, 0.5))::detonate);
        assertTrue(ship.blockCount() < 13 * 9 * 13 - 10, ship.blockCount() + " are left");
        assertTrue(calls <= 40, calls + " calls");
    }

    @Test
    void aHundredBurningGroupsTakeNoMoreThanOne() {
        level.fire.spreads = true;
        assertEquals(busiestTickWhileBurning(1), busiestTickWhileBurning(100));
    }

    @Test
    void aLeverLeavesItsShipAsleep() {
        Map<Pos, String> blocks = new HashMap<>(solid(Pos.ZERO, at(3, 0, 3), "oak_planks"));
        blocks.put(at(1, 1, 1), "lever[powered=false]");
        ServerGroup ship = simulate(Pose.at(0, GROUND, 0), blocks);
        settle();
        for (int tick = 0; tick < 200; tick++) {
            if (tick % 8 == 0) {
                assertTrue(ship.setBlock(at(1, 1, 1), parse("lever[powered=" + (tick % 16 == 0) + "]")));
            }
            game.tick(1);
            assertTrue(ship.body().isAsleep(), "awake in tick " + tick);
        }
    }

    /** Each group has an everlasting fire with fuel beside it, and a victim in it. */
    private long busiestTickWhileBurning(int count) {
        List<ServerGroup> hearths = IntStream.range(0, count)
                .mapToObj(n -> level.spawn(
                        Pose.at(n % 10 * 3, 70, n / 10 * 3), Map.of(Pos.ZERO, "netherrack", at(1, 1, 0), "oak_planks")))
                .toList();
        hearths.forEach(group -> group.active().fire().ignite(group.id(), at(0, 1, 0), null));
        hearths.forEach(group -> level.add(painting(), group.pose().toWorld(new Vec3(0.5, 1, 0.5))));
        game.tick(20);
        List<ServerGroup> saved = new ArrayList<>();
        level.groups().add(new GroupFeature() {
            @Override
            public void saving(ServerGroup group) {
                saved.add(group);
            }
        });
        long busiest = 0;
        for (int tick = 0; tick < 6000 && hearths.stream().anyMatch(group -> group.blockCount() > 1); tick++) {
            // A snapshot takes four calls for each group that has been edited.
            busiest = Math.max(busiest, callsOf(() -> game.tick(1)) - 4L * saved.size());
            saved.clear();
        }
        assertEquals(count, hearths.stream().mapToInt(ServerGroup::blockCount).sum(), "all the fuel has burnt");
        hearths.forEach(ServerGroup::discard);
        return busiest;
    }

    /** Groups do not carry it, which would take a call for each. */
    private Entity painting() {
        Kind kind = new Kind("minecraft:painting", 0.5, 0.5, 10, 20, false, false);
        int id = 9000 + level.entities.all().size();
        return new Entity(kind, level, id, new UUID(0, id)) {
            @Override
            protected void tick() {}
        };
    }

    private long callsOf(Runnable work) {
        long before = level.groups().server().nativeCalls();
        work.run();
        return level.groups().server().nativeCalls() - before;
    }
}
