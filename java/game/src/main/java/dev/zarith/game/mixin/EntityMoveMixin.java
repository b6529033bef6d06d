package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyExpressionValue;
import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.Riders;
import dev.zarith.game.Convert;
import dev.zarith.game.riding.BodyAdapter;
import dev.zarith.game.riding.DeckBlocks;
import dev.zarith.game.riding.HasRider;
import dev.zarith.game.riding.Leads;
import dev.zarith.game.riding.RidingAdapter;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityFluidInteraction;
import net.minecraft.world.entity.InsideBlockEffectApplier;
import net.minecraft.world.entity.Leashable;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.ModifyArg;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Lets groups take part in an entity's move. The game's collision is wrapped whole, since mods rewrite its inside. */
@Mixin(Entity.class)
abstract class EntityMoveMixin implements HasRider {
    @Unique
    private static final String MOVE = "move(Lnet/minecraft/world/entity/MoverType;Lnet/minecraft/world/phys/Vec3;)V";

    @Unique
    private @Nullable Rider zarith$rider;

    /** What the lead of another entity is to take for this one's velocity, while it pulls. */
    @Unique
    private @Nullable Vec3 zarith$shownMovement;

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

    @Override
    public void zarith$showMovement(@Nullable Vec3 movement) {
        zarith$shownMovement = movement;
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
        dev.zarith.core.math.Vec3 wish = rider.wish();
        return wish == null ? original.call(entity, motion, mover) : Convert.toGame(wish);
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

    /** Before soul sand slows the velocity that this sets. */
    @Inject(
            method = MOVE,
            at = @At(value = "INVOKE", target = "Lnet/minecraft/world/entity/Entity;getBlockSpeedFactor()F"))
    private void zarith$finishMove(MoverType mover, Vec3 motion, CallbackInfo callback) {
        if (zarith$rider != null) {
            zarith$rider.finishMove();
        }
    }

    /**
     * From here on the game is made to read a group's blocks and fluids. An optional hook that fails costs its effect.
     */
    @ModifyExpressionValue(
            method = {MOVE, "doCheckFallDamage(DDDZ)V"},
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE))
    private BlockState zarith$landsOn(BlockState inWorld) {
        return DeckBlocks.ground(this, inWorld);
    }

    @WrapOperation(
            method = "checkFallDamage(DZLnet/minecraft/world/level/block/state/BlockState;"
                    + "Lnet/minecraft/core/BlockPos;)V",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/level/block/Block;fallOn(Lnet/minecraft/world/level/Level;"
                                    + "Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/core/BlockPos;"
                                    + "Lnet/minecraft/world/entity/Entity;D)V"))
    private void zarith$fallOn(
            Block block,
            Level level,
            BlockState state,
            BlockPos position,
            Entity entity,
            double fall,
            Operation<Void> original) {
        BlockState landing = DeckBlocks.landing(this, state);
        original.call(landing.equals(state) ? block : landing.getBlock(), level, landing, position, entity, fall);
    }

