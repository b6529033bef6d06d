package dev.zarith.core.bridge;

import dev.zarith.core.bridge.generated.LibraryCalls;
import dev.zarith.core.math.Pose;
import dev.zarith.reference.Frames;
import dev.zarith.standin.Connection;
import dev.zarith.standin.LightWorld;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A process that loads the library as the mod does, tries it, and says how that went. */
final class StartingGame {
    private StartingGame() {}

    /** Takes the game's folder and the temporary one, encoded so that any letter survives any command line. */
    public static void main(String[] args) throws IOException {
        Path game = Path.of(URLDecoder.decode(args[0], StandardCharsets.UTF_8));
        Path temporary = Files.createDirectories(Path.of(URLDecoder.decode(args[1], StandardCharsets.UTF_8)));
        System.setProperty("java.io.tmpdir", temporary.toString());
        System.out.print("ready");
        System.in.readAllBytes();

        NativeLibrary.Failure failure = NativeLibrary.load(game);
        if (failure != null) {
            System.out.print(failure.message());
            return;
        }
        play();
        try (Stream<Path> copies = Files.list(temporary)) {
            System.out.print(", temporary copies: " + copies.count());
        }
    }

    private static void play() {
        NativeLog.redirect((_, _) -> System.out.print("logged, "));
        try (NativeObject server = new NativeObject(LibraryCalls::newServer)) {
            server.library().panic();
        } catch (BridgeException.Panic expected) {
            System.out.print("caught, ");
        }
        try (Connection connection = new Connection(new Cubes(), new LightWorld())) {
            connection.spawn(1, Cubes.box(2, Cubes.STONE), Pose.at(0, 70, 0));
            connection.awaitArrival(1);
            System.out.print(
                    Frames.of(connection.client(), 1, 1, null).drawList().totalQuads() + " quads");
        }
    }
}
