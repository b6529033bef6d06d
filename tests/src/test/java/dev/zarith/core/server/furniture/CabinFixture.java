package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bridge.Cubes;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.Landscape;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A deck at an odd heading above flat ground, and Ann, who is 100 ms away each way. Every group sails alike. */
abstract class CabinFixture {
    static final Pose BERTH = new Pose(new Vec3(40.3, 80, -7.6), LevelFixture.heading(37));
    static final String PLANKS = "oak_planks";

    Game game;
    Player ann;

    /** How far a tick takes a group, and turns it in radians. */
    Vec3 step = Vec3.ZERO;

    double turn;

    @BeforeEach
    void open(@TempDir Path folder) {
        Setup setup = new Setup(folder, Landscape.flat(), BlockSet.builtIn());
        setup.entityTypes.put(Kind.GROUP.id(), Ship::new);
        setup.states.models = state ->
                new Cubes().model(state.isFitting() || state.path().endsWith("_bed") ? Cubes.CHEST : Cubes.STONE);
        setup.hasPlots = hasPlots();
        game = new Game(setup);
        ann = game.player("Ann");
        ann.line.latency = 2;
        ann.join();
        game.tick(3);
    }

    @AfterEach
    void close() {
        game.close();
    }

    boolean hasPlots() {
        return false;
    }

    Level level() {
        return game.level();
    }

    /** With a deck of 9 by 9 in the layer below the grid's origin. */
    ServerGroup launch(Map<Pos, String> furniture) {
        Map<Pos, String> blocks = new HashMap<>(LevelFixture.solid(new Pos(-4, -1, -4), new Pos(4, -1, 4), PLANKS));
        blocks.putAll(furniture);
        return new Ship(level()).spawn(BERTH, blocks);
    }

    /** The largest group. */
    ServerGroup ship() {
        return level().groups().all().stream()
                .max(Comparator.comparingInt(ServerGroup::blockCount))
                .orElseThrow();
    }

    /** Makes it the locked ship of a player who is not here. */
    void lock() {
        ship().body().setOwner(new UUID(1, 2));
        ship().membership().title().makeShip();
    }

    void board(Player player, Vec3 spot) {
        player.teleport(ship().pose().toWorld(spot.plus(new Vec3(0, 0.5, 0))));
        game.tick(25);
    }

    Player joinAt(String name, Vec3 spot) {
        Player player = game.join(name);
        board(player, spot);
        return player;
    }

    void click(Player player, Pos block) {
        player.lookAt(
                player.client().drawnPose(ship().id()).toWorld(block.corner().plus(new Vec3(0.5, 0.45, 0.5))));
        player.client().startFrame(1);
        player.use();
        game.tick(8);
    }

    /** Where their own client has them in a group's grid. */
    static Vec3 spot(Player player, ServerGroup group) {
        return player.client().drawnPose(group.id()).toLocal(player.body().feet());
    }

    static void assertNear(Vec3 expected, Vec3 actual, double tolerance) {
        assertEquals(0, expected.minus(actual).length(), tolerance, () -> actual + " is not " + expected);
    }

    private final class Ship extends GroupEntity {
        Ship(Level level) {
            super(level);
        }

        @Override
        protected void tick() {
            if (step.length() > 0 && group().isActive()) {
                Pose pose = group().pose();
                Rotation turned = Rotation.about(new Vec3(0, 1, 0), turn).after(pose.rotation());
                group().setPose(new Pose(pose.origin().plus(step), turned));
            }
            super.tick();
        }
    }
}
