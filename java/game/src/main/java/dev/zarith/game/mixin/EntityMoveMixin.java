package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.Riders;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.game.Convert;
import dev.zarith.game.riding.BodyAdapter;
import dev.zarith.game.riding.HasRider;
import dev.zarith.game.riding.RidingAdapter;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.ModifyVariable;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Lets groups take part in an entity's move. The game's collision is wrapped whole, since mods rewrite its inside. */
@Mixin(Entity.class)
abstract class EntityMoveMixin implements HasRider {
    @Unique
    private static final String MOVE = "move(Lnet/minecraft/world/entity/MoverType;Lnet/minecraft/world/phys/Vec3;)V";

    @Unique
    private @Nullable Rider zarith$rider;

    @Override
    public Rider zarith$rider() {
        if (zarith$rider == null) {
            zarith$rider = new Rider(new BodyAdapter((Entity) (Object) this));
        }
        return zarith$rider;
    }

    @Override
    public @Nullable Rider zarith$riderIfAny() {
        return zarith$rider;
    }

    @WrapOperation(
            method = MOVE,
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/entity/Entity;maybeBackOffFromEdge("
                                    + "Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/entity/MoverType;)"
                                    + "Lnet/minecraft/world/phys/Vec3;"))
    private Vec3 zarith$startMove(Entity entity, Vec3 motion, MoverType mover, Operation<Vec3> original) {
        Riders riders = RidingAdapter.ridersOf(entity.level());
        if (riders == null || (riders.isIdle() && zarith$rider == null)) {
            return original.call(entity, motion, mover);
        }
        Rider rider = zarith$rider();
        riders.startMove(rider, Convert.toCore(motion), mover == MoverType.PLAYER);
        return rider.skipsEdgeCheck() ? motion : original.call(entity, motion, mover);
    }

    @WrapOperation(
            method = MOVE,
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/entity/Entity;collide("
                                    + "Lnet/minecraft/world/phys/Vec3;)Lnet/minecraft/world/phys/Vec3;"))
    private Vec3 zarith$collide(Entity entity, Vec3 motion, Operation<Vec3> original) {
        dev.zarith.core.math.Vec3 planned = zarith$rider == null ? null : zarith$rider.motion();
        return planned == null ? original.call(entity, motion) : Convert.toGame(planned);
    }

    @Inject(method = MOVE, at = @At("RETURN"))
    private void zarith$finishMove(MoverType mover, Vec3 motion, CallbackInfo callback) {
        if (zarith$rider != null) {
            zarith$rider.finishMove();
        }
    }

    /** The server calls this with each move that a client reports. */
    @ModifyVariable(method = "doCheckFallDamage(DDDZ)V", at = @At("HEAD"), ordinal = 1, argsOnly = true)
    private double zarith$riseOnDeck(double rise) {
        Riders riders = RidingAdapter.ridersOf(((Entity) (Object) this).level());
        return zarith$rider != null && riders instanceof ServerRiders server ? server.riseOf(zarith$rider, rise) : rise;
    }
}
