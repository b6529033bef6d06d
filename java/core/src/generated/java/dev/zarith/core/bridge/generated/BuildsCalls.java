// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::builds`.
@SuppressWarnings("ArrayRecordComponent")
public class BuildsCalls {
    private final Callee callee;

    public BuildsCalls(Callee callee) {
        this.callee = callee;
    }

    /// The states of a group's blocks and wheels.
    public final int[] states(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0xcd1c40b8, true, null);
        return in.ints();
    }

    /// `anchor` is where the group's entity is, and `names` has each of its states as text.
    public final byte[] save(int group, int dataVersion, Vec3 anchor, Map<Integer, String> names) {
        Request out = callee.request();
        out.i32(group);
        out.i32(dataVersion);
        anchor.write(out);
        out.varint(names.size());
        for (var names_ : names.entrySet()) {
            out.i32(names_.getKey());
            out.string(names_.getValue());
        }
        ByteReader in = callee.call(0x6f5d6293, true, null);
        return in.blob();
    }

    /// Checks a save, and gives what the game must translate before loading it.
    public final Inspection inspect(byte[] save, int gameDataVersion) {
        Request out = callee.request();
        out.blob(save);
        out.i32(gameDataVersion);
        ByteReader in = callee.call(0x8bbd0c7a, true, null);
        return Inspection.read(in);
    }

    /// Adds a saved group. `palette` and `data` answer to those of its inspection, entry by entry.
    public final void load(int group, byte[] save, Pose pose, int standIn, List<Resolved> palette, List<byte[]> data) {
        Request out = callee.request();
        out.i32(group);
        out.blob(save);
        pose.write(out);
        out.state(standIn);
        out.varint(palette.size());
        for (var palette_ : palette) {
            palette_.write(out);
        }
        out.varint(data.size());
        for (var data_ : data) {
            out.blob(data_);
        }
        callee.call(0x79a3ef69, true, null);
    }

    /// Makes a save of a Sponge, Litematica or structure block file.
    public final Imported importStructure(byte[] file) {
        Request out = callee.request();
        out.blob(file);
        ByteReader in = callee.call(0x0c583f2f, true, null);
        return Imported.read(in);
    }

    /// Mirrors a save east for west, but for its states, and then turns it clockwise about its entity.
    public final byte[] reorient(byte[] save, boolean mirrors, int quarterTurns) {
        Request out = callee.request();
        out.blob(save);
        out.bool(mirrors);
        out.u8(quarterTurns);
        ByteReader in = callee.call(0x10fbd164, true, null);
        return in.blob();
    }

    /// Makes a Sponge version 3 file of a save, and of entities that are up to date.
    public final byte[] exportSponge(byte[] save, List<AttachedCalls.KeptEntity> entities) {
        Request out = callee.request();
        out.blob(save);
        out.varint(entities.size());
        for (var entities_ : entities) {
            entities_.write(out);
        }
        ByteReader in = callee.call(0xa01b3d8d, true, null);
        return in.blob();
    }

    /// Where a group's blocks go when it is set upright and snapped to the world's grid.
    public final Landing landing(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x11bf011f, true, null);
        return Landing.read(in);
    }

    /// The cells that change when all but the sea leaves a box. `sites` has a `Site` for each cell,
    /// with x running fastest, then z. The rim is only read.
    public final List<Departure> depart(Pos size, byte[] sites) {
        Request out = callee.request();
        size.write(out);
        out.blob(sites);
        ByteReader in = callee.call(0x40507907, true, null);
        return in.list(in_ -> Departure.read(in_));
    }

    /// The cells of such a box whose water changes when blocks arrive in some.
    public final List<Arrival> arrive(Pos size, byte[] sites, int[] arriving) {
        Request out = callee.request();
        size.write(out);
        out.blob(sites);
        out.varint(arriving.length);
        for (var arriving_ : arriving) {
            out.i32(arriving_);
        }
        ByteReader in = callee.call(0x047e608a, true, null);
        return in.list(in_ -> Arrival.read(in_));
    }

    /// What a player's client last said of a group with the flag `REPORTS_MESH`.
    public final @Nullable MeshReport meshReport(int player) {
        Request out = callee.request();
        out.i32(player);
        ByteReader in = callee.call(0x4134636a, false, null);
        return in.bool() ? MeshReport.read(in) : null;
    }

    /// The cell is inside the hull and is drained, or else the arriving block stands in the sea.
    public record Arrival(int cell, boolean drained) {

        public static Arrival read(ByteReader in) {
            return new Arrival(in.i32(), in.bool());
        }
    }

    /// Whether the cell's block is taken, whether it leaves its water behind, and what the world holds afterwards.
    public record Departure(int cell, boolean taken, boolean dried, Site left) {

        public static Departure read(ByteReader in) {
            return new Departure(in.i32(), in.bool(), in.bool(), in.choice(Site.ALL));
        }
    }

    /// A file's blocks as a save, and the rest. Some of the entities that it lists may have been unreadable.
    public record Imported(byte[] save, AttachedCalls.Attached attached, int listedEntities, int seaBlocks) {

        public static Imported read(ByteReader in) {
            return new Imported(in.blob(), AttachedCalls.Attached.read(in), in.i32(), in.i32());
        }
    }

    /// `old_data` is the block entity data of a save that is older than the game, and empty otherwise.
    public record Inspection(int dataVersion, Pose pose, Vec3 anchor, GridBox bounds, List<String> palette, List<byte[]> oldData) {

        public static Inspection read(ByteReader in) {
            return new Inspection(in.i32(), Pose.read(in), Vec3.read(in), GridBox.read(in), in.list(in_ -> in_.string()), in.list(in_ -> in_.blob()));
        }
    }

    /// A block, and where in the world it goes.
    public record Landed(Pos world, EditsCalls.Found block) {

        public static Landed read(ByteReader in) {
            return new Landed(Pos.read(in), EditsCalls.Found.read(in));
        }
    }

    /// The turns are clockwise as seen from above. The states are not turned yet.
    public record Landing(int quarterTurns, List<Landed> blocks) {

        public static Landing read(ByteReader in) {
            return new Landing(in.u8(), in.list(in_ -> Landed.read(in_)));
        }
    }

    /// How much of a group has arrived at a client, and the size of its mesh.
    public record MeshReport(int group, int blocks, int quads) {

        public static MeshReport read(ByteReader in) {
            return new MeshReport(in.i32(), in.i32(), in.i32());
        }
    }

    /// A palette entry as the running game spells it, and its state if the game has the block.
    public record Resolved(String name, @Nullable Integer state) {

        public void write(Request out) {
            out.string(name);
            out.bool(state != null);
            if (state != null) {
                out.state(state);
            }
        }
    }
}
