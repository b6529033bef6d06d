package dev.zarith.core.riding;

import static dev.zarith.scene.Sea.SURFACE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.scene.Scene;
import dev.zarith.scene.Scenes;
import dev.zarith.scene.Sea;
import dev.zarith.standin.Game;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real builds are walked in the world, and then aboard: under way, at 24 headings, heeled by up to 15°. */
class ExploringTest {
    private static final Pos ASHORE = new Pos(0, 150, 0);
    private static final int HEADINGS = 24;

    private static final int STARTS = 12;
    private static final Vec3 UP = new Vec3(0, 1, 0);

    @RegisterExtension
    final Scenes scenes = new Scenes();

    private final Random random = new Random(17);
    /** Where the last tick has left the ship. */
    private Pose deck;

    @ParameterizedTest
    @CsvSource({"ship3, 400", "smallhouse1, 600", "demo_ship, 600"})
    void aWalkerReachesAboardWhatItReachesInTheWorld(String name, int leastPlaces) throws IOException {
        Scene scene = scenes.playReal(Sea.START + "/tp 0 200 0\n/zarith load " + name);
        Game game = scene.game();
        Level level = game.level();
        Map<Pos, String> build = copyAshore(scene);
        scene.group(1).discard();

        List<Vec3> starts = starts(level, build);
        Exploration ashore = exploreAshore(game, build, starts);
        Set<Pos> places = ashore.reached.keySet();
        assertTrue(places.size() >= leastPlaces, places.size() + " places");

        ServerGroup ship = new GroupEntity(level).spawn(Pose.at(500, 200, 0), build, ServerGroup.AS_IN_THE_WORLD);
        List<Integer> counts = new ArrayList<>();
        for (int heading = 0; heading < HEADINGS; heading++) {
            LongFunction<Pose> voyage = voyage(heading, game.ticks());
            Exploration aboard = underWay(game, ship, build, voyage);
            aboard.follow(ashore, starts);
            counts.add((int) places.stream().filter(aboard.reached::containsKey).count());
        }
        String result = name + ": " + places.size() + " places in the world; aboard " + counts;
        System.out.println(result);
        assertTrue(Collections.min(counts) >= 0.98 * places.size(), result);
    }

    /** At the draught that the ship floats at. Its hold is where water poured around it in the world would not get. */
    @ParameterizedTest
    @CsvSource({"ship3, 20", "demo_ship, 200"})
    void aWalkerIsNeverWetInTheHold(String name, int leastPlaces) throws IOException {
        Scene scene = Sea.afloat(scenes, name).play("pin 1 0\nwait 1");
        Game game = scene.game();
        Level level = game.level();
        ServerGroup ship = scene.group(1);
        Map<Pos, String> build = copyAshore(scene);
        build.forEach(
                (cell, block) -> ship.setBlock(cell, new Block(level.states().number(block))));
        double keel = ship.pose().origin().y();
        Set<Pos> hold = hold(level, build, (int) Math.floor(SURFACE - keel));
        Predicate<Pos> isFree =
                cell -> level.blockAt(cell.plus(ASHORE)).facts().collision().isEmpty();
        List<Vec3> starts = hold.stream()
                .filter(cell -> isFree.test(cell)
                        && isFree.test(cell.beside(Side.UP))
                        && level.blockAt(cell.beside(Side.DOWN).plus(ASHORE))
                                .facts()
                                .collision()
                                .equals(List.of(GridBox.UNIT)))
                .sorted(Comparator.comparing(Pos::toString))
                .filter(_ -> random.nextInt(4) == 0)
                .map(cell -> cell.centre().minus(UP.times(0.5)))
                .toList();
        Exploration ashore = exploreAshore(game, build, starts);
        ashore.steps.values().retainAll(hold);

        for (int heading = 0; heading < HEADINGS; heading++) {
            LongFunction<Pose> aloft = voyage(heading, game.ticks());
            Vec3 middle = ship.pose().toLocal(ship.centreOfMass());
            LongFunction<Pose> voyage = tick -> {
                Pose pose = aloft.apply(tick);
                double rise = pose.rotation().apply(middle).y() - middle.y();
                return new Pose(pose.origin().plus(UP.times(keel - 200 - rise)), pose.rotation());
            };
            Exploration aboard = underWay(game, ship, build, voyage);
            Set<Pos> underSea = new HashSet<>();
            Set<Pos> wet = new HashSet<>();
            aboard.onTick = walker -> {
                if (hold.contains(walker.place()) && walker.feet().y() < SURFACE) {
                    underSea.add(walker.place());
                    if (walker.findFluids().isInFluid()) {
                        wet.add(walker.place());
                    }
                }
            };
            aboard.follow(ashore, starts);
            assertEquals(Set.of(), wet, "at heading " + heading);
            assertTrue(underSea.size() >= leastPlaces, underSea.size() + " places under the sea at heading " + heading);
        }
    }

