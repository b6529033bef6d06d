package dev.zarith.mixins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No link check sees a name that is reached by reflection. */
class ReflectionTest {
    @Test
    void theCountOfAnEmptyServersTicksIsFound() throws Exception {
        List<URL> urls = new ArrayList<>();
        for (String part : List.of("fabric.jar", "fabric.server")) {
            for (String path : Outcome.path(part).split(File.pathSeparator)) {
                urls.add(Path.of(path).toUri().toURL());
            }
        }
        try (URLClassLoader game = new URLClassLoader(urls.toArray(URL[]::new))) {
            Field found = game.loadClass("dev.zarith.game.server.IdlePause").getDeclaredField("EMPTY_TICKS");
            found.setAccessible(true);
            assertEquals(
                    "private int net.minecraft.server.MinecraftServer.emptyTicks",
                    found.get(null).toString());
        }
    }
}
