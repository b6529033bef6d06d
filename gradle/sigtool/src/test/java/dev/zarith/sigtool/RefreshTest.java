package dev.zarith.sigtool;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes a small made-up game from a real jar to a table, and from there to a class path. */
class RefreshTest {
    private static final String GAME = """
            package net.minecraft;
            import java.lang.annotation.*;
            public class Game {
                public static final int LIMIT = 7, SPARE = 8;
                public static final String TITLE = "a\\t\\"b\\"";
                public enum Side { UP, DOWN, SPARE_SIDE }
                public interface Named { String name(); }
                public interface Source<T> { T get(); default void spareDefault() {} }
                public abstract static class Thing implements Named {
                    protected Thing(int id) {}
                    public String name() { return ""; }
                    protected abstract void tick() throws java.io.IOException;
                    public void put(Object value) {}
                    public void put(String value) {}
                    public void spareMethod(SpareClass spare) {}
                }
                public static class SpareClass {}
                @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.TYPE)
                public @interface Mark {
                    Side side() default Side.UP; boolean on() default true; int[] ids() default {1};
                }
            }""";
    private static final String MOD = """
            import net.minecraft.Game;
            @Game.Mark(side = Game.Side.DOWN)
            class Mod extends Game.Thing {
                Mod() { super(Game.LIMIT); }
                @Override protected void tick() throws java.io.IOException {
                    Game.Source<String> source = () -> Game.TITLE;
                    put(source.get());
                    Game.Named named = this;
                    put((Object) named.name());
                }
            }""";

    @TempDir
    static Path folder;

    private static Path gameJar;
    private static Path modSource;
    private static Path realClasses;
    private static Path tables;

    @BeforeAll
    static void refresh() throws IOException {
        Path gameSource = Files.writeString(folder.resolve("Game.java"), GAME);
        gameJar = folder.resolve("game.jar");
        run("javac", "-d", folder.resolve("game"), gameSource);
        run("jar", "cf", gameJar, "-C", folder.resolve("game"), ".");

        modSource =
                Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("Mod.java"), MOD);
        realClasses = folder.resolve("real");
        run("javac", "-cp", gameJar, "-d", realClasses, modSource);
        tables = folder.resolve("tables");
        Usage.select(Api.read(List.of(gameJar)), List.of(realClasses, modSource.getParent()))
                .writeTables(tables);
    }

    @Test
    void theSelectionCompilesToTheSameBytesAsTheRealJar() throws IOException {
        Path stubs = folder.resolve("stubs");
        new Stubs(Api.read(List.of(tables.resolve("minecraft.sig")))).write(stubs, _ -> false);
        try (Stream<Path> jars = Files.list(stubs)) {
            String classPath = jars.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
            run("javac", "-Xlint:all", "-Werror", "-cp", classPath, "-d", folder.resolve("again"), modSource);
        }
        assertArrayEquals(
                Files.readAllBytes(realClasses.resolve("Mod.class")),
                Files.readAllBytes(folder.resolve("again/Mod.class")));
    }

    @Test
    void whatTheModDoesNotUseIsLeftOut() throws IOException {
        String table = Files.readString(tables.resolve("minecraft.sig"));
        assertTrue(table.contains("F\tnet/minecraft/Game\tLIMIT\tI\tpublic,static,final\t-\tconst=7\n"), table);
        assertFalse(table.matches("(?is).*spare.*"), table);
    }

    @Test
    void jarsReplaceTheTableOfTheirGroupAndNoOther() throws IOException {
        Path old = Files.writeString(folder.resolve("old.sig"), """
                C\tnet/minecraft/Gone\tpublic\tjava/lang/Object\t-\t-\tcommon
                C\tnet/fabricmc/Kept\tpublic\tjava/lang/Object\t-\t-\tcommon
                """);
        Set<String> names = Api.read(List.of(old, gameJar)).types().keySet();
        assertTrue(names.containsAll(Set.of("net/minecraft/Game", "net/fabricmc/Kept")));
        assertFalse(names.contains("net/minecraft/Gone"));
    }

    @Test
    void aBrokenTableIsRefusedWithItsLine() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.sig"), "# comment\nM\tnet/minecraft/Game\tx\t()V\t-\t-");
        IOException error = assertThrows(IOException.class, () -> Api.read(List.of(broken)));
        assertEquals(broken + ":2: not a table line (a member before its class)", error.getMessage());
    }

    private static void run(String tool, Object... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertEquals(0, ToolProvider.findFirst(tool).orElseThrow().run(writer, writer, words), output::toString);
    }
}
