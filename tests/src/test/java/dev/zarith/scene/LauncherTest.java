package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
    private static final String SCENE = """
            # A raft, by Zoë
            world sea

            join Ann op # the captain
            /fill 0 63 0 4 63 4 oak_planks
            /zarith assemble 0 63 0 4 63 4
            keys forward
            lag 1 2
            wait 30
            report
            restart
            wait 10
            report
            """;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void aFileGivesTheSameReportsHoweverItWasSaved() throws IOException {
        assertEquals(0, play(SCENE), err::toString);
        String reports = out.toString();
        assertEquals(
                List.of(30, 40),
                reports.lines().map(line -> read(line).whole("tick")).toList());

        for (String variant : List.of(
                "\uFEFF" + SCENE.replace("\n", "\r\n"),
                "\uFEFF" + SCENE.substring(SCENE.indexOf("world")).strip(),
                SCENE.replace(" ", "\t").replace("\n", " \t\r  "),
                SCENE.replace(" ", " \u00a0"))) {
            assertEquals(0, play(variant), err::toString);
            assertEquals(reports, out.toString());
        }
        Path latin = Files.writeString(folder.resolve("latin.scene"), SCENE, StandardCharsets.ISO_8859_1);
        assertEquals(0, run("play", latin.toString()), err::toString);
        assertEquals(reports, out.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fly | there is no step 'fly'
            world sea | only the first step
            wait | TICKS is missing
            wait -1 | TICKS must be from 0
            wait 1.5 | whole number, not '1.5'
            wait 1 2 | '2' is left over
            join Ann | Ann is online already
            join Bob admin | 'admin' is left over
            join ../Bob | a name has only
            as Bob | Bob is not online
            keys forward up | there is no key 'up'
            look 1 2 | Z is missing
            look 1 0 0 0 | there is no group 1
            stand 0 0 0 0 | there is no group 0
            pin 3 90 | there is no group 3
            /tp 0 NaN 0 | Y must be a number
            /tp 1e300 64 0 | X must be a number
            /tp 0 64 0 90 | PITCH is missing
            /give Stone! | not an item
            /setblock 0 400 0 stone | Y must be from -64 to 319
            /setblock 0 64 0 other:thing | there is no block 'other:thing'
            /fill 0 64 0 1 64 1 oak_slab[type=left] | no state with type=left
            stock 0 63 0 diamond 1 | is not a container
            stock 0 64 9 diamond 1729 | room for only 1728
            picture no/such/folder.png | there is no folder
            """)
    void aBadStepEndsTheRunWithItsLineAndCause(String step, String cause) throws IOException {
        assertEquals(
                1, play("world flat\r\n\r\n# no step\njoin Ann\n/setblock 0 64 9 chest\nreport\n" + step + "\nreport"));
        assertEquals(1, out.toString().lines().count());
        assertOneLine("play: line 7: ");
        assertOneLine(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            join Ann | line 1: the first step must be
            world moon | line 1: a world is
            world hills | line 1: SEED is missing
            world flat;use | line 2: this step needs a player
            world flat;join Ann;leave;mine | line 4: Ann is not online
            ; | the first step must be
            """)
    void aSceneNeedsAWorldAndAPlayer(String steps, String cause) throws IOException {
        assertEquals(1, play(steps.replace(';', '\n')));
        assertOneLine(cause);
    }

    @Test
    void structuresAreReadFromTheGivenFolderWhichStaysAsItIs() throws IOException {
        Path boats = Files.createDirectories(folder.resolve("builds/boats"));
        Files.copy(
                Scenes.ROOT.resolve("java/core/src/main/resources/dev/zarith/structures/demo_ship.schem"),
                boats.resolve("my ship.schem"));
        String scene = "world flat\njoin Ann op\n/zarith load boats/my ship\nlook 1 20 3 9\n/zarith save copy\nreport";

        assertEquals(0, play(scene, "--structures", folder.resolve("builds").toString()), err::toString);

        assertTrue(read(out.toString()).player("Ann").lines("said").getLast().contains("copy.schem"), out::toString);
        assertFalse(Files.exists(folder.resolve("builds/copy.schem")));
    }

    @Test
    void theDemoIsAVoyageOf500BlocksThatEndsWithEveryBlockDocked() throws IOException {
        int status = run("demo");
        Scenes.skipIfUndrawable(err.toString());
        assertEquals(0, status, err::toString);
        Files.copy(
                folder.resolve("demo-voyage.png"),
                Files.createDirectories(Scenes.OUTPUT).resolve("demo-voyage.png"),
                StandardCopyOption.REPLACE_EXISTING);

        List<Report> reports = out.toString().lines().map(LauncherTest::read).toList();
        Report arrived = reports.get(3);
        assertEquals(3082, arrived.group(2).whole("blocks"));
        assertTrue(arrived.group(2)
                        .point("middle")
                        .minus(reports.get(1).group(2).point("middle"))
                        .length()
                > 500);
        assertEquals(2, arrived.player("Bob").whole("aboard"));
        assertEquals(List.of(), reports.getLast().groups());
        assertEquals(67, reports.getLast().player("Bob").point("feet").y(), 0.01, "he is still on deck");
        assertEquals(reports.getFirst().counts("placed"), reports.getLast().counts("placed"));
        Colours.assertShipAtSea(folder.resolve("demo.png"));
    }

    @Test
    void theDemoDropsAFilesShipWhichLosesABlockRightsHerselfAndIsDrawnOnTheSea() throws IOException {
        // Unpacked and packed again, so that it is not taken for the built-in ship and gets no helm.
        Path ship = folder.resolve("ship.schem");
        try (InputStream built =
                        new GZIPInputStream(Scene.class.getResourceAsStream("/dev/zarith/structures/demo_ship.schem"));
                OutputStream copy = new GZIPOutputStream(Files.newOutputStream(ship))) {
            built.transferTo(copy);
        }
        int status = run("demo", ship.toString());
        Scenes.skipIfUndrawable(err.toString());
        assertEquals(0, status, err::toString);

        List<Report> reports = out.toString().lines().map(LauncherTest::read).toList();
        Report first = reports.getFirst().group(1);
        Report last = reports.getLast().group(1);
        assertEquals(first.whole("blocks") - 1, last.whole("blocks"));
        assertTrue(first.number("tilt") > 5 && last.number("tilt") < 2 && last.flag("asleep"), out::toString);
        assertEquals(4.5, 63 - last.number("bottom"), 0.5);
        assertEquals(1, reports.getLast().player("Ann").whole("aboard"));

        // An animated PNG has a control chunk for each frame.
        String film = Files.readString(folder.resolve("demo-drop.png"), StandardCharsets.ISO_8859_1);
        assertEquals(50, film.split("fcTL", -1).length - 1);
        assertTrue(Files.size(folder.resolve("demo.zvtx")) > 100_000);
        Colours.assertShipAtSea(folder.resolve("demo.png"));
    }

    @Test
    void badArgumentsGetOneLineAndNoPicture() throws IOException {
        String text =
                Files.writeString(folder.resolve("notes.schem"), "not a ship").toString();
        for (String command : List.of("demo", "play")) {
            assertRefused("unknown option '--fast'", command, "--fast");
            assertRefused("--assets needs a path", command, "--assets");
            assertRefused("--assets needs a path", command, "--assets", "");
            assertRefused("'b' is a second", command, "a", "b");
            assertRefused("absent.schem", command, "absent.schem");
            assertRefused("no-pack", command, text, "--assets=no-pack");
        }
        assertRefused("notes.schem", "demo", text);
        assertRefused("which scene?", "play");
        assertRefused("nowhere is not a folder", "play", text, "--structures", "nowhere");
    }

    private void assertRefused(String cause, String command, String... arguments) {
        assertEquals(1, run(command, arguments));
        assertOneLine(cause);
        assertEquals("", out.toString());
        assertFalse(Files.exists(folder.resolve("demo.png")));
    }

    private void assertOneLine(String part) {
        assertTrue(err.toString().contains(part) && err.toString().lines().count() == 1, err::toString);
    }

    private int play(String scene, String... options) throws IOException {
        String file = Files.writeString(folder.resolve("test.scene"), scene).toString();
        return run("play", Stream.concat(Stream.of(file), Stream.of(options)).toArray(String[]::new));
    }

    private int run(String command, String... arguments) {
        out.reset();
        err.reset();
        return new Launcher(Scenes.ROOT, folder, List.of(), new PrintStream(out), new PrintStream(err))
                .run(command, arguments);
    }

    private static Report read(String line) {
        return new Report(JsonParser.parseString(line).getAsJsonObject());
    }
}
