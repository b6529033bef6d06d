package dev.zarith.game.client.fittings;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.client.port.FittingsPort.Fitting;
import dev.zarith.game.Facts;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.blockentity.BlockEntityRenderer;
import net.minecraft.client.renderer.blockentity.state.BlockEntityRenderState;
import net.minecraft.client.renderer.blockentity.state.ChestRenderState;
import net.minecraft.client.renderer.blockentity.state.ShulkerBoxRenderState;
import net.minecraft.client.renderer.blockentity.state.SignRenderState;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.world.level.block.entity.BellBlockEntity;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.entity.SkullBlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** A block entity and its render state. The game's tickers do not run, since they would act on the world. */
public final class DrawnEntity implements Fitting {
    private static final int BELL_TICKS = 50;
    /** Glowing text has an outline within this distance. */
    private static final float OUTLINE_RANGE = 16;

    private final BlockEntity entity;
    private final boolean showsItems;
    private @Nullable BlockEntityRenderer<BlockEntity, BlockEntityRenderState> renderer;
    private @Nullable BlockEntityRenderState state;
    /** Whether all that changes in the state before the next tick is what {@link #submit} sets itself. */
    private boolean isSettled;

    DrawnEntity(BlockEntity entity) {
        this.entity = entity;
        showsItems = Facts.showsItems(entity.getBlockState());
    }

    public BlockState block() {
        return entity.getBlockState();
    }

    @Override
    public void tick() {
        if (showsItems) {
            // An item's model may change, as a clock's does. Extracting makes objects, so a frame does not do it.
            isSettled = false;
        } else if (entity instanceof BellBlockEntity bell && bell.shaking) {
            bell.shaking = ++bell.ticks < BELL_TICKS;
        } else if (entity instanceof SkullBlockEntity skull) {
            SkullBlockEntity.animation(Objects.requireNonNull(skull.getLevel()), skull.getBlockPos(), block(), skull);
        }
    }

    @Override
    public void act(int action, int parameter) {
        entity.triggerEvent(action, parameter);
    }

    /** It calls the renderer itself: the game's dispatcher culls by the block's position, and crashes on a throw. */
    public void submit(PoseStack poses, SubmitNodeCollector collector, CameraRenderState camera, Sight sight) {
        BlockEntityRenderer<BlockEntity, BlockEntityRenderState> current = Objects.requireNonNull(
                Minecraft.getInstance().getBlockEntityRenderDispatcher().getRenderer(entity), "it has no renderer");
        if (state == null || current != renderer) {
            renderer = current;
            state = current.createRenderState();
            isSettled = false;
        }
        if (!isSettled) {
            current.extractRenderState(entity, state, sight.partialTick, camera.pos, null);
        }
        isSettled = true;
        state.lightCoords = sight.light;
        switch (state) {
            case ChestRenderState chest -> chest.open = sight.openness;
            case ShulkerBoxRenderState box -> box.progress = sight.openness;
            case SignRenderState sign -> sign.drawOutline = sight.distance < OUTLINE_RANGE;
            default -> isSettled = showsItems;
        }
        current.submit(state, poses, collector, camera);
    }

    /** How this frame sees one block. It is reused. */
    public static final class Sight {
        public float partialTick;
        public int light;
        public float openness;
        public float distance;
    }
}
