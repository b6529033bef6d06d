package dev.zarith.game.client;

import static dev.zarith.game.Hands.hand;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.block.BlockTag;
import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.call.Answer;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.InventoryPort;
import dev.zarith.core.client.port.LocalPlayerPort;
import dev.zarith.game.Axes;
import dev.zarith.game.Convert;
import dev.zarith.game.Facts;
import dev.zarith.game.Hands;
import dev.zarith.game.Overriding;
import dev.zarith.game.Tags;
import dev.zarith.game.mixin.client.GameModeAccess;
import dev.zarith.game.mods.RegisteredBlocks;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.multiplayer.MultiPlayerGameMode;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.core.component.DataComponents;
import net.minecraft.world.InteractionResult;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.FenceBlock;
import net.minecraft.world.level.block.FenceGateBlock;
import net.minecraft.world.level.block.TrapDoorBlock;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.EntityHitResult;

/** Looks the player up for each call, since respawning makes a new one in the same level. */
final class LocalPlayerAdapter implements LocalPlayerPort {
    private static final Overriding TAKES_HANDS = new Overriding(BlockBehaviour.class, "useWithoutItem");
    private static final Overriding TAKES_ITEMS = new Overriding(BlockBehaviour.class, "useItemOn");

    private final ClientLevel level;
    private ItemStack tool = ItemStack.EMPTY;

    LocalPlayerAdapter(ClientLevel level) {
        this.level = level;
    }

    @Override
    public boolean knowsGroup(int group) {
        return ClientRuntime.entity(group) != null;
    }

    @Override
    public boolean isSpectator() {
        return player().isSpectator();
    }

    @Override
    public boolean isCreative() {
        return player().getAbilities().instabuild;
    }

    @Override
    public boolean isSneaking() {
        return player().isSecondaryUseActive();
    }

    @Override
    public boolean isRowing() {
        return player().isHandsBusy();
    }

    @Override
    public boolean isUsingItem() {
        return player().isUsingItem();
    }

    @Override
    public boolean mayBuild() {
        return player().mayBuild();
    }

    @Override
    public boolean mayBuild(Hit hit) {
        return mayBuild() && level.getWorldBorder().isWithinBounds(hit.point(0), hit.point(2));
    }

    @Override
    public boolean holdsSpear() {
        return player().getMainHandItem().has(DataComponents.PIERCING_WEAPON);
    }

    @Override
    public boolean canBreak(Hit hit) {
        BlockState state = Block.stateById(hit.state());
        return player().getMainHandItem().canDestroyBlock(state, level, Convert.blockAt(hit.point()), player())
                && Hands.mayHandle(player(), state);
    }

    @Override
    public float breakProgress(Hit hit) {
        return Block.stateById(hit.state()).getDestroyProgress(player(), level, Convert.blockAt(hit.point()));
    }

    @Override
    public int breakDelay() {
        return ((GameModeAccess) gameMode()).zarith$destroyDelay();
    }

    @Override
    public void setBreakDelay(int ticks) {
        ((GameModeAccess) gameMode()).zarith$setDestroyDelay(ticks);
    }

    @Override
    public void rememberTool() {
        tool = player().getMainHandItem();
    }

    @Override
    public boolean holdsRememberedTool() {
        return ItemStack.isSameItemSameComponents(player().getMainHandItem(), tool);
    }

    @Override
    public boolean opensByHand(int state) {
        return Facts.opensByHand(Block.stateById(state));
    }

    @Override
    public boolean isBed(int state) {
        return Block.stateById(state).getBlock() instanceof BedBlock;
    }

    @Override
    public Answer answerOf(int state) {
        return switch (Block.stateById(state).getBlock()) {
            case Block _ when !RegisteredBlocks.ALL.useListenersOf(state).isEmpty() -> Answer.ALL;
            case DoorBlock _, TrapDoorBlock _, FenceGateBlock _, FenceBlock _, BedBlock _ -> Answer.NONE;
            case Block block when TAKES_HANDS.get(block.getClass()) -> Answer.ALL;
            case Block block -> TAKES_ITEMS.get(block.getClass()) ? Answer.SOME : Answer.NONE;
        };
    }

    @Override
    public boolean isIn(int state, BlockTag tag) {
        return Tags.isIn(Block.stateById(state), tag);
    }

    @Override
    public Held held(boolean offHand) {
        return Hands.held(player().getItemInHand(hand(offHand)));
    }

    @Override
    public boolean yieldsToAxe(int state) {
        return Axes.axed(Block.stateById(state)) != null;
    }

    @Override
    public InventoryPort inventory() {
        return new InventoryAdapter(player(), gameMode());
    }

    @Override
    public boolean interact(Hit hit, boolean offHand) {
        BlockGroupEntity group = ClientRuntime.entity(hit.group());
        if (group == null) {
            return false;
        }
        EntityHitResult aim = new EntityHitResult(group, Convert.toGame(hit.point()));
        return succeeded(gameMode().interact(player(), group, aim, hand(offHand)), offHand);
    }

    @Override
    public boolean useItem(boolean offHand) {
        boolean used = succeeded(gameMode().useItem(player(), hand(offHand)), offHand);
        if (used) {
            Minecraft.getInstance().gameRenderer.itemInHandRenderer.itemUsed(hand(offHand));
        }
        return used;
    }

    @Override
    public void sendSelectedSlot() {
        ((GameModeAccess) gameMode()).zarith$sendCarriedItem();
    }

    @Override
    public void swing(boolean offHand) {
        player().swing(hand(offHand));
    }

    private boolean succeeded(InteractionResult result, boolean offHand) {
        if (result instanceof InteractionResult.Success success
                && success.swingSource() == InteractionResult.SwingSource.CLIENT) {
            swing(offHand);
        }
        return result.consumesAction();
    }

    private static LocalPlayer player() {
        return Objects.requireNonNull(Minecraft.getInstance().player);
    }

    private static MultiPlayerGameMode gameMode() {
        return Objects.requireNonNull(Minecraft.getInstance().gameMode);
    }
}
