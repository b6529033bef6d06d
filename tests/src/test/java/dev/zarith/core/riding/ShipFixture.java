package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.client.LocalPlayer;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.server.ServerPlayer;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.Landscape;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A driven ship high over flat ground in the stand-in game, and a player who is 150 ms away each way. */
abstract class ShipFixture {
    static final Pose FAR = Pose.at(29_999_000, 300, -29_999_000);
    static final Vec3 UP = new Vec3(0, 1, 0);
    static final double GROUND = 64;
    static final String PLANKS = "oak_planks";
    static final String CARPET = "white_carpet";

    Game game;
    Player ann;
    GroupEntity ship;

    /** Ann's bodies, on her client and on the server. */
    LocalPlayer player;

    ServerPlayer playerOnServer;

    /** Where a tick takes the ship. */
    private UnaryOperator<Pose> course = UnaryOperator.identity();

    @BeforeEach
    void open(@TempDir Path folder) {
        Setup setup = new Setup(folder, Landscape.flat(), blocks());
        setup.loadsEverywhere = true;
        setup.entityTypes.put(Kind.GROUP.id(), Ship::new);
        game = new Game(setup);
        ann = game.player("Ann");
        ann.line.latency = 3;
    }

    BlockSet blocks() {
        return BlockSet.builtIn();
    }

    /** The game's own shapes. Without them the test is skipped. */
    static BlockSet realBlocks() {
        String assets = System.getProperty("zarith.assets");
        assumeTrue(assets != null, "ZARITH_ASSETS is not set");
        return BlockSet.of(List.of(Path.of(assets)));
    }

    /** A pose with a heading and a roll about the grid's z, in degrees. */
    static Pose heeled(Vec3 origin, double heading, double roll) {
        Rotation rolled = Rotation.about(new Vec3(0, 0, 1), Math.toRadians(roll));
        return new Pose(origin, Rotation.about(UP, Math.toRadians(heading)).after(rolled));
    }

    @AfterEach
    void close() {
        if (game != null) {
            game.close();
        }
    }

    /** A square about the grid's origin, in the layer below it. */
    static Map<Pos, String> deck(int radius, String block) {
        Map<Pos, String> blocks = new HashMap<>();
        Boxes.cells(new Pos(-radius, -1, -radius), new Pos(radius - 1, -1, radius - 1))
                .forEach(cell -> blocks.put(cell, block));
        return blocks;
    }

    void launch(Map<Pos, String> blocks, Pose pose) {
        ship = new Ship(game.level());
        ship.spawn(pose, blocks);
    }

    /** Each tick the ship moves by {@code step}, and turns by {@code turn} radians. */
    void sail(Vec3 step, double turn) {
        course = pose ->
                new Pose(pose.origin().plus(step), Rotation.about(UP, turn).after(pose.rotation()));
    }

    /** Logs in where she was last saved, and waits for her client to enter the level. */
    void join() {
        ann.join();
        awaitLevel();
    }

    void joinAt(Vec3 feet) {
        ann.join().teleport(feet);
        awaitLevel();
    }

    /** Joins, and stands on a point of the ship's grid. */
    void board(Vec3 spot) {
        joinAt(pose().toWorld(spot).plus(UP.times(1.5)));
        game.tick(30);
        player.longestFall = 0;
        playerOnServer.longestFall = 0;
        player.strides = 0;
    }

    /** Faces along a direction of the grid, and holds keys. */
    void head(Vec3 inGrid, Key... keys) {
        Vec3 way = drawn(1).rotation().apply(inGrid);
        ann.face(Math.toDegrees(Math.atan2(-way.x(), way.z())), 0);
        ann.keys(keys);
    }

    Mob addMob(Vec3 feet) {
        return game.level().add(new Mob(game.level()), feet);
    }

    Pose pose() {
        return ship.group().pose();
    }

    Pose drawn(double partialTick) {
        return ann.client().session().view(ship.id(), partialTick).pose().toPose();
    }

    /** Where on the drawn ship the player is. */
    Vec3 spot() {
        return drawn(1).toLocal(player.feet());
    }

    /** Since she joined, the server has refused none of her moves, and counted none as flying. */
    void assertTrusted() {
        assertEquals(0, playerOnServer.connection.rubberBands);
        assertEquals(0, playerOnServer.connection.movedWrongly);
        assertEquals(0, playerOnServer.connection.floatingMoves);
    }

    static void assertNear(Vec3 expected, Vec3 actual, double tolerance) {
        assertEquals(0, expected.minus(actual).length(), tolerance, () -> actual + " is not " + expected);
    }

    private void awaitLevel() {
        game.tick(ann.line.latency);
        player = ann.body();
        playerOnServer = ann.onServer();
    }

    /** Drives itself, as a mod's group does. */
    private final class Ship extends GroupEntity {
        Ship(Level level) {
            super(level);
        }

        @Override
        protected void tick() {
            group().setPose(course.apply(group().pose()));
            super.tick();
        }
    }
}
