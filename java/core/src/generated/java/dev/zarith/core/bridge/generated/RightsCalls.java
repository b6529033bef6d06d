// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::rights`.
@SuppressWarnings("ArrayRecordComponent")
public class RightsCalls {
    private final Callee callee;

    public RightsCalls(Callee callee) {
        this.callee = callee;
    }

    /// What a group's owner has decided.
    public final Deed deed(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0xf5ad688f, true, null);
        return Deed.read(in);
    }

    /// Its saves and the pieces that split off it keep the deed.
    public final void setDeed(int group, Deed deed) {
        Request out = callee.request();
        out.i32(group);
        deed.write(out);
        callee.call(0xb2a4a7ff, true, null);
    }

    /// From now on pushes, landings and the approaches of other groups need the host's consent.
    public final void guardGroups() {
        callee.request();
        callee.call(0xb8a48b09, false, null);
    }

    /// The group that a player's last packet would push or land on.
    public final @Nullable Integer touched(int player) {
        Request out = callee.request();
        out.i32(player);
        ByteReader in = callee.call(0xa85c4449, false, null);
        return in.bool() ? in.i32() : null;
    }

    /// Carries that out, or drops it. Gives whether it was a push that moved the group.
    public final boolean settleTouch(int player, boolean isAllowed) {
        Request out = callee.request();
        out.i32(player);
        out.bool(isAllowed);
        ByteReader in = callee.call(0xfef5854c, false, null);
        return in.bool();
    }

    /// Says that a player steers or has pushed a group. They answer for it until it comes to rest.
    public final void handleGroup(int group, UUID actor) {
        Request out = callee.request();
        out.i32(group);
        out.uuid(actor);
        callee.call(0x673aa1d9, false, null);
    }

    /// Answers the event `Approached`.
    public final void allowApproach(int group, @Nullable UUID actor, boolean isAllowed) {
        Request out = callee.request();
        out.i32(group);
        out.bool(actor != null);
        if (actor != null) {
            out.uuid(actor);
        }
        out.bool(isAllowed);
        callee.call(0xf171b06e, false, null);
    }

    /// The simulated groups that the last explosion may push.
    public final int[] blown() {
        callee.request();
        ByteReader in = callee.call(0xdbf16f6e, false, null);
        return in.ints();
    }

    /// Keeps the last explosion from pushing some groups and their pieces. `actor` answers for the rest.
    public final void spareFromBlast(int[] spared, UUID actor) {
        Request out = callee.request();
        out.varint(spared.length);
        for (var spared_ : spared) {
            out.i32(spared_);
        }
        out.uuid(actor);
        callee.call(0x8fe58a02, false, null);
    }

    /// A ship has had a helm or a seat. It `is_evicted` from being moved out until its crew steers it.
    public record Deed(boolean isShip, boolean isUnlocked, boolean isEvicted, List<UUID> crew) {

        public void write(Request out) {
            out.bool(isShip);
            out.bool(isUnlocked);
            out.bool(isEvicted);
            out.varint(crew.size());
            for (var crew_ : crew) {
                out.uuid(crew_);
            }
        }

        public static Deed read(ByteReader in) {
            return new Deed(in.bool(), in.bool(), in.bool(), in.list(in_ -> in_.uuid()));
        }
    }
}
