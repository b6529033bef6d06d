package dev.zarith.core.server.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FleetTest extends PhysicsFixture {
    private static final String NETHER = "minecraft:the_nether";
    private static final Map<Pos, String> PLANK = Map.of(Pos.ZERO, "oak_planks");

    @Test
    void theListHasEachGroupOnceWhereverItIs() {
        ServerGroup far = named("Gull", level, 200);
        far.body().setOwner(player.entity.uuid());
        ServerGroup near = named("", level, 5);
        ServerGroup below = named("Ember", game.server().level(NETHER), 0);
        named("Killed", level, 7).entity().discard();
        level.chunks.bar(12, 0);
        assertEquals(
                List.of(
                        "3 group(s), nearest first. Page 1 of 1:",
                        "Group " + near.id() + ": 1 block(s) at 5 100 0",
                        "Group " + shortUuid(far) + " \"Gull\" (Player0): 1 block(s) at 200 100 0, not loaded",
                        "Group " + below.id() + " \"Ember\": 1 block(s) at 0 100 0 (minecraft:the_nether)"),
                said(() -> fleet().list(1)));
        Fleet all = new Fleet(level.groups().shared());
        assertEquals(
                List.of("" + near.id(), "Ember", "Gull"),
                all.handles().stream().sorted().toList());
        assertEquals(List.of("Player0"), all.owners());
    }

    @Test
    void pagesGoThroughOneOwnersGroupsAndAPlayerSeesOnlyTheirOwn() {
        Puppet other = join();
        IntStream.range(0, 45)
                .forEach(n -> named("", level, 3 * n).body().setOwner((n % 2 == 0 ? player : other).entity.uuid()));
        List<String> first = said(() -> fleet().listOf("pLAYER1", 1));
        assertEquals("22 group(s), ships first. Page 1 of 2:", first.getFirst());
        assertEquals("and 2 more: /zarith list owner pLAYER1 2", first.getLast());
        List<String> second = said(() -> fleet().listOf(other.entity.uuid().toString(), 2));
        assertEquals(3, second.size());
        assertTrue(second.getLast().endsWith("(Player1): 1 block(s) at 129 100 0"), second::toString);
        assertRefused("no page 3, only 1 to 2", () -> fleet().listOf("Player1", 3));
        assertRefused("No group belongs to Bob", () -> fleet().listOf("Bob", 1));

        assertEquals(23, fleet().ships(1));
        assertFalse(said(() -> fleet().ships(1)).toString().contains("Player1"));
        assertEquals(0, join().commands().fleet().ships(1));
        assertEquals(0, new Console(level).commands().fleet().ships(1));
    }

    @Test
    void aGroupIsFoundByNameOrIdAndNeverGuessed() {
        ServerGroup gull = named("Sea Gull", level, 0);
        named("" + gull.id(), level, 10);
        for (String handle : List.of("sea gull ", "\"Sea Gull\"", "" + gull.id(), shortUuid(gull), uuid(gull))) {
            assertEquals(
                    List.of(
                            "Group " + gull.id() + " \"Sea Gull\": 1 block(s) at 0 100 0",
                            "UUID: " + uuid(gull),
                            "1 by 1 by 1 blocks, 0.5 t",
                            "Group " + gull.id() + " is not moved by physics"),
                    said(() -> fleet().info(handle)));
        }
        named("", level, 20);
        assertRefused("No group has the name or id", () -> fleet().info(" "));
        ServerGroup twin = named("Sea Gull", level, 30);
        assertRefused(
                "2 groups are called Sea Gull. Give one of their ids: " + gull.id() + ", " + twin.id(),
                () -> fleet().fetch("Sea Gull"));
    }

    @Test
    void aFrozenGroupHangsInTheAirUnderALoadAndAcrossAnUnloading() {
        ServerGroup raft = simulate(Pose.at(0, 80, 0), solid(Pos.ZERO, at(2, 0, 2), "oak_planks"));
        GroupEntity.of(raft).name = "Raft";
        game.tick(10);
        assertEquals(1, fleet().setFrozen("Raft", true));
        Pose held = raft.pose();
        ServerGroup anvil = simulate(Pose.at(1, 82, 1), Map.of(Pos.ZERO, "iron_block"));
        game.tick(60);
        assertEquals(held, raft.pose());
        assertEquals(held.origin().y() + 1, bottom(anvil), 0.1);
        assertRefused("frozen already", () -> fleet().setFrozen("Raft", true));
        anvil.discard();

        ServerGroup back = reload(raft);
        game.tick(40);
        assertEquals(0, back.pose().origin().minus(held.origin()).length(), 1e-9);
        assertTrue(said(() -> fleet().list(1)).getLast().endsWith("frozen"));
        assertEquals(1, fleet().setFrozen("Raft", false));
        assertEquals(0, velocity(back).length());
        settle();
        assertEquals(GROUND, bottom(back), 0.05);
        assertRefused("not frozen", () -> fleet().setFrozen("Raft", false));
        named("Sign", level, 9);
        assertRefused("not moved by physics", () -> fleet().setFrozen("Sign", true));
    }

    @Test
    void aFetchGoesRoundWhatIsInTheWayAndARefusedOneMovesNothing() {
        ServerGroup raft =
                simulate(new Pose(new Vec3(100, 200, 0), heading(37)), solid(Pos.ZERO, at(2, 0, 2), "stone"));
        raft.body().setVelocity(new Vec3(30, 0, 0), new Vec3(1, 0, 0));
        player.moveEye(new Vec3(0.5, GROUND + 1.62, 0.5));
        player.look(new Vec3(0, 0, 1));
        level.fill(at(-1, 64, 3), at(1, 70, 5), "obsidian");
        claims.allowsBreak = (_, _) -> false;
        assertRefused("may not change", () -> fleet().fetch("" + raft.id()));

        claims.allowsBreak = (_, _) -> true;
        assertEquals(1, fleet().fetch("" + raft.id()));
        Vec3 arrival = raft.bounds().centre();
        assertEquals(3 * 3 * 1, raft.bounds().volume(), 1e-6, "it is upright");
        settle();
        assertEquals(0, raft.bounds().centre().minus(arrival).length(), 0.05);
        assertTrue(arrival.minus(player.entity.feet()).length() < 8, arrival::toString);
        assertEquals(0, raft.entity().position().minus(arrival).length(), 0.05);
    }

    @Test
    void aCommandGivesUpOnAGroupThatDoesNotLoad() {
        named("Gull", level, 200);
        level.chunks.bar(12, 0);
        fleet().fetch("Gull");
        game.tick(400);
        assertSaid("has not loaded, so nothing was done");
        level.chunks.admit(12, 0);
        game.tick(20);
        assertEquals(200.5, only().entity().position().x());
    }

    @Test
    void statsNameTheCostliestFirst() {
        ServerGroup crate = crate(8, 70, 8);
        ServerGroup slab = simulate(Pose.at(-10, GROUND, -10), solid(Pos.ZERO, at(11, 5, 11), "oak_stairs"));
        GroupEntity.of(slab).name = "Barge";
        game.tick(4);
        List<String> costs = said(() -> player.commands().stats()).stream()
                .filter(line -> line.contains("percent of the budget"))
                .map(line -> line.substring(0, line.indexOf(" at ")))
                .toList();
        assertEquals(List.of("Group " + slab.id() + " \"Barge\"", "Group " + crate.id()), costs);
    }

    @Test
    void aReloadNamesEachMistakeAndAppliesTheRestInEveryDimension() throws IOException {
        Level nether = game.server().level(NETHER);
        ServerGroup stone = nether.spawn(Pose.at(0, 300, 0), Map.of(Pos.ZERO, "stone"));
        stone.body().setSimulated(true);
        game.tick(30);
        assertTrue(velocity(stone).length() > 10);

        configure("max_speed = 4\n\nships_per_player = many\n");
        List<String> lines = said(() -> assertEquals(0, fleet().reload()));
        assertEquals(2, lines.size());
        assertTrue(lines.getLast().contains("line 3: ships_per_player must be a whole number"), lines::toString);
        game.tick(10);
        assertEquals(4, velocity(stone).length(), 0.5);

        configure("");
        assertEquals(1, fleet().reload());
        game.tick(20);
        assertTrue(velocity(stone).length() > 10);
    }

    @Test
    void aSmallBudgetSlowsPhysics() throws IOException {
        double[] falls = new double[2];
        for (int percent : new int[] {100, 1}) {
            configure("physics_budget_percent = " + percent + " %");
            assertEquals(1, fleet().reload());
            List<ServerGroup> crates = IntStream.range(0, 150)
                    .mapToObj(n -> crate(n % 15 * 3, 200, n / 15 * 3))
                    .toList();
            game.tick(40);
            falls[percent % 2] =
                    crates.stream().mapToDouble(crate -> 200 - bottom(crate)).sum();
            crates.forEach(ServerGroup::discard);
        }
        assertTrue(falls[1] < falls[0] / 2, falls[1] + " against " + falls[0]);
    }

    private void configure(String text) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("config")).resolve("zarith-server.properties"), text);
    }

    private FleetCommands fleet() {
        return player.commands().fleet();
    }

    private List<String> said(Runnable command) {
        player.chat.clear();
        command.run();
        return List.copyOf(player.chat);
    }

    private static ServerGroup named(String name, Level home, int x) {
        GroupEntity entity = new GroupEntity(home);
        entity.name = name.isEmpty() ? null : name;
        return entity.spawn(Pose.at(x, 100, 0), PLANK);
    }

    private static String uuid(ServerGroup group) {
        return group.entity().uuid().toString();
    }

    private static String shortUuid(ServerGroup group) {
        return uuid(group).substring(0, 8);
    }
}
