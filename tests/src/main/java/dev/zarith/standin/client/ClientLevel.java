package dev.zarith.standin.client;

import dev.zarith.core.client.Session;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Riders;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.entity.Crowd;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.entity.World;
import dev.zarith.standin.server.Level;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The level as a client has it: its own entities, among the server's blocks. */
public final class ClientLevel implements World {
    public final LocalPlayer player;

    final Client client;
    final Level source;
    final Crowd crowd = new Crowd(new TreeMap<>(), LocalPlayer.class::isInstance);

    ClientLevel(Client client, Level source, int playerId, UUID uuid) {
        this.client = client;
        this.source = source;
        player = new LocalPlayer(this, client, playerId, uuid);
        add(player);
    }

    public @Nullable Entity find(int id) {
        return crowd.entities().get(id);
    }

    /** Whether the group's entity is here. Its blocks may come later. */
    public boolean hasGroup(int id) {
        return find(id) != null;
    }

    public void remove(int id) {
        Entity entity = crowd.entities().remove(id);
        if (entity != null) {
            entity.removed(false);
        }
    }

    @Override
    public BlockStates states() {
        return source.states();
    }

    @Override
    public boolean isClient() {
        return true;
    }

    @Override
    public boolean hasChunkAt(Vec3 point) {
        return source.hasChunkAt(point);
    }

    @Override
    public BlockState blockAt(int x, int y, int z) {
        return source.blockAt(x, y, z);
    }

    @Override
    public @Nullable Riders riders() {
        Session session = client.sessionIfAny();
        return session == null ? null : session.riders();
    }

    public void add(Entity entity) {
        crowd.entities().put(entity.id(), entity);
    }

    void tick() {
        for (Entity entity : List.copyOf(crowd.entities().values())) {
            if (entity.mount() == null
                    && (!source.server.isFrozen
                            || entity.kind.equals(Kind.PLAYER)
                            || !entity.riders().isEmpty())) {
                entity.tickWithPassengers();
            }
        }
    }
}
