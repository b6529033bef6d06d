package dev.zarith.core.server.mods;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What other mods have registered for blocks. Their code may throw, and may edit or end any group. */
public interface ModBlockPort {
    /** Whether any block has a device. */
    boolean hasDevices();

    boolean hasUseListeners();

    List<Device> devicesOf(int state);

    List<UseListener> useListenersOf(int state);

    /** A block at a position of a group's grid. */
    record Aboard(ServerGroup group, Pos position, int state) {}

    /** The behaviour of one kind of block. */
    interface Device {
        void arrived(Aboard block);

        /** It is the same block in another state. */
        void changed(Aboard block, int before);

        void left(Aboard block);

        /** In newtons along the grid's axes. Only a faulty mod gives null. */
        @Nullable
        Vec3 force(Aboard block);
    }

    /** Hears of right clicks on one kind of block. */
    interface UseListener {
        /** {@code side} is the grid's, and {@code point} in the world. Returns whether the click is used up. */
        boolean used(PlayerPort player, Aboard block, Side side, Vec3 point);
    }
}
