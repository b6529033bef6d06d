package dev.zarith.core.server.level;

import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.arrows.ProjectileHit;
import dev.zarith.core.server.attached.Landings;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Log;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells other mods what has happened to a level's groups. Events wait for the end of the tick, when no transfer, split
 * or save is half done, so that a listener may do anything.
 */
public final class ModEvents implements GroupFeature {
    private final GroupHost host;
    private final List<GroupEvent> waiting = new ArrayList<>();
    private final Set<Consumer<GroupEvent>> failed = new HashSet<>();
    private List<Consumer<GroupEvent>> listeners = List.of();
    /** It is in the level while its launch may yet be refused. It has then never been. */
    private @Nullable ServerGroup launching;

    ModEvents(GroupHost host) {
        this.host = host;
    }

    /** The list may grow later. */
    public void tellTo(List<Consumer<GroupEvent>> all) {
        listeners = all;
    }

    @Override
    public void launching(ServerGroup group, Pos origin) {
        launching = group;
    }

    @Override
    public void launched(ServerGroup group, Pos origin, @Nullable PlayerPort player) {
        launching = null;
        waiting.add(new GroupEvent.Launched(group, origin, player));
    }

    @Override
    public void docked(ServerGroup group, Landing landing, @Nullable PlayerPort player) {
        waiting.add(new GroupEvent.Docked(group, Landings.toWorld(landing, Pos.ZERO), landing.quarterTurns(), player));
    }

    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        waiting.add(new GroupEvent.Split(parent, List.copyOf(pieces)));
    }

    @Override
    public void collided(Contact contact) {
        waiting.add(new GroupEvent.Collided(contact));
    }

    @Override
    public void ended(ServerGroup group) {
        if (!group.equals(launching)) {
            waiting.add(new GroupEvent.Removed(group));
        }
    }

    void struck(ProjectileHit hit) {
        waiting.add(new GroupEvent.Struck(hit));
    }

    /** Call it once the journal has been offered the killed groups. What listeners cause waits for the next call. */
    void tell() {
        launching = null;
        if (waiting.isEmpty()) {
            return;
        }
        List<GroupEvent> due = List.copyOf(waiting);
        waiting.clear();
        for (GroupEvent event : due) {
            if (!(event instanceof GroupEvent.Removed removed && isSpared(removed.group()))) {
                listeners.forEach(listener -> tell(listener, event));
            }
        }
    }

    /** A kill is taken back if the journal cannot have a copy. */
    private boolean isSpared(ServerGroup group) {
        return host.store().record(group.entity().uuid()) != null;
    }

    private void tell(Consumer<GroupEvent> listener, GroupEvent event) {
        try {
            listener.accept(event);
        } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
            if (failed.add(listener)) {
                Log.error("Another mod's listener to groups has thrown. This is logged only once", thrown);
            }
        }
    }
}
