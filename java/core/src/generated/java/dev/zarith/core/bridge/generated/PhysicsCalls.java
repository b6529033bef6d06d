// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::physics`.
@SuppressWarnings("ArrayRecordComponent")
public class PhysicsCalls {
    private final Callee callee;

    public PhysicsCalls(Callee callee) {
        this.callee = callee;
    }

    /// Makes groups of the pieces, largest first, under these unused ids.
    public final void commitSplit(int group, int[] pieces) {
        Request out = callee.request();
        out.i32(group);
        out.varint(pieces.length);
        for (var pieces_ : pieces) {
            out.i32(pieces_);
        }
        callee.call(0x81cfd77f, true, null);
    }

    /// Groups keep their velocity, and driven ones still move.
    public final void setPaused(boolean paused) {
        Request out = callee.request();
        out.bool(paused);
        callee.call(0x51d0385a, false, null);
    }

    /// Lets groups break under their weight, with the host's consent, and trunks topple.
    public final void setCollapsing(boolean isOn) {
        Request out = callee.request();
        out.bool(isOn);
        callee.call(0x925b2525, false, null);
    }

    /// Answers the event `Overloaded`.
    public final void settleCollapse(int group, boolean isAllowed) {
        Request out = callee.request();
        out.i32(group);
        out.bool(isAllowed);
        callee.call(0xacec16ec, false, null);
    }

    /// Sets the work that a tick may do, where a small group in free fall costs 0.25.
    public final void setBudget(int budget) {
        Request out = callee.request();
        out.i32(budget);
        callee.call(0x595ab06d, false, null);
    }

    /// Sets the m/s that no simulated group exceeds: 1 to 80.
    public final void setSpeedLimit(double speed) {
        Request out = callee.request();
        out.f64(speed);
        callee.call(0x6fcdb17e, false, null);
    }

    /// At most `count` of the groups that are awake, the costliest first.
    public final List<GroupCost> costliest(int count) {
        Request out = callee.request();
        out.i32(count);
        ByteReader in = callee.call(0xe2850317, false, null);
        return in.list(in_ -> GroupCost.read(in_));
    }

    /// Wakes a group that came to rest by itself, so that it falls if its support has gone.
    public final void checkSupport(int group) {
        Request out = callee.request();
        out.i32(group);
        callee.call(0x2f18fa94, false, null);
    }

    /// Says that a box holds a group that is not loaded, or takes that back. Groups that touch it wait.
    public final void setAbsent(Vec3 min, Vec3 max, boolean isAbsent) {
        Request out = callee.request();
        min.write(out);
        max.write(out);
        out.bool(isAbsent);
        callee.call(0x03088651, false, null);
    }

    /// Stops a simulated group until it is let go, also across saves.
    public final void setFrozen(int group, boolean frozen) {
        Request out = callee.request();
        out.i32(group);
        out.bool(frozen);
        callee.call(0xc87cd906, false, null);
    }

