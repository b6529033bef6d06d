package dev.zarith.core.server.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.text.Text;
import dev.zarith.standin.server.Console;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommandsTest extends LevelFixture {
    private static final Map<Pos, String> RAFT = Map.of(at(0, 0, 0), "oak_log[axis=x]", at(2, 1, 3), "chest{gold}");

    @Test
    void theDemoShipIsAlwaysThereAndAppearsClearOfThePlayer() {
        assertEquals(List.of("demo_ship.schem"), level.suggestions().structures());
        assertTrue(player.commands().load("demo_ship") > 500, player::said);
        WorldBox bounds = only().bounds();
        assertEquals(
                List.of(100.0, -18.0), List.of(bounds.min().y(), bounds.min().z()));
        assertEquals(0.5, bounds.centre().x(), 0.5);
    }

    @Test
    void aSavedGroupLoadsAgainThroughTheFixers() {
        Commands commands = player.aimAt(level.spawn(Pose.at(5, 5, 5), RAFT));
        assertEquals(2, commands.save("Mein Floß 2"));
        assertSaid("zarith/structures/Mein Floß 2.schem");
        assertRefused("already exists", () -> commands.save("Mein Floß 2.schem"));
        commands.clear();
        level.states().dataVersion++;
        level.states().renamed.put("minecraft:chest", "shops:chest");
        commands.load("mein floß 2");
        assertSaid("1 block(s) are unknown to this game, such as shops:chest");
        assertEquals(
                Map.of(at(0, 0, 0), "oak_log[axis=x]", at(2, 1, 3), "magenta_concrete{gold}"), level.contents(only()));
    }

    @Test
    void noNameLeavesTheFolder() throws IOException {
        Commands commands = player.aimAt(level.spawn(Pose.at(5, 5, 5), RAFT));
        commands.save("raft");
        Path structures = folder.resolve("zarith/structures");
        Path outside = Files.copy(structures.resolve("raft.schem"), folder.resolve("outside.schem"));
        Files.createSymbolicLink(structures.resolve("link.schem"), outside);
        Files.createSymbolicLink(structures.resolve("up"), folder);
        Files.move(
                structures.resolve("raft.schem"),
                Files.createDirectory(structures.resolve("boats")).resolve("RAFT.SCHEM"));

        assertEquals(
                List.of("boats/RAFT.SCHEM", "demo_ship.schem"),
                level.suggestions().structures());
        for (String name : List.of("../../outside.schem", outside.toString(), "link", "up/outside", "", "a\0b")) {
            assertRefused("no structure file", () -> commands.load(name));
        }
        for (String name : List.of("../x", "up/x", "..\\x", "/x", "C:x", "..", "", "NUL", "a\0b", "x".repeat(65))) {
            assertRefused("cannot name a file", () -> commands.save(name));
        }
        for (String name : List.of("con.schem", "Aux .tar", "COM1", "lpt²", "a:stream", "a\nb", "§ka")) {
            assertRefused("cannot name a file", () -> commands.save(name));
        }
        assertRefused("already exists", () -> commands.save("link"));
        assertEquals(2, commands.load("boats\\raft"));
    }

    @Test
    void aFileIsFoundHoweverItsCaseAndAccentsAreStored() throws IOException {
        player.aimAt(level.spawn(Pose.at(5, 5, 5), RAFT)).save("raft");
        Path structures = folder.resolve("zarith/structures");
        Files.move(structures.resolve("raft.schem"), structures.resolve("Fa\u0308hre.Litematic"));
        for (String name : List.of("Fähre.Litematic", "fähre.LITEMATIC", "FÄHRE")) {
            assertEquals(2, player.commands().load(name), player::said);
        }
    }

    @Test
    void namesStayTextInChat() throws IOException {
        String name = "§k%s%n{0}\n\u001b[2J\u202e";
        String shown = "\\u00a7k%s%n{0}\\u000a\\u001b[2J\\u202e";
        assertRefused("structure file " + shown + " in", () -> player.commands().load(name));
        assertRefused("no entry " + shown, () -> player.commands().restore(name));
        assertRefused("x... in zarith/structures", () -> player.commands().load("x".repeat(70_000)));

        player.aimAt(level.spawn(Pose.at(5, 5, 5), RAFT)).save("raft");
        level.states().dataVersion++;
        level.states().renamed.put("minecraft:chest", "shops:§4chest");
        player.commands().load("raft");
        assertSaid("such as shops:\\u00a74chest.");

        Files.createFile(folder.resolve("zarith/structures/§4red.schem"));
        assertEquals(
                List.of("demo_ship.schem", "raft.schem"), level.suggestions().structures());
    }

    @Test
    void aBadFileIsRefusedWithItsCause() throws IOException {
        Path structures = Files.createDirectories(folder.resolve("zarith/structures"));
        Files.writeString(structures.resolve("page.schem"), "<html>%s</html>");
        assertRefused("Cannot load page: this is text", () -> player.commands().load("page"));
        try (RandomAccessFile huge =
                new RandomAccessFile(structures.resolve("huge.nbt").toFile(), "rw")) {
            huge.setLength((256 << 20) + 1);
        }
        assertRefused(
                "huge.nbt is over the limit of 256 MiB", () -> player.commands().load("huge"));
    }

    @Test
    void spawnPutsOneBlockBeforeTheEyes() {
        assertRefused("air", () -> player.commands().spawn(parse("air")));
        claims.allowsBreak = (_, _) -> false;
        assertRefused("may not", () -> player.commands().spawn(parse("stone")));
        claims.allowsBreak = (_, _) -> true;
        player.commands().spawn(parse("chest{gold}"));
        assertEquals(Map.of(Pos.ZERO, "chest{gold}"), level.contents(only()));
        assertEquals(Pose.at(0, 101, -18), only().pose());
        claims.allowsBreak = (_, _) -> false;
        assertRefused("may not change the block at 0 101 -18", player.commands()::clear);
    }

    @Test
    void listStartsWithTheNearestAndStatsCount() {
        assertRefused(
                "no groups in any dimension", () -> player.commands().fleet().list(1));
        assertRefused("no loaded group 7", () -> player.commands().clear(7));
        player.chat.clear();
        IntStream.range(0, 23).forEach(i -> level.spawn(Pose.at(220 - 10 * i, 100, 0), RAFT));
        assertEquals(23, player.commands().fleet().list(1));
        assertEquals("Group 124: 2 block(s) at 1 101 2", player.chat.get(1));
        assertSaid("and 3 more");
        player.chat.clear();
        game.catchUp(1);
        player.commands().stats();
        assertEquals("Groups: 23 with 46 block(s), and 0 inactive", player.chat.getFirst());
        assertTrue(player.chat.get(1).startsWith("Sent: 23 payload(s)"), player.chat.get(1));
    }

    @Test
    void theConsoleNeedsNoLeave() {
        Console console = new Console(level);
        claims.allowsBreak = (_, _) -> false;
        level.put(Pos.ZERO, "stone");
        assertEquals(1, console.commands().assemble(Pos.ZERO, Pos.ZERO));
    }

    @Test
    void theLanguageFileHasEveryMessageAndNoOther() throws IOException {
        Path root = Path.of(System.getProperty("zarith.root"));
        List<String> lines =
                Files.readAllLines(root.resolve("java/core/src/main/resources/assets/zarith/lang/en_us.json"));
        assertEquals(List.of("{", "}"), List.of(lines.getFirst(), lines.getLast()));
        Set<String> keys = new TreeSet<>();
        for (int i = 1; i < lines.size() - 1; i++) {
            // The game fills only %s and %%, and our own reader knows no escapes.
            assertTrue(
                    lines.get(i)
                            .matches(" +\"[a-z0-9_.]+\": \"([^\"\\\\%]|%s|%%)+\"" + (i < lines.size() - 2 ? "," : "")),
                    lines.get(i));
            assertTrue(keys.add(lines.get(i).split("\"")[1]), lines.get(i));
        }
        keys.removeIf(key -> !key.startsWith("zarith.message."));
        assertEquals(Stream.of(Text.values()).map(Text::key).collect(Collectors.toCollection(TreeSet::new)), keys);
    }
}
