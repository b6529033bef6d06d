package dev.zarith.core.riding;

import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The entities of one level. Each has one {@link Rider} for as long as it lives. */
public interface RidingPort {
    List<Rider> ridersIn(WorldBox region);

    /** On a server all the level's players; on a client the local one, if there is one. */
    List<Rider> players();

    @Nullable
    Rider rider(int entity);

    /** What names an entity across restarts. */
    @Nullable
    UUID uuidOf(int entity);

    /** The id of an entity that is loaded. */
    @Nullable
    Integer idOf(UUID entity);
}
