package dev.zarith.core.server.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.living.Hoard;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.plots.Clicks;
import dev.zarith.standin.plots.Menu;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Explosion;
import dev.zarith.standin.server.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Two players live aboard small factories, to which all kinds of things happen. Every item is accounted for. */
class LivingSoakTest extends LevelFixture {
    private static final long SEED = Long.getLong("zarith.soakSeed", 1);
    private static final int TICKS = Math.max(3000, Integer.getInteger("zarith.soakTicks", 100_000) / 4);
    private static final int TICKS_PER_AUDIT = 250;
    private static final int MAX_GROUPS = 6;

    /** Blocks that turn into others, or that fire takes, are not counted. Iron is, whether raw or smelted. */
    private static final List<String> COUNTED = List.of("diamond", "arrow", "raw_iron", "iron_ingot");

    private static final String FACTORY = """
            0 1 0 barrel|64 diamond
            0 0 0 hopper[facing=east]
            1 0 0 chest|9 diamond
            3 2 0 hopper|8 raw_iron
            3 1 0 furnace
            4 1 0 hopper[facing=west]|4 coal
            4 0 0 oak_planks
            3 0 0 hopper[facing=east]
            6 0 0 dispenser[facing=up]|20 arrow
            6 0 1 stone_button[face=floor]
            6 0 2 dropper[facing=up]|20 diamond
            5 0 1 redstone_lamp
            0 0 2 sticky_piston[facing=east]
            1 0 2 white_wool
            0 0 1 lever[face=floor]
            3 0 2 observer[facing=east]
            4 0 2 observer[facing=west]
            """;

    private final Random random = new Random(SEED);
    private final Map<String, Long> owed = new TreeMap<>();
    private final Map<String, Integer> done = new TreeMap<>();
    private final List<Puppet> crew = new ArrayList<>();

    @Override
    protected void start(Consumer<Setup> change) {
        super.start(setup -> {
            setup.hasPlots = true;
            setup.spawnsDrops = true;
            setup.states.define("barrel", facts -> facts.fireOdds(30, 60));
        });
    }

    @Test
    void everyItemIsAccountedFor() {
        Logger log = Logger.getLogger("Zarith");
        List<String> warnings = new ArrayList<>();
        log.setFilter(line -> line.getLevel().intValue() >= java.util.logging.Level.WARNING.intValue()
                && warnings.add(line.getMessage()));
        try {
            level.fill(at(-60, 63, -60), at(60, 63, 60), "bedrock");
            player.leave();
            resume();
            for (int tick = 1; tick <= TICKS; tick++) {
                act();
                game.tick(1);
                if (tick % 10 == 0) {
                    sweep();
                }
                if (tick % TICKS_PER_AUDIT == 0) {
                    assertEquals(owed, counted(Hoard.count(game)), "seed " + SEED + ", tick " + tick);
                }
            }
        } finally {
            log.setFilter(null);
        }
        assertEquals(List.of(), warnings);
        assertEquals(
                Set.of(
                        "blast",
                        "crash",
                        "dock",
                        "fire",
                        "mine",
                        "move",
                        "press",
                        "reload",
                        "restart",
                        "split",
                        "with a screen open"),
                done.keySet());
    }

    private void act() {
        List<ServerGroup> groups = level.groups().all().stream()
                .filter(group -> group.blockCount() > 0)
                .toList();
        if (groups.stream().noneMatch(group -> group.blockCount() > 25)) {
            launchFactory();
            return;
        } else if (groups.size() > MAX_GROUPS) {
            scrap(Collections.min(groups, Comparator.comparingInt(ServerGroup::blockCount)));
            return;
        }
        ServerGroup group = pick(groups);
        Pos cell = pick(group.positions());
        Puppet who = pick(crew);
        boolean hasScreen = crew.stream().anyMatch(one -> one.entity.menu != null && one.entity.menu.isOpen());
        int roll = random.nextInt(1000);
        String deed = switch (roll / 2) {
            case 0 -> restart(false);
            case 1 -> restart(true);
            case 2, 3 -> redock(group);
            case 4, 5 -> reload(group) == null ? "" : "reload";
            case 6, 7 -> explode(group.pose().centreOf(cell));
            case 8, 9 -> level.groups().server().fire().ignite(group.id(), cell.beside(Side.UP), null) ? "fire" : "";
            case 10, 11 -> cut(group, cell);
            case 12, 13, 14, 15, 16 -> mine(who, group, cell);
            default -> roll < 150 ? use(who, group) : roll < 350 ? move(who) : "";
        };
        if (!deed.isEmpty()) {
            done.merge(deed, 1, Integer::sum);
            done.merge(hasScreen && roll < 34 ? "with a screen open" : deed, 0, Integer::sum);
        }
    }