    /// Whether a group has been stopped so.
    public final boolean isFrozen(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x227d4913, false, null);
        return in.bool();
    }

    /// Gives blocks, by name, other densities than the usual. Each call replaces the last.
    public final void setDensities(Map<String, Double> densities) {
        Request out = callee.request();
        out.varint(densities.size());
        for (var densities_ : densities.entrySet()) {
            out.string(densities_.getKey());
            out.f64(densities_.getValue());
        }
        callee.call(0xb517ae9a, false, null);
    }

    /// Figures about the simulation.
    public final PhysicsStats stats() {
        callee.request();
        ByteReader in = callee.call(0x4a94cf9f, false, null);
        return PhysicsStats.read(in);
    }

    /// The sections of terrain that moving groups lack.
    public final List<Pos> terrainNeeds() {
        callee.request();
        ByteReader in = callee.call(0x3ce5bda7, false, null);
        return in.list(in_ -> Pos.read(in_));
    }

    /// Hands over sections of terrain.
    public final void supplyTerrain(List<Section> sections) {
        Request out = callee.request();
        out.varint(sections.size());
        for (var sections_ : sections) {
            sections_.write(out);
        }
        callee.call(0xa876bdbd, false, null);
    }

    /// Reports the chunks that were loaded or unloaded, as positions whose height does not count, and
    /// the blocks that have changed. Gives how many sections are still mirrored.
    public final int changeTerrain(List<Pos> chunks, Map<Pos, Integer> blocks) {
        Request out = callee.request();
        out.varint(chunks.size());
        for (var chunks_ : chunks) {
            chunks_.write(out);
        }
        out.varint(blocks.size());
        for (var blocks_ : blocks.entrySet()) {
            blocks_.getKey().write(out);
            out.state(blocks_.getValue());
        }
        ByteReader in = callee.call(0x653f418b, false, null);
        return in.i32();
    }

    /// The next group that has come apart. Its parts stay attached unless it is committed before the tick.
    public final @Nullable Split pollSplit() {
        callee.request();
        ByteReader in = callee.call(0xf3cb4294, false, null);
        return in.bool() ? Split.read(in) : null;
    }

    /// The sections of terrain that an explosion must know.
    public final List<Pos> explosionNeeds(Vec3 centre, double power) {
        Request out = callee.request();
        centre.write(out);
        out.f64(power);
        ByteReader in = callee.call(0x26477aef, false, null);
        return in.list(in_ -> Pos.read(in_));
    }

    /// Has an explosion push groups on the coming tick, and gives the blocks that it would break.
    public final List<Blasted> explode(Vec3 centre, double power, long seed) {
        Request out = callee.request();
        centre.write(out);
        out.f64(power);
        out.i64(seed);
        ByteReader in = callee.call(0x8f16eb96, false, null);
        return in.list(in_ -> Blasted.read(in_));
    }

    /// Says that a group is there on purpose, even if it once broke off another.
    public final void keepDebris(int group) {
        Request out = callee.request();
        out.i32(group);
        callee.call(0x5768c2e1, false, null);
    }

    /// Turning it off lets go of what the player holds.
    public final void setDragMode(int player, boolean on) {
        Request out = callee.request();
        out.i32(player);
        out.bool(on);
        callee.call(0xfb444ad0, false, null);
    }

    /// Says where a player in drag mode is and looks.
    public final void updateAim(int player, Vec3 eye, double reach, Vec3 look, boolean isSneaking) {
        Request out = callee.request();
        out.i32(player);
        eye.write(out);
        out.f64(reach);
        look.write(out);
        out.bool(isSneaking);
        callee.call(0xa7413dfc, false, null);
    }

    /// Gives false if the group is driven, held or out of reach.
    public final boolean pickUp(int player, int group) {
        Request out = callee.request();
        out.i32(player);
        out.i32(group);
        ByteReader in = callee.call(0xb704f6a3, false, null);
        return in.bool();
    }

    /// A block, by its position in the grid.
    public record Blasted(int group, Pos position) {

        public static Blasted read(ByteReader in) {
            return new Blasted(in.i32(), Pos.read(in));
        }
    }

    /// Blocks that would break off, by their cells of the world, and who has brought that about.
    /// A zero UUID is nobody. Stray cargo has come there in nobody's hands.
    public record Collapse(int group, List<Pos> places, int[] states, int[] players, List<UUID> actors, boolean hasStrayCargo) {

        public static Collapse read(ByteReader in) {
            return new Collapse(in.i32(), in.list(in_ -> Pos.read(in_)), in.ints(), in.ints(), in.list(in_ -> in_.uuid()), in.bool());
        }
    }

    /// `work` is that of a whole tick, in the budget's unit. `pace` is the share of full speed that it is given.
    public record GroupCost(int group, double work, double pace) {

        public static GroupCost read(ByteReader in) {
            return new GroupCost(in.i32(), in.f64(), in.f64());
        }
    }

    /// Groups that are `waiting` lack their terrain. `pace` is the share of the last tick that was simulated.
    public record PhysicsStats(int awake, int waiting, int asleep, int sections, double pace) {

        public static PhysicsStats read(ByteReader in) {
            return new PhysicsStats(in.i32(), in.i32(), in.i32(), in.i32(), in.f64());
        }
    }

    /// 16 x 16 x 16 cells of terrain. `indices` has a u16 for each, or is empty for a palette of one state.
    /// A section that is not loaded has no palette.
    public record Section(Pos position, int[] palette, byte[] indices) {

        public void write(Request out) {
            position.write(out);
            out.varint(palette.length);
            for (var palette_ : palette) {
                out.state(palette_);
            }
            out.blob(indices);
        }
    }

    /// The group keeps its largest part, which is not among the pieces.
    public record Split(int group, int pieces) {

        public static Split read(ByteReader in) {
            return new Split(in.i32(), in.i32());
        }
    }
}
