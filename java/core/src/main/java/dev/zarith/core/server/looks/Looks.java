package dev.zarith.core.server.looks;

import dev.zarith.core.bridge.generated.LooksCalls.StaleLook;
import dev.zarith.core.bridge.generated.LooksCalls.UpdateTag;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.text.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the update tags that the library asks for, and passes block events on to it. */
public final class Looks {
    /** The block event by which a container says how many have it open. */
    private static final int OPENERS = 1;

    private static final byte[] NO_TAG = {};

    private final GroupHost host;
    private final Signs signs;
    private final Map<Integer, Boolean> hasLooks = new HashMap<>();

    public Looks(GroupHost host) {
        this.host = host;
        signs = new Signs(host, this::tagOf);
    }

    public Signs signs() {
        return signs;
    }

    /** Answers a tick's share of the blocks whose data has changed. */
    public void refresh() {
        List<UpdateTag> tags = new ArrayList<>();
        for (StaleLook stale : host.server().looks().takeStaleLooks()) {
            tags.add(new UpdateTag(stale.group(), stale.position(), tagOf(new Block(stale.state(), stale.data()))));
        }
        host.server().looks().setUpdateTags(tags);
    }

    /** As the game's: lids, bells and pots. Those of other blocks are of no use to clients, and are dropped. */
    public void blockEvent(ServerGroup group, Pos position, int action, int parameter) {
        Block block = group.isActive() ? group.block(position) : null;
        if (block == null) {
            return;
        }
        if (hasLid(block.state())) {
            if (action == OPENERS) {
                host.server().looks().setLid(group.id(), position, parameter > 0);
            }
        } else if (hasLooks(block.state())) {
            host.server().looks().sendBlockEvent(group.id(), position, action & 0xff, parameter & 0xff);
        }
    }

    /** A block whose mod throws is drawn plain from then on. */
    private byte[] tagOf(Block block) {
        try {
            return hasLooks(block.state()) ? host.level().looks().updateTag(block) : NO_TAG;
        } catch (RuntimeException | LinkageError thrown) {
            giveUp(block.state(), thrown);
            return NO_TAG;
        }
    }

    private boolean hasLooks(int state) {
        try {
            return hasLooks.computeIfAbsent(
                    state, _ -> !hasLid(state) && host.level().looks().hasLooks(state));
        } catch (RuntimeException | LinkageError thrown) {
            giveUp(state, thrown);
            return false;
        }
    }

    private void giveUp(int state, Throwable thrown) {
        hasLooks.put(state, false);
        Log.warn(host.states().name(state) + " gives no update tag, so it is drawn plain in groups", thrown);
    }

    private boolean hasLid(int state) {
        String block = host.states().name(state).block();
        return block.endsWith("chest") || block.endsWith("shulker_box");
    }
}
