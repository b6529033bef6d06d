package dev.zarith.core.bridge;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeClient} that tells of pinned arrows and of shade. */
public final class NativeScenery {
    private final NativeObject client;

    NativeScenery(NativeObject client) {
        this.client = client;
    }

    /** The arrows that were freed since the last call, and the pinned ones as a frame draws them. */
    public Arrows arrows(double partialTick) {
        client.request().f64(partialTick);
        ByteReader reply = client.call(SceneryOp.ARROWS);
        return new Arrows(
                reply.list(in -> new Freed(in.i32(), Vec3.readFloats(in))),
                reply.list(in -> new Pinned(in.i32(), ArrowPose.read(in))));
    }

    /** The chunks whose cover has changed. Call it after each tick. */
    public List<ShadeChange> updateShade(BlockSource blocks) {
        int[] lacking = {};
        while (true) {
            BlockFacts.writeAll(lacking, blocks::facts, client.request());
            ByteReader reply = client.call(SceneryOp.SHADE);
            if (!reply.bool()) {
                return reply.list(in ->
                        new ShadeChange(in.i32(), in.i32(), in.optional(ShadeTile::new), in.optional(Cells::read)));
            }
            lacking = reply.ints();
        }
    }

    public record Arrows(List<Freed> freed, List<Pinned> pinned) {}

    /** {@code motion} is in blocks per tick. */
    public record Freed(int arrow, Vec3 motion) {}

    public record Pinned(int arrow, ArrowPose pose) {}

    /** A chunk's cover, if it has any left, and the cells of it whose sky light has changed, if any has. */
    public record ShadeChange(
            int chunkX,
            int chunkZ,
            @Nullable ShadeTile tile,
            @Nullable Cells relit) {}

    /** A box of cells, both corners included. */
    public record Cells(Pos min, Pos max) {
        static Cells read(ByteReader in) {
            return new Cells(Pos.read(in), Pos.read(in));
        }
    }
}
