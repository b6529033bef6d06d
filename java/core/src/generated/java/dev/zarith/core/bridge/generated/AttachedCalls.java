// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;

/// Calls the operations of `zarith_bridge::ops::server::attached`.
@SuppressWarnings("ArrayRecordComponent")
public class AttachedCalls {
    private final Callee callee;

    public AttachedCalls(Callee callee) {
        this.callee = callee;
    }

    /// Gives a group these in place of what it had, but for those that find no block. Gives how many
    /// entities it has kept.
    public final int attach(int group, Attached attached) {
        Request out = callee.request();
        out.i32(group);
        attached.write(out);
        ByteReader in = callee.call(0x3b52ced1, true, null);
        return in.i32();
    }

    /// Gives a group these ticks in place of those that it had.
    public final void setTicks(int group, List<Tick> ticks) {
        Request out = callee.request();
        out.i32(group);
        out.varint(ticks.size());
        for (var ticks_ : ticks) {
            ticks_.write(out);
        }
        callee.call(0x0a706110, true, null);
    }

    /// A group's ticks.
    public final List<Tick> ticksOf(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x33110c1a, true, null);
        return in.list(in_ -> Tick.read(in_));
    }

    /// What a group has.
    public final Attached attachedTo(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0xd91d1310, true, null);
        return Attached.read(in);
    }

    /// Scheduled ticks, in the order that they were asked for, and entities.
    public record Attached(List<Tick> ticks, List<KeptEntity> entities) {

        public void write(Request out) {
            out.varint(ticks.size());
            for (var ticks_ : ticks) {
                ticks_.write(out);
            }
            out.varint(entities.size());
            for (var entities_ : entities) {
                entities_.write(out);
            }
        }

        public static Attached read(ByteReader in) {
            return new Attached(in.list(in_ -> Tick.read(in_)), in.list(in_ -> KeptEntity.read(in_)));
        }
    }

    /// A saved entity, and the blocks that it needs. If `is_mirrored`, the data has yet to be.
    public record KeptEntity(Vec3 place, List<Pos> holders, int dataVersion, boolean isMirrored, byte[] data) {

        public void write(Request out) {
            place.write(out);
            out.varint(holders.size());
            for (var holders_ : holders) {
                holders_.write(out);
            }
            out.i32(dataVersion);
            out.bool(isMirrored);
            out.blob(data);
        }

        public static KeptEntity read(ByteReader in) {
            return new KeptEntity(Vec3.read(in), in.list(in_ -> Pos.read(in_)), in.i32(), in.bool(), in.blob());
        }
    }

    /// An update that a block, or the fluid in it, is waiting for. A lower priority runs first.
    public record Tick(Pos position, boolean isFluid, int delay, int priority) {

        public void write(Request out) {
            position.write(out);
            out.bool(isFluid);
            out.i32(delay);
            out.i32(priority);
        }

        public static Tick read(ByteReader in) {
            return new Tick(Pos.read(in), in.bool(), in.i32(), in.i32());
        }
    }
}
