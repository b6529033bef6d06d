package dev.zarith.game.damage;

import dev.zarith.core.server.blocks.Cover;
import dev.zarith.game.Convert;
import dev.zarith.game.mixin.ServerExplosionAccess;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Explosion;
import net.minecraft.world.level.ExplosionDamageCalculator;
import net.minecraft.world.level.ServerExplosion;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;

/** An explosion's own rules, less what groups keep off. It hooks none of the bodies that other mods replace. */
public final class Shielding extends ExplosionDamageCalculator {
    private final ExplosionDamageCalculator own;
    private final Vec3 centre;
    private final Cover cover;
    private final Map<Entity, Float> shares = new HashMap<>();

    private Shielding(ExplosionDamageCalculator own, Vec3 centre, Cover cover) {
        this.own = own;
        this.centre = centre;
        this.cover = cover;
    }

    public static void apply(ServerExplosion explosion, Cover cover) {
        if (!cover.isEmpty()) {
            ServerExplosionAccess access = (ServerExplosionAccess) explosion;
            access.zarith$setCalculator(new Shielding(access.zarith$calculator(), explosion.center(), cover));
        }
    }

    @Override
    public Optional<Float> getBlockExplosionResistance(
            Explosion explosion, BlockGetter level, BlockPos position, BlockState block, FluidState fluid) {
        return own.getBlockExplosionResistance(explosion, level, position, block, fluid);
    }

    @Override
    public boolean shouldBlockExplode(
            Explosion explosion, BlockGetter level, BlockPos position, BlockState state, float strength) {
        return !cover.spares(Convert.toCore(position), strength)
                && own.shouldBlockExplode(explosion, level, position, state, strength);
    }

    @Override
    public boolean shouldDamageEntity(Explosion explosion, Entity entity) {
        return own.shouldDamageEntity(explosion, entity);
    }

    @Override
    public float getKnockbackMultiplier(Entity entity) {
        return own.getKnockbackMultiplier(entity) * share(entity);
    }

    @Override
    public float getEntityDamageAmount(Explosion explosion, Entity entity, float exposure) {
        return own.getEntityDamageAmount(explosion, entity, exposure * share(entity));
    }

    private float share(Entity entity) {
        return shares.computeIfAbsent(entity, _ -> (float) cover.share(
                Convert.toCore(entity.getBoundingBox()), point -> seesCentre(entity, Convert.toGame(point))));
    }

    private boolean seesCentre(Entity entity, Vec3 from) {
        ClipContext line = new ClipContext(from, centre, ClipContext.Block.COLLIDER, ClipContext.Fluid.NONE, entity);
        return entity.level().clip(line).getType() == HitResult.Type.MISS;
    }
}
