package dev.zarith.game;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.server.ServerConfig;
import java.util.Objects;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.entity.EntityType;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a loader starts the mod with. */
public final class Zarith {
    public static final String ID = "zarith";
    public static final Logger LOG = LoggerFactory.getLogger("Zarith");
    public static final Identifier GROUP_ID = Identifier.fromNamespaceAndPath(ID, "block_group");

    private static volatile @Nullable Loader loader;
    private static volatile @Nullable EntityType<BlockGroupEntity> groupType;

    private Zarith() {}

    /** The game starts even without a usable library, and then leaves saved groups as they are. */
    public static void start(Loader startedBy) {
        loader = startedBy;
        CoreLog.forward();
        // So that a new server has the file, and its owner sees mistakes at once.
        ServerConfig.load(startedBy.gameFolder(), LOG::warn);
        NativeLibrary.Failure failure = loadLibrary();
        if (failure != null) {
            LOG.error(failure.message());
        }
    }

    /** Why there is no library, or null. Only the first call does any work. */
    public static NativeLibrary.@Nullable Failure loadLibrary() {
        return NativeLibrary.load(loader().gameFolder().resolve(ID).resolve("natives"));
    }

    /** To be called once, when the loader lets entity types be registered. */
    public static EntityType<BlockGroupEntity> buildGroupType() {
        EntityType<BlockGroupEntity> type = BlockGroupEntity.typeBuilder(BlockGroupEntity::new)
                .build(ResourceKey.create(Registries.ENTITY_TYPE, GROUP_ID));
        groupType = type;
        return type;
    }

    public static EntityType<BlockGroupEntity> groupType() {
        EntityType<BlockGroupEntity> type = groupType;
        if (type == null) {
            throw new IllegalStateException(
                    "Zarith's entity type is not registered yet; ask once all mods have started");
        }
        return type;
    }

    public static Loader loader() {
        return Objects.requireNonNull(loader, "Zarith has not been started");
    }
}
