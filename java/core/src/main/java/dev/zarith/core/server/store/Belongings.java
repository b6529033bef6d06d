package dev.zarith.core.server.store;

import dev.zarith.core.bridge.generated.AttachedCalls.KeptEntity;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Column;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * What a transfer changes in the world besides blocks. Positions are the world's.
 *
 * @param ticks those that it schedules
 */
public record Belongings(List<Tick> ticks, List<Leaving> leaving, List<Arriving> arriving) {
    public static final Belongings NONE = new Belongings(List.of(), List.of(), List.of());

    static Belongings read(ByteReader in, int dataVersion) {
        return new Belongings(
                in.list(_ -> new Tick(Pos.read(in), in.bool(), in.i32(), in.i32())),
                in.list(_ -> new Leaving(in.uuid(), Vec3.read(in))),
                in.list(_ -> new Arriving(
                        in.uuid(), new KeptEntity(Vec3.read(in), List.of(), dataVersion, false, in.blob()), in.u8())));
    }

    void write(ByteWriter out) {
        out.list(
                ticks,
                (tick, _) -> tick.position()
                        .write(out)
                        .bool(tick.isFluid())
                        .i32(tick.delay())
                        .i32(tick.priority()));
        out.list(leaving, (one, _) -> write(one.uuid(), one.place(), out));
        out.list(
                arriving,
                (one, _) -> write(one.uuid(), one.entity().place(), out)
                        .blob(one.entity().data())
                        .u8(one.quarterTurns()));
    }

    /** Those whose entities change. */
    Set<Column> chunks() {
        Set<Column> chunks = new LinkedHashSet<>();
        leaving.forEach(one -> chunks.add(Column.of(one.place())));
        arriving.forEach(one -> chunks.add(Column.of(one.entity().place())));
        return chunks;
    }

    private static ByteWriter write(UUID entity, Vec3 place, ByteWriter out) {
        return place.write(out.uuid(entity));
    }

    public record Leaving(UUID uuid, Vec3 place) {}

    /** Its UUID is chosen beforehand, so that a recovery can tell whether it has arrived. */
    public record Arriving(UUID uuid, KeptEntity entity, int quarterTurns) {}
}
