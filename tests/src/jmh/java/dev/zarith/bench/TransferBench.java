package dev.zarith.bench;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.Game;
import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.world.Folders;
import dev.zarith.standin.world.Landscape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A build leaves the stand-in game's world and returns to it. */
@State(Scope.Thread)
public class TransferBench {
    private static final Pos FROM = new Pos(3, 70, 5);

    /** A folder in memory, so that no time goes to waiting for a disk. */
    private static final Path MEMORY = Path.of("/dev/shm");

    @Param("")
    public String build;

    private final List<Pos> blocks = new ArrayList<>();
    private Path folder;
    private Game game;
    private Pos to = FROM;
    private int air;
    private Block[] taken;

    @Setup
    public void build() throws IOException {
        Subject subject = Subject.read(build);
        folder = Files.isWritable(MEMORY)
                ? Files.createTempDirectory(MEMORY, "zarith")
                : Files.createTempDirectory("zarith");
        String assets = System.getProperty("zarith.assets");
        BlockSet set = assets == null ? BlockSet.builtIn() : BlockSet.of(List.of(Path.of(assets)));
        game = new Game(new dev.zarith.standin.server.Setup(folder, Landscape.empty(), set));
        game.setup.loadsEverywhere = true;
        air = game.level().states().number("air");
        int stone = game.level().states().number("stone");
        BlockList list = subject.blocks();
        for (int i = 0; i < list.size(); i++) {
            blocks.add(FROM.plus(new Pos(list.x(i), list.y(i), list.z(i))));
            StateName name = StateName.parse(subject.states().name(list.state(i)));
            // The builds are older than the game, which has renamed a few of their blocks.
            int state = game.level().groups().states().find(name).orElse(stone);
            game.level().set(blocks.getLast(), new Block(state));
            to = to.max(blocks.getLast());
        }
        taken = new Block[blocks.size()];
    }

    /** Lets the store finish, as it does between two commands. */
    @Setup(Level.Invocation)
    public void settle() {
        game.tick(2);
        game.level().updated.clear();
    }

    @Benchmark
    public void transfer() throws Refusal {
        int left = new Console(game.level()).commands().assemble(FROM, to);
        var groups = game.level().groups();
        int returned = new Disassembly(groups).run(groups.all().getFirst(), null);
        Subject.require(left == blocks.size() && returned == left, "all blocks leave and return");
    }

    /** The least that the two commands must do: read each cell of the box once, and move the blocks out and in. */
    @Benchmark
    public void port() {
        LevelPort level = game.level().port();
        int found = 0;
        for (int y = FROM.y(); y <= to.y(); y++) {
            for (int z = FROM.z(); z <= to.z(); z++) {
                for (int x = FROM.x(); x <= to.x(); x++) {
                    Pos cell = new Pos(x, y, z);
                    int state = level.state(cell);
                    if (state != air) {
                        blocks.set(found, cell);
                        taken[found++] = new Block(state, level.data(cell));
                        level.set(cell, air, null);
                    }
                }
            }
        }
        putBack(level);
    }

    /** The same for one who knows where the blocks are, and reads no air. */
    @Benchmark
    public void blocksOnly() {
        LevelPort level = game.level().port();
        for (int i = 0; i < blocks.size(); i++) {
            taken[i] = new Block(level.state(blocks.get(i)), level.data(blocks.get(i)));
            level.set(blocks.get(i), air, null);
        }
        putBack(level);
    }

    private void putBack(LevelPort level) {
        for (int i = 0; i < blocks.size(); i++) {
            Subject.require(level.state(blocks.get(i)) == air, "the cells are free");
            level.set(blocks.get(i), taken[i].state(), taken[i].data());
        }
    }

    @TearDown
    public void close() throws IOException {
        game.close();
        Folders.delete(folder);
    }
}
