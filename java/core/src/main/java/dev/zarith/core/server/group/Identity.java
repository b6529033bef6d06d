package dev.zarith.core.server.group;

import java.util.List;

/** Has the library know each group by its entity's UUID, which the game saves. */
public final class Identity implements GroupFeature {
    @Override
    public void spawned(ServerGroup group) {
        group.active().adoptUuid(group.id(), group.entity().uuid());
    }

    @Override
    public void loaded(ServerGroup group) {
        spawned(group);
    }

    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        pieces.forEach(this::spawned);
    }
}
