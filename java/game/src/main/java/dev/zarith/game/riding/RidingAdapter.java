package dev.zarith.game.riding;

import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.Riders;
import dev.zarith.core.riding.RidingPort;
import dev.zarith.game.ClientSide;
import dev.zarith.game.Convert;
import dev.zarith.game.server.Levels;
import java.util.List;
import java.util.UUID;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import org.jspecify.annotations.Nullable;

/** The entities of a level, on either side. */
public record RidingAdapter(Level level) implements RidingPort {
    /** Null where there are no groups to ride, and off the level's own thread. */
    public static @Nullable Riders ridersOf(Level level) {
        return level instanceof ServerLevel server
                ? Levels.riders(server)
                : ClientSide.get().riders(level);
    }

    public static Rider of(Entity entity) {
        return ((HasRider) entity).zarith$rider();
    }

    @Override
    public List<Rider> ridersIn(WorldBox region) {
        return level.getEntities((Entity) null, Convert.toGame(region)).stream()
                .map(RidingAdapter::of)
                .toList();
    }

    @Override
    public List<Rider> players() {
        return level.players().stream()
                .filter(player -> !level.isClientSide() || player.isLocalPlayer())
                .map(RidingAdapter::of)
                .toList();
    }

    @Override
    public @Nullable Rider rider(int id) {
        Entity entity = level.getEntity(id);
        return entity == null ? null : of(entity);
    }

    @Override
    public @Nullable UUID uuidOf(int id) {
        Entity entity = level.getEntity(id);
        return entity == null ? null : entity.getUUID();
    }

    @Override
    public @Nullable Integer idOf(UUID uuid) {
        Entity entity = level.getEntity(uuid);
        return entity == null ? null : entity.getId();
    }
}