    @ModifyExpressionValue(
            method = "applyEffectsFromBlocks(Ljava/util/List;)V",
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE),
            require = 0)
    private BlockState zarith$stepsOn(BlockState inWorld) {
        return DeckBlocks.actingGround(this, inWorld);
    }

    @ModifyExpressionValue(
            method = "spawnSprintParticle()V",
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE),
            require = 0)
    private BlockState zarith$kicksUp(BlockState inWorld) {
        return DeckBlocks.ground(this, inWorld);
    }

    @ModifyExpressionValue(
            method = "" + "applyMovementEmissionAndPlaySound(Lnet/minecraft/world/entity/Entity$MovementEmission;"
                    + "Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/core/BlockPos;"
                    + "Lnet/minecraft/world/level/block/state/BlockState;)V",
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE),
            require = 0)
    private BlockState zarith$soundsOn(BlockState inWorld) {
        return DeckBlocks.support(this, inWorld);
    }

    @ModifyExpressionValue(
            method = {
                "getBlockJumpFactor()F",
                "getBlockSpeedFactor()F",
                "getPrimaryStepSoundBlockPos(Lnet/minecraft/core/BlockPos;" + ")Lnet/minecraft/core/BlockPos;"
            },
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE, ordinal = 0),
            require = 0)
    private BlockState zarith$isIn(BlockState inWorld) {
        return DeckBlocks.inside(this, inWorld);
    }

    @ModifyExpressionValue(
            method = {"getBlockJumpFactor()F", "getBlockSpeedFactor()F"},
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE, ordinal = 1),
            require = 0)
    private BlockState zarith$isSlowedBy(BlockState inWorld) {
        return DeckBlocks.bed(this, inWorld);
    }

    @ModifyReturnValue(
            method = "getInBlockState()Lnet/minecraft/world/level/block/state/BlockState;",
            at = @At("RETURN"),
            require = 0)
    private BlockState zarith$inBlock(BlockState inWorld) {
        return DeckBlocks.inside(this, inWorld);
    }

    @Inject(
            method = "checkInsideBlocks(Ljava/util/List;"
                    + "Lnet/minecraft/world/entity/InsideBlockEffectApplier$StepBasedCollector;)V",
            at = @At("RETURN"),
            require = 0)
    private void zarith$touch(
            List<?> moves, InsideBlockEffectApplier.StepBasedCollector effects, CallbackInfo callback) {
        DeckBlocks.touch((Entity) (Object) this, effects);
    }

    @WrapOperation(
            method = {"updateFluidInteraction()Z", "isInLava()Z"},
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/entity/EntityFluidInteraction;"
                                    + "isInFluid(Lnet/minecraft/tags/TagKey;)Z"),
            require = 0)
    private boolean zarith$isInPool(EntityFluidInteraction fluids, TagKey<Fluid> fluid, Operation<Boolean> original) {
        return original.call(fluids, fluid) || DeckBlocks.pool(this, fluid).depth() > 0;
    }

    @ModifyReturnValue(method = "isEyeInFluid(Lnet/minecraft/tags/TagKey;)Z", at = @At("RETURN"), require = 0)
    private boolean zarith$isEyeInPool(boolean inWorld, TagKey<Fluid> fluid) {
        return inWorld || DeckBlocks.pool(this, fluid).coversEyes();
    }

    @ModifyReturnValue(method = "getFluidHeight(Lnet/minecraft/tags/TagKey;)D", at = @At("RETURN"), require = 0)
    private double zarith$poolDepth(double inWorld, TagKey<Fluid> fluid) {
        return Math.max(inWorld, DeckBlocks.pool(this, fluid).depth());
    }

    @ModifyExpressionValue(
            method = "updateSwimming()V",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/level/Level;getFluidState(Lnet/minecraft/core/BlockPos;"
                                    + ")Lnet/minecraft/world/level/material/FluidState;"),
            require = 0)
    private FluidState zarith$divesIn(FluidState inWorld) {
        return inWorld.isEmpty()
                ? DeckBlocks.inside(this, Blocks.AIR.defaultBlockState()).getFluidState()
                : inWorld;
    }

    @ModifyReturnValue(method = "isFree(DDD)Z", at = @At("RETURN"), require = 0)
    private boolean zarith$isOutOfPool(boolean inWorld, double x, double rise, double z) {
        return inWorld && !(zarith$rider != null && zarith$rider.isInPoolAt(rise));
    }

    /** Being in a fluid, breathing and currents all follow from this box. */
    @ModifyReturnValue(
            method = "getFluidInteractionBox()Lnet/minecraft/world/phys/AABB;",
            at = @At("RETURN"),
            require = 0)
    private @Nullable AABB zarith$exposedToSea(@Nullable AABB box) {
        Riders riders = RidingAdapter.ridersOf(((Entity) (Object) this).level());
        if (box == null || riders == null || (riders.isIdle() && zarith$rider == null)) {
            if (zarith$rider != null) {
                zarith$rider.leaveRoom();
            }
            return box;
        }
        WorldBox exposed = riders.exposedToSea(zarith$rider(), Convert.toCore(box));
        return exposed == null ? null : Convert.toGame(exposed);
    }

    /** The sea would put out a fire in the hold, lava start one, and a bubble column lift whatever is there. */
    @ModifyArg(
            method = "checkInsideBlocks(Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/phys/Vec3;"
                    + "Lnet/minecraft/world/entity/InsideBlockEffectApplier$StepBasedCollector;"
                    + "Lit/unimi/dsi/fastutil/longs/LongSet;I)I",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/level/BlockGetter;forEachBlockIntersectedBetween("
                                    + "Lnet/minecraft/world/phys/Vec3;Lnet/minecraft/world/phys/Vec3;"
                                    + "Lnet/minecraft/world/phys/AABB;"
                                    + "Lnet/minecraft/world/level/BlockGetter$BlockStepVisitor;)Z"),
            require = 0)
    private BlockGetter.BlockStepVisitor zarith$keepSeaOut(BlockGetter.BlockStepVisitor visitor) {
        return zarith$isSheltered() ? DeckBlocks.skippingFluids(((Entity) (Object) this).level(), visitor) : visitor;
    }

    @WrapOperation(
            method = "baseTick()V",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/entity/Leashable;tickLeash("
                                    + "Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/entity/Entity;)V"),
            require = 0)
    private void zarith$tickLead(ServerLevel level, Entity led, Operation<Void> original) {
        Entity holder = ((Leashable) led).getLeashHolder();
        if (holder == null) {
            original.call(level, led);
        } else {
            Leads.pull(led, holder, () -> original.call(level, led));
        }
    }

    @ModifyReturnValue(method = "getKnownMovement()Lnet/minecraft/world/phys/Vec3;", at = @At("RETURN"), require = 0)
    private Vec3 zarith$knownMovement(Vec3 known) {
        return zarith$shownMovement == null ? known : zarith$shownMovement;
    }

    /** Or nobody could hop out of a half flooded room. */
    @ModifyExpressionValue(
            method = "isFree(Lnet/minecraft/world/phys/AABB;)Z",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/level/Level;containsAnyLiquid("
                                    + "Lnet/minecraft/world/phys/AABB;)Z"),
            require = 0)
    private boolean zarith$meetsSea(boolean inWorld) {
        return inWorld && !zarith$isSheltered();
    }

    @Unique
    private boolean zarith$isSheltered() {
        return zarith$rider != null && zarith$rider.isSheltered();
    }
}
