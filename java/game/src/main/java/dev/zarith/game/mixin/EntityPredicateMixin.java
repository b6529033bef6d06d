package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.game.riding.DeckBlocks;
import java.util.Optional;
import net.minecraft.advancements.criterion.BlockPredicate;
import net.minecraft.advancements.criterion.EntityPredicate;
import net.minecraft.advancements.criterion.LocationPredicate;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;

/** Enchantments, advancements and loot tables ask here for the block underfoot, and whether an entity moves. */
@Mixin(EntityPredicate.class)
abstract class EntityPredicateMixin {
    @Unique
    private static final String MATCHES = "matches(Lnet/minecraft/server/level/ServerLevel;"
            + "Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/entity/Entity;)Z";

    @Unique
    private static final String IS_AT = "Lnet/minecraft/advancements/criterion/LocationPredicate;matches("
            + "Lnet/minecraft/server/level/ServerLevel;DDD)Z";

    @WrapOperation(
            method = MATCHES,
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/entity/Entity;getKnownMovement()"
                                    + "Lnet/minecraft/world/phys/Vec3;"),
            require = 0)
    private Vec3 zarith$ownMovement(Entity entity, Operation<Vec3> original) {
        return DeckBlocks.ownMovement(entity, original.call(entity));
    }

    @WrapOperation(method = MATCHES, at = @At(value = "INVOKE", target = IS_AT, ordinal = 1), require = 0)
    private boolean zarith$stepsOn(
            LocationPredicate place,
            ServerLevel level,
            double x,
            double y,
            double z,
            Operation<Boolean> original,
            ServerLevel sameLevel,
            @Nullable Vec3 origin,
            Entity entity) {
        LocationPredicate rest = zarith$leftToWorld(place, DeckBlocks.bearer(entity));
        return rest != null && original.call(rest, level, x, y, z);
    }

    @WrapOperation(method = MATCHES, at = @At(value = "INVOKE", target = IS_AT, ordinal = 2), require = 0)
    private boolean zarith$isAffectedBy(
            LocationPredicate place,
            ServerLevel level,
            double x,
            double y,
            double z,
            Operation<Boolean> original,
            ServerLevel sameLevel,
            @Nullable Vec3 origin,
            Entity entity) {
        LocationPredicate rest = zarith$leftToWorld(place, DeckBlocks.bedIfAny(entity));
        return rest != null && original.call(rest, level, x, y, z);
    }

    /** What the world must still match. Null if the deck's block already fails. */
    @Unique
    private static @Nullable LocationPredicate zarith$leftToWorld(LocationPredicate place, @Nullable BlockState deck) {
        if (deck == null) {
            return place;
        }
        return zarith$allows(place, deck) ? zarith$withoutBlock(place) : null;
    }

    /** A group's block has no block entity to compare with. */
    @Unique
    private static boolean zarith$allows(LocationPredicate place, BlockState state) {
        BlockPredicate wanted = place.block().orElse(null);
        return wanted == null
                || (wanted.nbt().isEmpty()
                        && wanted.components().isEmpty()
                        && (wanted.blocks().isEmpty()
                                || state.is(wanted.blocks().get()))
                        && (wanted.properties().isEmpty()
                                || wanted.properties().get().matches(state)));
    }

    @Unique
    private static LocationPredicate zarith$withoutBlock(LocationPredicate place) {
        return new LocationPredicate(
                place.position(),
                place.biomes(),
                place.structures(),
                place.dimension(),
                place.smokey(),
                place.light(),
                Optional.empty(),
                place.fluid(),
                place.canSeeSky());
    }
}
