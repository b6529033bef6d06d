package dev.zarith.core.server.beds;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.BedPort.Point;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Where the bed of one respawn point has gone. Each move is noted before it is made, and the place before it is kept,
 * so the store's word on which groups exist says where the bed is, whatever a crash or a refusal has undone.
 *
 * @param point as the game has it, which is left alone while the bed is in a group
 * @param inWorld where the bed's head is if no group has it
 * @param groups those that it has been in since, newest first
 */
record Home(Point point, Pos inWorld, List<Place> groups) {
    /** More than the splits that can come between two snapshots of the store. */
    private static final int MAX_GROUPS = 16;

    static Home at(Point point) {
        return new Home(point, point.position(), List.of());
    }

    static Home read(ByteReader in) {
        return new Home(
                new Point(Pos.read(in), in.f32(), in.f32()),
                // A player would be sent there, and its chunk be loaded.
                Pos.containing(Pos.read(in).corner().requireInWorld()),
                in.list(each -> new Place(each.uuid(), Pos.read(each))));
    }

    void write(ByteWriter out) {
        inWorld.write(point.position().write(out).f32(point.yaw()).f32(point.pitch()));
        out.list(groups, (place, each) -> place.head().write(each.uuid(place.group())));
    }

    Home launchedAs(Place place) {
        return new Home(point, inWorld, List.of(place));
    }

    Home movedTo(Place place) {
        return new Home(
                point,
                inWorld,
                Stream.concat(Stream.of(place), groups.stream())
                        .limit(MAX_GROUPS)
                        .toList());
    }

    Home dockedAt(Pos head) {
        return new Home(point, head, groups);
    }

    /** A bed's head in a group's grid. */
    record Place(UUID group, Pos head) {}
}