    @Test
    void theLeavesOfAnAssembledBuildBearAPlayer() {
        Scene scene = scenes.play("""
                world flat
                join Ann op
                /fill 3 64 3 5 64 5 oak_planks
                /fill 3 65 3 5 65 5 oak_leaves
                /zarith assemble 3 64 3 5 65 5
                pin 1 40
                stand 1 1.5 3 1.5
                wait 30
                """);
        assertEquals(2, scene.report().player("Ann").point("spot").y(), 0.01);
    }

    /** Builds group 1 again in the world, {@link #opened}, and leaves the level to the walkers. */
    private static Map<Pos, String> copyAshore(Scene scene) {
        Level level = scene.game().level();
        Map<Pos, String> build = opened(level, scene.group(1));
        scene.game().setup.loadsEverywhere = true;
        scene.play("leave");
        build.forEach((cell, block) -> level.put(cell.plus(ASHORE), block));
        return build;
    }

    private static Exploration exploreAshore(Game game, Map<Pos, String> build, List<Vec3> starts) {
        Exploration ashore =
                new Exploration(game.level(), build, () -> new Pose(ASHORE.corner(), Rotation.NONE), game::tickServer);
        ashore.tryAll(starts);
        return ashore;
    }

    private Exploration underWay(Game game, ServerGroup ship, Map<Pos, String> build, LongFunction<Pose> voyage) {
        ship.teleport(voyage.apply(game.ticks()));
        game.tickServer();
        deck = ship.pose();
        return new Exploration(game.level(), build, () -> deck, () -> {
            ship.setPose(voyage.apply(game.ticks()));
            game.tickServer();
            deck = ship.pose();
        });
    }

    /** At 10 m/s, yawing and rolling. Every fourth heading is level, and every fourth heeled by up to 15°. */
    private LongFunction<Pose> voyage(int heading, long start) {
        Vec3 axis = Rotation.about(UP, random.nextDouble(2 * Math.PI)).apply(new Vec3(1, 0, 0));
        double heel = Math.toRadians(heading % 4 * 5);
        double course = heading * 2 * Math.PI / HEADINGS;
        return tick -> {
            double time = (double) (tick - start);
            Rotation roll = Rotation.about(axis, heel * (0.9 + 0.1 * Math.cos(time / 9)));
            Rotation yaw = Rotation.about(UP, course + 0.03 * Math.sin(time / 20));
            return new Pose(new Vec3(500 + 0.4 * time, 200 + 0.2 * Math.sin(time / 7), 0.3 * time), yaw.after(roll));
        };
    }

    /** The cells up to the layer {@code top} that the sea is neither in nor beside. */
    private static Set<Pos> hold(Level level, Map<Pos, String> build, int top) {
        Pos min = build.keySet().stream().reduce(Pos::min).orElseThrow().plus(new Pos(-1, -1, -1));
        Pos max = build.keySet().stream().reduce(Pos::max).orElseThrow();
        Set<Pos> dry = new HashSet<>(Boxes.cells(min, new Pos(max.x() + 1, top, max.z() + 1)));
        Deque<Pos> sea = new ArrayDeque<>(List.of(min));
        while (!sea.isEmpty()) {
            Pos cell = sea.pop();
            for (Side side : Side.values()) {
                Pos next = cell.beside(side);
                if (dry.remove(next)
                        && level.blockAt(next.plus(ASHORE)).facts().collision().isEmpty()) {
                    sea.push(next);
                }
            }
        }
        return dry;
    }

    /** With its doors, gates and the hatches over ladders open, and planks for other mods' blocks. */
    private static Map<Pos, String> opened(Level level, ServerGroup group) {
        Map<Pos, String> build = new HashMap<>();
        for (Pos cell : group.positions()) {
            build.put(cell, level.states().get(group.block(cell).state()).toString());
        }
        level.groups().server().blocks(group.id()).stream()
                .filter(found -> found.unknownState() != null)
                .forEach(found -> build.put(found.position(), "oak_planks"));
        Map<Pos, String> closed = Map.copyOf(build);
        build.replaceAll((cell, block) -> {
            BlockState state = level.states().get(block);
            boolean isHatch = closed.getOrDefault(cell.beside(Side.DOWN), "").startsWith("ladder");
            boolean opens = state.opensByHand() && (isHatch || !state.path().endsWith("_trapdoor"));
            return opens ? state.with("open", true).toString() : block;
        });
        return build;
    }

    /** Some of the whole blocks that have only sky above them. */
    private List<Vec3> starts(Level level, Map<Pos, String> build) {
        Map<Pos, Pos> tops = new HashMap<>();
        build.keySet().forEach(cell -> tops.merge(new Pos(cell.x(), 0, cell.z()), cell, Pos::max));
        List<Pos> whole = new ArrayList<>(tops.values().stream()
                .filter(cell ->
                        level.states().get(build.get(cell)).facts().collision().equals(List.of(GridBox.UNIT)))
                .sorted(Comparator.comparing(Pos::toString))
                .toList());
        Collections.shuffle(whole, random);
        return whole.stream()
                .limit(STARTS)
                .map(cell -> cell.centre().plus(UP.times(0.5)))
                .toList();
    }
}
