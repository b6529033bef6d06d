package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** What a picture shows, told by its colours. */
final class Colours {
    private Colours() {}

    static void assertShipAtSea(Path file) throws IOException {
        double wood = share(file, (red, _, blue) -> red > blue + 20);
        double sea = share(file, (red, _, blue) -> blue > 3 * red / 2);
        assertTrue(wood > 0.01 && sea > 0.05, wood + " wood, " + sea + " sea");
    }

    static double share(Path file, Kind kind) throws IOException {
        BufferedImage picture = ImageIO.read(file.toFile());
        int[] pixels = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        return IntStream.of(pixels)
                        .filter(rgb -> kind.has(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255))
                        .count()
                / (double) pixels.length;
    }

    interface Kind {
        boolean has(int red, int green, int blue);
    }
}
