package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.command.OwnerCommands;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.Title;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Ann, who owns things, and Eve, who would like to. Neither is an operator. */
abstract class RightsFixture extends PhysicsFixture {
    static final Pos HELM = at(1, 1, 1);
    static final Pos HATCH = at(0, 1, 0);
    static final Pos CHEST = at(2, 1, 0);
    static final Pos BENCH = at(2, 1, 2);
    static final Pos PLANK = at(0, 0, 2);

    Puppet ann;
    Puppet eve;

    private final List<Puppet> guests = new ArrayList<>();

    @BeforeEach
    void meet() {
        ann = guest("Ann");
        eve = guest("Eve");
        level.fill(at(-40, 63, -40), at(40, 63, 40), "stone");
    }

    @AfterEach
    void part() {
        guests.forEach(Puppet::close);
    }

    Puppet guest(String name) {
        guests.add(new Puppet(game, name));
        return guests.getLast();
    }

    /** Three by three planks with a helm, a hatch, a chest and a bench. */
    ServerGroup ship(Puppet owner, Pose pose) {
        Map<Pos, String> blocks = new HashMap<>(solid(Pos.ZERO, at(2, 0, 2), "oak_planks"));
        blocks.putAll(Map.of(HELM, "lectern", HATCH, "oak_trapdoor", CHEST, "chest{gold}", BENCH, "oak_slab"));
        ServerGroup ship = simulate(pose, blocks);
        ship.body().setOwner(owner.entity.uuid());
        new ServerVehicle(ship).fitHelm(HELM, Side.SOUTH);
        settle();
        return ship;
    }

    ServerGroup annsShip() {
        return ship(ann, Pose.at(0, GROUND, 0));
    }

    /** Stands above it, and looks down. */
    OwnerCommands orders(Puppet who, ServerGroup ship) {
        return who.aimAt(ship).owner();
    }

    void approach(Puppet who, ServerGroup group) {
        who.aimAt(group);
        game.tick(6);
    }

    /** Stops the server and starts it again. Returns the only group. */
    ServerGroup comeBack(boolean crashes) {
        if (crashes) {
            game.crash();
        } else {
            game.restart();
        }
        level = game.level();
        meet();
        game.tick(20);
        return only();
    }

    /** Walks against the group's north side for a second, and returns how far it has gone. */
    double push(Puppet who, ServerGroup group) {
        Vec3 start = group.bounds().centre();
        for (int tick = 0; tick < 20; tick++) {
            WorldBox box = group.bounds();
            who.moveEye(
                    new Vec3(box.centre().x(), box.min().y() + 1.6, box.min().z() - 0.3));
            who.entity.connection.payload(
                    new ByteWriter().u8(3).varint(group.id()).f32(0).f32(1).toArray());
            game.tick(1);
        }
        return movedFrom(start, group);
    }

    static double movedFrom(Vec3 start, ServerGroup group) {
        return group.bounds().centre().minus(start).length();
    }

    static Title title(ServerGroup group) {
        return group.membership().title();
    }

    static void assertTold(Puppet who, String words) {
        assertTrue(who.said().contains(words), who.chat::toString);
    }
}
