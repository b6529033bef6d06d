package dev.zarith.api;

import java.util.UUID;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A group as it was when {@link BlockGroups} found it, or when it was last loaded.
 *
 * <p><b>Side and thread:</b> a value, whose entity belongs to the server thread.
 *
 * @param uuid its entity's, which lasts through saves and changes of dimension
 * @param dimension where it is
 * @param position the middle of its blocks
 * @param ownerId as {@link BlockGroupEntity#ownerId}
 * @param name empty if it has none
 * @param blockCount how many blocks it has
 * @param entity null unless it is loaded and {@linkplain BlockGroupEntity#isActive active}
 */
public record GroupInfo(
        UUID uuid,
        ResourceKey<Level> dimension,
        Vec3 position,
        @Nullable UUID ownerId,
        String name,
        int blockCount,
        @Nullable BlockGroupEntity entity) {}
