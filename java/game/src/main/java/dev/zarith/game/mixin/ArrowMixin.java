package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import com.mojang.serialization.Codec;
import dev.zarith.core.server.arrows.StuckArrow;
import dev.zarith.game.Convert;
import dev.zarith.game.server.ArrowAdapter;
import dev.zarith.game.server.GroupHit;
import dev.zarith.game.server.Levels;
import java.nio.ByteBuffer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.projectile.arrow.AbstractArrow;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.storage.ValueInput;
import net.minecraft.world.level.storage.ValueOutput;
import net.minecraft.world.phys.BlockHitResult;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.ModifyVariable;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Arrows and tridents hit groups and stay in them. NeoForge patches these bodies, so all hooks are at their ends. */
@Mixin(AbstractArrow.class)
abstract class ArrowMixin {
    @Unique
    private static final String PIN_KEY = "zarith:pin";

    @Shadow
    @SuppressWarnings("UnusedVariable") // The game reads it.
    private @Nullable BlockState lastState;

    @Unique
    private @Nullable StuckArrow zarith$stuck;

    @Shadow
    protected abstract boolean isInGround();

    @Shadow
    private void startFalling() {}

    @ModifyVariable(method = "stepMoveAndHit", at = @At("HEAD"), argsOnly = true)
    private BlockHitResult zarith$hitGroup(BlockHitResult hit) {
        AbstractArrow arrow = (AbstractArrow) (Object) this;
        GroupHit nearer = GroupHit.before(hit, arrow, arrow.position());
        return nearer == null ? hit : nearer;
    }

    @Inject(method = "onHitBlock", at = @At("RETURN"))
    private void zarith$stick(BlockHitResult hit, CallbackInfo callback) {
        if (hit instanceof GroupHit onGroup && ((AbstractArrow) (Object) this).level() instanceof ServerLevel level) {
            // So the game asks shouldFall every tick, and the arrow falls by itself if its pin is ever lost.
            lastState = null;
            zarith$stuck = Levels.of(level).arrows().stick(zarith$adapter(), onGroup.strike());
        }
    }

    @Inject(method = "tick", at = @At("HEAD"))
    private void zarith$tick(CallbackInfo callback) {
        if (zarith$stuck != null && ((AbstractArrow) (Object) this).level() instanceof ServerLevel level) {
            zarith$stuck.tick(Levels.of(level).arrows());
        }
    }

    @ModifyReturnValue(method = "shouldFall", at = @At("RETURN"))
    private boolean zarith$shouldFall(boolean falls) {
        return falls && (zarith$stuck == null || !zarith$stuck.holds());
    }

    @Inject(method = "addAdditionalSaveData", at = @At("RETURN"))
    private void zarith$save(ValueOutput output, CallbackInfo callback) {
        byte[] pin = zarith$stuck == null ? null : zarith$stuck.save();
        if (pin != null) {
            output.store(PIN_KEY, Codec.BYTE_BUFFER, ByteBuffer.wrap(pin));
        }
    }

    @Inject(method = "readAdditionalSaveData", at = @At("RETURN"))
    private void zarith$load(ValueInput input, CallbackInfo callback) {
        input.read(PIN_KEY, Codec.BYTE_BUFFER)
                .ifPresent(pin -> zarith$stuck = StuckArrow.load(zarith$adapter(), Convert.toBytes(pin)));
    }

    @Unique
    private ArrowAdapter zarith$adapter() {
        return new ArrowAdapter((AbstractArrow) (Object) this, () -> isInGround(), () -> startFalling());
    }
}
