package dev.zarith.core.bridge;

import dev.zarith.core.bridge.NativeBuilds.Extra;
import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link NativeServer} that simulates.
 *
 * <p>Before each of the server's ticks: {@link #changeTerrain}, commit what {@link #pollSplit} gives, and
 * {@link #supplyTerrain}. After it: {@link #moved}.
 */
public final class NativePhysics {
    private final NativeServer owner;
    private final NativeObject server;
    private final int[] scratch = new int[TerrainSource.CELLS];

    NativePhysics(NativeServer owner, NativeObject server) {
        this.owner = owner;
        this.server = server;
    }

    public NativeBody body(int group) {
        return new NativeBody(server, group);
    }

    /** Groups keep their velocity, and driven ones still move. */
    public void setPaused(boolean paused) {
        server.request().bool(paused);
        server.call(PhysicsOp.SET_PAUSED);
    }

    public Stats stats() {
        ByteReader in = server.ask(PhysicsOp.STATS);
        return new Stats(in.i32(), in.i32(), in.i32(), in.i32(), in.f64());
    }

    /** The groups that the last tick moved, and those of {@code also} that exist, by ascending id. */
    public List<Moved> moved(int... also) {
        server.request().ints(also);
        return server.call(PhysicsOp.MOVED).list(in -> new Moved(in.i32(), Pose.read(in), in.optional(GridBox::read)));
    }

    /** Hands over the sections that moving groups lack. Returns whether they lacked any. */
    public boolean supplyTerrain(TerrainSource source) {
        return supply(server.ask(PhysicsOp.TERRAIN_NEEDS), source);
    }

    /**
     * Reports what has happened to the world, and returns how many of its sections the library still mirrors.
     *
     * @param chunks those that were loaded or unloaded, as positions whose height does not count
     */
    public int changeTerrain(Collection<Pos> chunks, Map<Pos, Integer> blocks) {
        owner.supplyFacts(
                blocks.values().stream().mapToInt(Integer::intValue).distinct().toArray());
        server.request()
                .list(chunks, (chunk, out) -> out.i32(chunk.x()).i32(chunk.z()))
                .list(
                        blocks.entrySet(),
                        (block, out) -> block.getKey().write(out).i32(block.getValue()));
        return server.call(PhysicsOp.CHANGE_TERRAIN).i32();
    }

    /** The next group that has come apart. Its parts stay attached unless it is committed before the tick. */
    public @Nullable Split pollSplit() {
        return server.ask(PhysicsOp.POLL_SPLIT).optional(in -> new Split(in.i32(), in.i32()));
    }

    /** Makes groups of the pieces, largest first, under these unused ids. */
    public void commit(Split split, int... ids) {
        server.request().i32(split.group()).ints(ids);
        server.call(PhysicsOp.COMMIT_SPLIT);
    }

    /** Has an explosion push groups on the coming tick, and returns the blocks that it would break, by group. */
    public List<Blasted> explode(Vec3 centre, double power, long seed, TerrainSource source) {
        explosion(centre, power);
        supply(server.call(PhysicsOp.EXPLOSION_NEEDS), source);
        explosion(centre, power).i64(seed);
        return server.call(PhysicsOp.EXPLODE)
                .list(in -> new Blasted(in.i32(), Pos.read(in), new Found(in.i32(), in.i32(), Extra.read(in))));
    }

    /** Turning it off lets go of what the player holds. */
    public void setDragMode(int player, boolean on) {
        server.request().i32(player).bool(on);
        server.call(PhysicsOp.SET_DRAG_MODE);
    }

    /** Says where a player in drag mode is and looks. */
    public void updateAim(int player, Vec3 eye, double reach, Vec3 look, boolean sneaking) {
        look.write(eye.write(server.request().i32(player)).f64(reach)).bool(sneaking);
        server.call(PhysicsOp.UPDATE_AIM);
    }

    /** Returns false if the group is driven, held or out of reach. */
    public boolean pickUp(int player, int group) {
        server.request().i32(player).i32(group);
        return server.call(PhysicsOp.PICK_UP).bool();
    }

    private ByteWriter explosion(Vec3 centre, double power) {
        return centre.write(server.request()).f64(power);
    }

    private boolean supply(ByteReader needs, TerrainSource source) {
        List<Pos> wanted = needs.list(Pos::read);
        if (wanted.isEmpty()) {
            return false;
        }
        List<PackedSection> sections = wanted.stream()
                .map(position -> PackedSection.read(source, position, scratch))
                .toList();
        owner.supplyFacts(sections.stream()
                .flatMapToInt(section -> IntStream.of(section.palette()))
                .distinct()
                .toArray());
        server.request().list(sections, PackedSection::write);
        server.call(PhysicsOp.SUPPLY_TERRAIN);
        return true;
    }

    /**
     * Figures about the simulation.
     *
     * @param waiting groups that would move, but lack their terrain
     * @param sections how many of the terrain's are mirrored
     * @param pace the share of the last tick that was simulated
     */
    public record Stats(int awake, int waiting, int asleep, int sections, double pace) {}

    /** The bounds are in the grid's frame, and missing if no block is left. */
    public record Moved(int group, Pose pose, @Nullable GridBox bounds) {}

    /** The group keeps its largest part, which is not among the pieces. */
    public record Split(int group, int pieces) {}

    /** A block at a grid position. */
    public record Blasted(int group, Pos position, Found block) {}
}