    private void launchFactory() {
        Pose pose = new Pose(
                new Vec3(random.nextDouble(-25, 25), 67, random.nextDouble(-25, 25)), heading(random.nextDouble(360)));
        ServerGroup factory = level.spawn(pose, solid(at(0, -1, 0), at(6, -1, 2), "oak_planks"));
        Map<String, Long> stock = new HashMap<>();
        FACTORY.lines().map(line -> line.split("[ |]", -1)).forEach(words -> {
            Block block = parse(words[3]);
            if (words.length > 4) {
                Stack stack = new Stack(words[5], Integer.parseInt(words[4]));
                stack.countInto(stock);
                block = new Block(
                        block.state(),
                        Containers.add(Containers.empty(level.states().get(block.state())), stack));
            }
            factory.setBlock(
                    at(Integer.parseInt(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2])), block);
        });
        factory.body().setSimulated(true);
        book(stock, 1);
    }

    private String use(Puppet who, ServerGroup group) {
        List<Found> usable = group.active().blocks(group.id()).stream()
                .filter(block -> Clicks.isTakenBy(level.states().get(block.state())))
                .toList();
        if (usable.isEmpty()) {
            return "";
        }
        Pos cell = pick(usable).position();
        if (!approach(who, group, cell)) {
            return "";
        }
        who.place("air", group, cell, Side.UP, 0.5);
        return "press";
    }

    private String move(Puppet who) {
        Menu menu = who.entity.menu;
        if (menu == null || !menu.isOpen()) {
            return "";
        }
        menu.click(random.nextInt(3));
        return menu.carried().isEmpty() ? "" : "move";
    }

    private String mine(Puppet who, ServerGroup group, Pos cell) {
        if (!approach(who, group, cell)) {
            return "";
        }
        who.gear.hold("iron_pickaxe");
        who.mine(group, cell);
        return "mine";
    }

    /** Returns whether their client has the block as the server does. */
    private boolean approach(Puppet who, ServerGroup group, Pos cell) {
        who.moveEye(group.pose().centreOf(cell).plus(new Vec3(0, 3, 0)));
        game.catchUp(2);
        return group.isActive()
                && who.client.view(group.id(), 0) != null
                && group.active().blocks(group.id()).stream()
                        .anyMatch(block -> block.position().equals(cell));
    }

    private String cut(ServerGroup group, Pos cell) {
        int before = level.groupEntities().size();
        group.positions().stream()
                .filter(other -> other.x() == cell.x()
                        && group.block(other) != null
                        && group.block(other).data() == null)
                .forEach(group::removeBlock);
        game.tick(1);
        return level.groupEntities().size() > before ? "split" : "";
    }

    private String explode(Vec3 centre) {
        Explosion explosion = blast(centre);
        explosion.power = random.nextDouble(1, 2.5);
        explosion.detonate();
        return "blast";
    }

    /** It goes into the world above all else, and is launched again at once. */
    private String redock(ServerGroup group) {
        Console console = new Console(level);
        Pos any = group.positions().getFirst();
        group.teleport(Pose.at(-any.x(), 80 - any.y(), -any.z()));
        console.position = Puppet.above(group);
        console.look = new Vec3(0, -1, 0);
        if (console.commands().disassemble() == 0) {
            return "";
        }
        assertTrue(console.commands().assemble(at(-12, 70, -12), at(12, 90, 12)) > 0, console.chat::toString);
        return "dock";
    }

    /** A stack on the cursor is lost in a crash, with the world's chests too. */
    private String restart(boolean crashes) {
        if (crashes) {
            crew.forEach(one -> one.entity.closeMenu());
            game.server().saveAndFlush();
            game.crash();
        } else {
            game.restart();
        }
        crew.forEach(Puppet::close);
        crew.clear();
        resume();
        return crashes ? "crash" : "restart";
    }

    private void resume() {
        level = game.level();
        level.fire.spreads = true;
        level.groups().simulation().setPaused(false);
        List.of("Ann", "Bob").forEach(name -> crew.add(new Puppet(game, name)));
        game.tick(2);
    }

    private void scrap(ServerGroup group) {
        Map<String, Long> held = new HashMap<>();
        Hoard.blocksOf(level, group.save())
                .forEach(block -> Containers.items(block.data()).forEach(stack -> stack.countInto(held)));
        book(held, -1);
        group.discard();
    }

    /** Before they can fall off the floor. */
    private void sweep() {
        Map<String, Long> swept = new HashMap<>();
        for (Entity entity : level.entities.all()) {
            if (entity instanceof DroppedItem || entity instanceof Arrow) {
                (entity instanceof DroppedItem item ? item.stack : new Stack("arrow", 1)).countInto(swept);
                level.entities.remove(entity, true);
            }
        }
        book(swept, -1);
        level.effects.clear();
        List.copyOf(level.groups().all()).stream()
                .filter(group -> group.bounds().max().y() < 50)
                .forEach(this::scrap);
    }

    private void book(Map<String, Long> items, int sign) {
        counted(items).forEach((item, count) -> owed.merge(item, sign * count, (a, b) -> a + b == 0 ? null : a + b));
    }

    private static Map<String, Long> counted(Map<String, Long> items) {
        Map<String, Long> counted = new TreeMap<>();
        items.forEach((id, count) -> {
            if (COUNTED.contains(BlockState.path(id))) {
                counted.merge(id.contains("iron") ? "iron" : id, count, Long::sum);
            }
        });
        return counted;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @AfterEach
    void hangUp() {
        crew.forEach(Puppet::close);
    }
}
