package dev.zarith.game.mixin;

import net.minecraft.world.level.ExplosionDamageCalculator;
import net.minecraft.world.level.ServerExplosion;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Mutable;
import org.spongepowered.asm.mixin.gen.Accessor;

/** Opens what decides an explosion's damage, and whether it starts fires. */
@Mixin(ServerExplosion.class)
public interface ServerExplosionAccess {
    @Accessor("fire")
    boolean zarith$startsFire();

    @Accessor("damageCalculator")
    ExplosionDamageCalculator zarith$calculator();

    @Mutable
    @Accessor("damageCalculator")
    void zarith$setCalculator(ExplosionDamageCalculator calculator);
}
