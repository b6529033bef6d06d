package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeServer} that burns. Call {@link #step} before each of the server's ticks. */
public final class NativeFire {
    /** A bit of a climate: the game's rule lets fire age, spread and burn. */
    public static final int SPREADS = 1;
    /** A bit of a climate: rain falls. */
    public static final int RAIN = 1 << 1;
    /** A bit of a climate: fire burns out faster. */
    public static final int HUMID = 1 << 2;
    /** A bit of a climate: there is water. */
    public static final int WATER = 1 << 3;
    /** A bit of a climate: there is lava, or just below. */
    public static final int LAVA = 1 << 4;

    private final NativeObject server;

    NativeFire(NativeObject server) {
        this.server = server;
    }

    public void seed(long seed) {
        server.request().i64(seed);
        server.call(FireOp.SEED);
    }

    /** Returns false if the position is taken or burns already, or if nothing there holds fire. */
    public boolean ignite(int group, Pos spot, @Nullable Integer player) {
        at(group, spot).optional(player, (id, out) -> out.i32(id));
        return server.call(FireOp.IGNITE).bool();
    }

    /** Returns whether there was a fire. */
    public boolean putOut(int group, Pos spot) {
        at(group, spot);
        return server.call(FireOp.PUT_OUT).bool();
    }

    /** The grid positions at which a group burns. */
    public List<Pos> spots(int group) {
        server.request().i32(group);
        return server.call(FireOp.SPOTS).list(Pos::read);
    }

    /** Advances all fire by a tick. {@code climate} is asked about positions in the world. */
    public Step step(int difficulty, ToIntFunction<Pos> climate) {
        Set<Pos> needs = new LinkedHashSet<>(server.ask(FireOp.NEEDS).list(Pos::read));
        // The game is asked first, since a mod's hook on the way might call the library.
        List<Map.Entry<Pos, Integer>> answers =
                needs.stream().map(at -> Map.entry(at, climate.applyAsInt(at))).toList();
        server.request()
                .u8(difficulty)
                .list(answers, (answer, out) -> answer.getKey().write(out).u8(answer.getValue()));
        ByteReader in = server.call(FireOp.STEP);
        return new Step(in.list(Burn::read), in.list(Vec3::read));
    }

    /** Returns false if the block has changed since the step. */
    public boolean commit(Burn burn) {
        at(burn.group(), burn.position());
        return server.call(FireOp.COMMIT_BURN).bool();
    }

    /** The groups that burn. */
    public List<Burning> burning() {
        return server.ask(FireOp.BURNING).list(in -> new Burning(in.i32(), WorldBox.read(in)));
    }

    /** The ids of those entities, each given with its box, that touch a group's fire. */
    public Set<Integer> touching(int group, List<Map.Entry<Integer, WorldBox>> entities) {
        server.request()
                .i32(group)
                .list(entities, (entity, out) -> entity.getValue().write(out.i32(entity.getKey())));
        List<Boolean> touches = server.call(FireOp.TOUCH).list(ByteReader::bool);
        return IntStream.range(0, touches.size())
                .filter(touches::get)
                .mapToObj(index -> entities.get(index).getKey())
                .collect(Collectors.toSet());
    }

    private ByteWriter at(int group, Pos position) {
        return position.write(server.request().i32(group));
    }

    /** What a step leaves to do: blocks to burn away, and places in the world where water has put fire out. */
    public record Step(List<Burn> burns, List<Vec3> quenched) {}

    /**
     * The intent to burn a block away. Dropping it changes nothing.
     *
     * @param lighter the last player to have lit the group
     */
    public record Burn(
            int group, Pos position, int state, @Nullable Integer lighter) {
        private static Burn read(ByteReader in) {
            return new Burn(in.i32(), Pos.read(in), in.i32(), in.optional(ByteReader::i32));
        }
    }

    /** An entity can touch the group's fire only within the box. */
    public record Burning(int group, WorldBox box) {}
}
