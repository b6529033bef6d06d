package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.plots.Menu;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;

/** A game with a hidden level, in which drops are real, and a deck of planks at an odd heading. */
abstract class LivingFixture extends LevelFixture {
    static final Pose ASKEW = new Pose(new Vec3(3.3, 100.2, -7.6), heading(37));

    /** The warnings and errors that Zarith has logged. A test that expects some takes them out. */
    final List<String> logged = new ArrayList<>();

    private final Logger log = Logger.getLogger("Zarith");

    ServerGroup ship;

    @Override
    protected void start(Consumer<Setup> change) {
        log.setFilter(line -> {
            if (line.getLevel().intValue() >= java.util.logging.Level.WARNING.intValue()) {
                logged.add(line.getMessage() + ": " + line.getThrown());
            }
            return false;
        });
        super.start(change.andThen(setup -> {
            setup.hasPlots = true;
            setup.spawnsDrops = true;
        }));
    }

    @AfterEach
    void nothingIsLogged() {
        log.setFilter(null);
        assertEquals(List.of(), logged);
    }

    /** Each line is a position and a block, which stands on or in a deck from -4 to 4 at height -1. */
    void launch(String blocks) {
        ship = level.spawn(ASKEW, build(blocks));
        standAt(player, 0.5, 0, -2.5);
    }

    Map<Pos, String> build(String blocks) {
        Map<Pos, String> all = new HashMap<>(solid(at(-4, -1, -4), at(4, -1, 4), "oak_planks"));
        blocks.lines()
                .map(line -> line.strip().split(" ", 4))
                .forEach(words -> all.put(
                        at(Integer.parseInt(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2])),
                        words[3]));
        return all;
    }

    /** Gives a container these stacks, such as {@code 3 coal}, from its first slot on. */
    void stock(Pos position, String... stacks) {
        int state = ship.block(position).state();
        byte[] data = Containers.empty(level.states().get(state));
        for (String stack : stacks) {
            data = Containers.add(data, new Stack(stack.split(" ", 2)[1], Integer.parseInt(stack.split(" ", 2)[0])));
        }
        assertTrue(ship.setBlock(position, new Block(state, data)));
    }

    /** At a point of the grid, facing its +z. */
    void standAt(Puppet who, double x, double y, double z) {
        who.entity.place(ship.pose().toWorld(new Vec3(x, y, z)));
        who.look(ship.pose().rotation().apply(new Vec3(0, -0.3, 1)));
    }

    /** With an empty hand. It waits only if the ship has no plot yet. */
    void click(Puppet who, Pos position) {
        use(who, "air", position, Side.UP);
    }

    void use(Puppet who, String item, Pos position, Side side) {
        who.place(item, ship, position, side, 0.4);
        for (int waited = 0; waited < 12 && !isLive(); waited++) {
            game.tick(1);
        }
    }

    Menu open(Puppet who, Pos position) {
        click(who, position);
        assertNotNull(who.entity.menu, "no screen has opened");
        assertTrue(who.entity.menu.isOpen());
        return who.entity.menu;
    }

    void awaitLive() {
        for (int waited = 0; waited < 60 && !isLive(); waited++) {
            game.tick(1);
        }
        assertTrue(isLive());
    }

    boolean isLive() {
        return level.groups().living().isLive(ship);
    }

    String block(int x, int y, int z) {
        return describe(ship.block(at(x, y, z)));
    }

    List<String> drops() {
        return level.entities.all(DroppedItem.class).stream()
                .map(item -> item.stack.toString())
                .sorted()
                .toList();
    }

    long count(String item) {
        return Hoard.count(game).getOrDefault("minecraft:" + item, 0L);
    }

    void configure(String text) {
        try {
            Files.writeString(
                    Files.createDirectories(folder.resolve("config")).resolve("zarith-server.properties"), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        level.groups().settings().reload(logged::add);
    }

    /** The one that the level has now. */
    void findShipAgain() {
        level = game.level();
        level.groups().simulation().setPaused(true);
        game.tick(2);
        ship = only();
    }
}
