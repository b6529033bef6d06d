package dev.zarith.core.server.arrows;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowEvent;
import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.bridge.generated.ArrowsCalls.Pin;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.ArrowPort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Log;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One arrow's hold on a group. It is saved with the arrow and names the group by its UUID, so the two may be loaded and
 * unloaded in any order: without its group, the arrow waits where it is.
 */
public final class StuckArrow {
    /** An arrow falls when it has ticked this often without its group. */
    public static final int PATIENCE = 200;

    private static final int FORMAT = 1;
    private static final int SAVE_BYTES = 1 + 16 + 36;
    /** An arrow that is this far from where we put it was moved by a command or a piston. */
    private static final double SLACK = 0.25;

    private final ArrowPort arrow;
    private final Socket socket;
    /** Null once the hold is over. */
    private @Nullable UUID groupUuid;
    /** Null unless it is pinned. */
    private @Nullable ServerGroup group;
    /** Where it has yet to be put. */
    private @Nullable ArrowPose due;

    private Vec3 lastPlace = Vec3.ZERO;
    private int waited;
    /** Data packs can have an entity saved every tick. */
    private byte @Nullable [] saved;

    StuckArrow(ArrowPort arrow, @Nullable UUID groupUuid, Socket socket) {
        this.arrow = arrow;
        this.groupUuid = groupUuid;
        this.socket = socket;
    }

    /** Takes what {@link #save} gave, on any thread. Null if that is unreadable: the game then lets the arrow fall. */
    public static @Nullable StuckArrow load(ArrowPort arrow, byte[] save) {
        if (save.length != SAVE_BYTES || save[0] != FORMAT) {
            Log.warn("An arrow falls from its group: its saved pin is unreadable");
            return null;
        }
        ByteReader in = new ByteReader(save);
        in.u8();
        return new StuckArrow(
                arrow,
                new UUID(in.i64(), in.i64()),
                new Socket(Vec3.readFloats(in), Vec3.readFloats(in), Pos.read(in)));
    }

    /** Null once the hold is over. */
    public byte @Nullable [] save() {
        if (groupUuid == null) {
            return null;
        }
        if (saved == null) {
            ByteWriter out = new ByteWriter().u8(FORMAT);
            out.i64(groupUuid.getMostSignificantBits()).i64(groupUuid.getLeastSignificantBits());
            socket.block().write(socket.heading().writeFloats(socket.point().writeFloats(out)));
            saved = out.toArray();
        }
        return saved.clone();
    }

    /** Whether the arrow must not fall, although no block of the world is near it. */
    public boolean holds() {
        return groupUuid != null;
    }

    /** Call it when the arrow ticks. */
    public void tick(Arrows arrows) {
        if (groupUuid == null || group != null) {
            return;
        }
        ServerGroup found = arrows.find(arrows.entities().idOf(groupUuid));
        if (!arrow.isLodged()) {
            end();
        } else if (found != null && found.isActive()) {
            join(arrows, found);
        } else if (++waited >= PATIENCE) {
            release(Vec3.ZERO);
        }
    }

    void join(Arrows arrows, ServerGroup found) {
        try {
            due = arrows.pins().pin(arrow.id(), new Pin(found.id(), socket.point(), socket.heading()), socket.block());
        } catch (BridgeException refused) {
            Log.warn("An arrow falls from its group: " + refused.getMessage());
        }
        if (due == null) {
            release(Vec3.ZERO);
            return;
        }
        group = found;
        waited = 0;
        lastPlace = arrow.position();
        arrows.add(arrow.id(), this);
    }

    void follow(Arrows arrows, ArrowEvent event) {
        if (group == null) {
            return;
        }
        switch (event) {
            case ArrowEvent.Moved moved -> {
                due = moved.pose();
                if (moved.group() != group.id()) {
                    group = arrows.find(moved.group());
                    groupUuid = arrows.entities().uuidOf(moved.group());
                    saved = null;
                }
            }
            case ArrowEvent.Stranded _
            when !group.isDestroyed() -> {
                group = null;
                due = null;
            }
            case ArrowEvent.Stranded stranded -> release(stranded.motion());
            case ArrowEvent.Freed freed -> release(freed.motion());
        }
    }

    /** Moves the arrow to its spot. Returns whether it is still pinned. */
    boolean settle(LevelPort level) {
        if (group == null) {
            return false;
        }
        if (!arrow.isLodged() || arrow.position().minus(lastPlace).length() > SLACK) {
            end();
            return false;
        }
        // Moving an entity into a chunk that is not loaded would load it.
        if (due != null && level.isLoaded(Pos.containing(due.point()))) {
            lastPlace = due.point();
            arrow.moveTo(due);
            due = null;
        }
        return true;
    }

    private void release(Vec3 motion) {
        end();
        if (arrow.isLodged()) {
            arrow.launch(motion);
        }
    }

    private void end() {
        groupUuid = null;
        group = null;
    }

    /** How it sits in its group's grid. */
    record Socket(Vec3 point, Vec3 heading, Pos block) {}
}
