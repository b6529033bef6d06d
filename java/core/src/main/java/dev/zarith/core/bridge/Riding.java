package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a server and a client share in moving entities on groups: the values, and the asking until nothing lacks. */
@SuppressWarnings("ArrayRecordComponent")
public final class Riding {
    private static final int DONE = 0;
    private static final int NEEDS_STATES = 1;

    private final NativeObject object;
    private final Consumer<int[]> supplyFacts;

    Riding(NativeObject object, Consumer<int[]> supplyFacts) {
        this.object = object;
        this.supplyFacts = supplyFacts;
    }

    /** Returns the reply at its result. An operation that takes no terrain has none. */
    ByteReader ask(Op op, Consumer<ByteWriter> request, @Nullable Terrain terrain) {
        WorldBox region = null;
        List<WorldBox> boxes = List.of();
        while (true) {
            ByteWriter out = object.request();
            request.accept(out);
            if (terrain != null) {
                out.bool(region != null);
            }
            if (region != null) {
                region.write(out).list(boxes, WorldBox::write);
            }
            ByteReader in = object.call(op);
            int status = in.u8();
            if (status == DONE) {
                return in;
            } else if (status == NEEDS_STATES) {
                supplyFacts.accept(in.ints());
            } else if (terrain != null) {
                region = WorldBox.read(in);
                boxes = terrain.apply(region);
            } else {
                throw new IllegalStateException(op + " asks for terrain");
            }
        }
    }

    /** Gives the boxes in a region that the game itself makes an entity collide with. */
    public interface Terrain extends Function<WorldBox, List<WorldBox>> {}

    /** An entity, as far as moving it goes. While it rides, its velocity is relative to the group. */
    public record Body(
            Vec3 feet,
            double width,
            double height,
            Vec3 velocity,
            double stepHeight,
            boolean onGround,
            boolean holdsEdges,
            @Nullable Ride ride) {
        ByteWriter write(ByteWriter out) {
            velocity.write(feet.write(out).f64(width).f64(height));
            return out.f64(stepHeight).bool(onGround).bool(holdsEdges).optional(ride, Ride::write);
        }
    }

    /** Which group an entity moves with. It is kept from one query to the next. */
    public record Ride(int group, int movesAstray) {
        private void write(ByteWriter out) {
            out.i32(group).u8(movesAstray);
        }
    }

    /**
     * What groups make of one move.
     *
     * @param shift frees the entity from blocks first, and is no move of its own
     * @param stride null if no block is in the way, so that the game's own collision applies
     * @param inherited the velocity of a group that it has left, to add afterwards
     */
    public record Walked(
            Vec3 shift,
            @Nullable Stride stride,
            Vec3 inherited,
            @Nullable Ride ride,
            boolean climbs) {
        static Walked read(ByteReader in) {
            return new Walked(
                    Vec3.read(in),
                    in.optional(_ -> new Stride(Vec3.read(in), in.f64(), in.f64(), in.bool())),
                    Vec3.read(in),
                    in.optional(_ -> new Ride(in.i32(), in.u8())),
                    in.bool());
        }
    }

    /** A move among blocks and terrain, the velocity that is left, and whether it ran into a wall. */
    public record Stride(Vec3 motion, double velocityX, double velocityZ, boolean isBlocked) {}

    /** What a tick's motion of the groups adds to a position and a yaw, and the velocity turned along. */
    public record Carried(Vec3 shift, double yaw, Vec3 velocity) {
        static @Nullable Carried read(ByteReader in) {
            return in.optional(_ -> new Carried(Vec3.read(in), in.f64(), Vec3.read(in)));
        }
    }

    /** The groups that are new, have other bounds or move; and those that are gone or no longer solid. */
    public record Changes(List<Reach> active, int[] gone) {
        static Changes read(ByteReader in) {
            return new Changes(in.list(_ -> new Reach(in.i32(), WorldBox.read(in))), in.ints());
        }
    }

    /** Where a group can touch or carry an entity. */
    public record Reach(int group, WorldBox box) {}
}
