package dev.zarith.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.Tool;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void theBuiltInShipIsDroppedLosesABlockRightsHerselfAndIsDrawnOnTheSea() throws IOException {
        int status = run();
        assumeFalse(err.toString().contains("no graphics adapter was found"), "there is no graphics adapter");
        assertEquals(0, status, err::toString);
        assertEquals("", err.toString());
        int blocks = number("([\\d,]+) blocks in \\d+ x");
        assertEquals(blocks - 1, number("([\\d,]+) blocks on the server"));
        assertEquals(blocks - 1, number("([\\d,]+) on the client"));
        assertEquals(0, number("(\\d+) of them drawn backward"));
        assertEquals(4, number("asleep after .* afloat (\\d+)\\.\\d blocks deep"));
        assertTrue(number("tilted (\\d+)") < 2 && number("heeled (\\d+)") > 10, out::toString);

        // An animated PNG has a control chunk for each frame.
        String film = Files.readString(folder.resolve("demo-drop.png"), StandardCharsets.ISO_8859_1);
        assertEquals(number("(\\d+) frames of the drop"), film.split("fcTL", -1).length - 1);
        assertTrue(number("(\\d+) frames of the drop") >= 30);

        BufferedImage picture = ImageIO.read(folder.resolve("demo.png").toFile());
        int[] pixels = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        long wood = IntStream.of(pixels)
                .filter(rgb -> (rgb >> 16 & 255) > (rgb & 255) + 20)
                .count();
        long sea = IntStream.of(pixels)
                .filter(rgb -> (rgb & 255) > 3 * (rgb >> 16 & 255) / 2)
                .count();
        assertTrue(wood > pixels.length / 50 && sea > pixels.length / 20, wood + " wood, " + sea + " sea");
    }

    @Test
    void theSeaSavedAroundAHullStaysBehindAndAPoolOnDeckDoesNot() throws IOException {
        Tool tool = new Tool(List.of(), _ -> {});
        BakedBuild schooner = tool.bake(null);
        assertEquals(schooner.blocks().size(), new Seascape(schooner).ship().size());

        Path texas = Path.of(System.getProperty("zarith.shared", ""), "structures", "uss-texas.schem");
        assumeTrue(Files.exists(texas), "there is no " + texas);
        assertEquals(54_273 - 24_490, new Seascape(tool.bake(texas)).ship().size());
    }

    @Test
    void badInputGetsOneLineAndNoPicture() throws IOException {
        String text =
                Files.writeString(folder.resolve("notes.schem"), "not a ship").toString();
        assertRefused("unknown option '--fast'", "--fast");
        assertRefused("--assets needs a path", "--assets");
        assertRefused("--assets needs a path", "--assets", "");
        assertRefused("'b' is a second", "a", "b");
        assertRefused("absent.schem", "absent.schem");
        assertRefused("notes.schem", text);
        assertRefused("no-pack", "--assets=no-pack");
    }

    private void assertRefused(String cause, String... arguments) {
        err.reset();
        assertEquals(1, run(arguments));
        assertTrue(err.toString().contains(cause) && err.toString().lines().count() == 1, err::toString);
        assertFalse(Files.exists(folder.resolve("demo.png")));
    }

    private int run(String... arguments) {
        return Demo.run(folder, new PrintStream(out), new PrintStream(err), arguments);
    }

    private int number(String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(out.toString());
        assertTrue(matcher.find(), out::toString);
        return Integer.parseInt(matcher.group(1).replace(",", ""));
    }
}
