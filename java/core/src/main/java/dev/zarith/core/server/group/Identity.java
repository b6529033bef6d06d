package dev.zarith.core.server.group;

import java.util.List;

/** Has the library know each group by its entity's UUID, which the game saves, and reads its {@link Title}. */
public final class Identity implements GroupFeature {
    @Override
    public void spawned(ServerGroup group) {
        group.active().adoptUuid(group.id(), group.entity().uuid());
        group.membership().title().read();
    }

    @Override
    public void loaded(ServerGroup group) {
        spawned(group);
    }

    @Override
    public void saving(ServerGroup group) {
        group.membership().title().spellOut(false);
    }

    @Override
    public void splitting(ServerGroup parent) {
        parent.membership().title().spellOut(true);
    }

    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        for (ServerGroup piece : pieces) {
            piece.active().adoptUuid(piece.id(), piece.entity().uuid());
            piece.membership().title().inherit(parent.membership().title());
        }
    }
}
