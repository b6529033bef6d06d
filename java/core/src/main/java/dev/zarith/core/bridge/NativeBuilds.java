package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeServer} that keeps builds: block entity data, saves, structure files, assembling. */
@SuppressWarnings("ArrayRecordComponent")
public final class NativeBuilds {
    /** The library's limit for one block entity. */
    private static final int MAX_DATA_BYTES = 16 << 20;

    private final NativeServer owner;
    private final NativeObject server;

    NativeBuilds(NativeServer owner, NativeObject server) {
        this.owner = owner;
        this.server = server;
    }

    public @Nullable Found blockAt(int group, Pos position) {
        position.write(server.request().i32(group));
        return server.call(BuildOp.BLOCK_AT).optional(in -> new Found(in.i32(), in.i32(), Extra.read(in)));
    }

    public void setBlock(int group, Pos position, int state, byte @Nullable [] data) {
        // The library would refuse the data only when the old block and its data had gone.
        if (data != null && data.length > MAX_DATA_BYTES) {
            throw new BridgeException("the block at " + position + " has " + data.length
                    + " bytes of data, and may have at most " + MAX_DATA_BYTES);
        }
        owner.setBlock(group, position.x(), position.y(), position.z(), state);
        if (data != null) {
            setData(group, Map.of(position, data));
        }
    }

    /** Gives blocks their block entity data. */
    public void setData(int group, Map<Pos, byte[]> data) {
        server.request()
                .i32(group)
                .list(data.entrySet(), (entry, out) -> entry.getKey().write(out).blob(entry.getValue()));
        server.call(BuildOp.SET_DATA);
    }

    /** The blocks that carry something besides their state. */
    public Map<Pos, Extra> extras(int group) {
        server.request().i32(group);
        ByteReader in = server.call(BuildOp.EXTRAS);
        Map<Pos, Extra> extras = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            extras.put(Pos.read(in), Extra.read(in));
        }
        return extras;
    }

    /** {@code anchor} is where the group's entity is, and {@code names} gives a state as text. */
    public byte[] save(int group, int dataVersion, Vec3 anchor, IntFunction<String> names) {
        server.request().i32(group);
        List<Integer> states =
                IntStream.of(server.call(BuildOp.STATES).ints()).boxed().toList();
        anchor.write(server.request().i32(group).i32(dataVersion))
                .list(states, (state, out) -> out.i32(state).string(names.apply(state)));
        return server.call(BuildOp.SAVE).blob();
    }

    /** Checks a save, and gives what the game must translate before {@link #load}. */
    public Contents inspect(byte[] save, int gameDataVersion) {
        server.request().blob(save).i32(gameDataVersion);
        ByteReader in = server.call(BuildOp.INSPECT);
        return new Contents(
                save,
                in.i32(),
                Pose.read(in),
                Vec3.read(in),
                GridBox.read(in),
                in.list(ByteReader::string),
                in.list(ByteReader::blob));
    }

    /** Adds a saved group. {@code palette} and {@code data} answer to those of its {@link Contents}, entry by entry. */
    public void load(int group, byte[] save, Pose pose, int standIn, List<Resolved> palette, List<byte[]> data) {
        owner.supplyFacts(palette.stream()
                .mapToInt(entry -> entry.state().orElse(standIn))
                .toArray());
        pose.write(server.request().i32(group).blob(save))
                .i32(standIn)
                .list(palette, Resolved::write)
                .list(data, (blob, out) -> out.blob(blob));
        server.call(BuildOp.LOAD);
    }

    /** Makes a save of a Sponge, Litematica or structure block file. */
    public byte[] importStructure(byte[] file) {
        server.request().blob(file);
        return server.call(BuildOp.IMPORT_STRUCTURE).blob();
    }

    /** Makes a Sponge version 3 file of a save. */
    public byte[] exportSponge(byte[] save) {
        server.request().blob(save);
        return server.call(BuildOp.EXPORT_SPONGE).blob();
    }

    /** Where a group's blocks go when it is set upright and snapped to the world's grid. */
    public Landing landing(int group) {
        server.request().i32(group);
        ByteReader reply = server.call(BuildOp.LANDING);
        return new Landing(reply.u8(), reply.list(in -> new Landed(Pos.read(in), Pos.read(in), in.i32())));
    }

    /** The cells that change when all but the sea leaves a box. Its rim is only read; x runs fastest, then z. */
    public List<Departure> depart(Pos size, byte[] sites) {
        size.write(server.request()).blob(sites);
        List<Site> all = List.of(Site.values());
        return server.call(BuildOp.DEPART).list(in -> new Departure(in.i32(), in.bool(), in.bool(), in.choice(all)));
    }

    /** The cells of such a box whose water changes when blocks arrive in some. */
    public List<Arrival> arrive(Pos size, byte[] sites, int[] arriving) {
        size.write(server.request()).blob(sites).ints(arriving);
        return server.call(BuildOp.ARRIVE).list(in -> new Arrival(in.i32(), in.bool()));
    }

    /** The nearest group that a ray meets. */
    public OptionalInt pick(Vec3 origin, Vec3 direction, double reach) {
        direction.write(origin.write(server.request())).f64(reach);
        ByteReader in = server.call(BuildOp.PICK);
        return in.bool() ? OptionalInt.of(in.i32()) : OptionalInt.empty();
    }

    /** What a player's client last said of a group flagged {@link NativeServer#REPORTS_MESH}. */
    public @Nullable MeshReport meshReport(int player) {
        server.request().i32(player);
        return server.call(BuildOp.MESH_REPORT).optional(in -> new MeshReport(in.i32(), in.i32(), in.i32()));
    }

    /** Names the library's version and protocol. */
    public String version() {
        return server.ask(BuildOp.VERSION).string();
    }

    /** What a cell of the world holds, as far as water cares. */
    public enum Site {
        AIR,
        BLOCK,
        WATERLOGGED,
        WATER,
        LAVA,
        FLOW
    }

    /** A block's block entity data, and the state that it really has if it shows a stand-in. */
    public record Extra(byte @Nullable [] data, @Nullable String unknownState) {
        public static final Extra NONE = new Extra(null, null);

        static Extra read(ByteReader in) {
            return new Extra(in.optional(ByteReader::blob), in.optional(ByteReader::string));
        }
    }

    public record Found(int cell, int state, Extra extra) {}

    /** {@code oldData} is the block entity data of a save that is older than the game, and empty otherwise. */
    public record Contents(
            byte[] save,
            int dataVersion,
            Pose pose,
            Vec3 anchor,
            GridBox bounds,
            List<String> palette,
            List<byte[]> oldData) {}

    /** A palette entry as the running game spells it, and its state if the game has the block. */
    public record Resolved(String name, OptionalInt state) {
        void write(ByteWriter out) {
            out.string(name).bool(state.isPresent());
            state.ifPresent(out::i32);
        }
    }

    /** The turns are clockwise as seen from above. The states are not turned yet. */
    public record Landing(int quarterTurns, List<Landed> blocks) {}

    public record Landed(Pos world, Pos grid, int state) {}

    /** Whether the cell's block is taken, whether it leaves its water behind, and what the world holds afterwards. */
    public record Departure(int cell, boolean taken, boolean dried, Site left) {}

    /** The cell is inside the hull and is drained, or else the arriving block stands in the sea. */
    public record Arrival(int cell, boolean drained) {}

    public record MeshReport(int group, int blocks, int quads) {}
}
