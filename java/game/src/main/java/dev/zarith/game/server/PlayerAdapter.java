package dev.zarith.game.server;

import static dev.zarith.game.Convert.blockAt;
import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;
import static dev.zarith.game.Hands.hand;
import static net.minecraft.world.level.block.Block.dropResources;
import static net.minecraft.world.level.block.Block.popResource;
import static net.minecraft.world.level.block.Block.stateById;

import dev.zarith.core.block.Held;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Permission;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Message;
import dev.zarith.game.Channel;
import dev.zarith.game.Hands;
import dev.zarith.game.Zarith;
import java.util.List;
import java.util.UUID;
import net.minecraft.advancements.AdvancementHolder;
import net.minecraft.core.BlockPos;
import net.minecraft.core.component.DataComponents;
import net.minecraft.core.particles.DustParticleOptions;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.stats.Stats;
import net.minecraft.world.Container;
import net.minecraft.world.item.BlockItem;
import net.minecraft.world.item.BucketItem;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.SolidBucketItem;
import net.minecraft.world.item.component.BlockItemStateProperties;
import net.minecraft.world.level.block.BeehiveBlock;
import net.minecraft.world.level.block.entity.BeehiveBlockEntity;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** A player, as met in one level. */
public record PlayerAdapter(ServerPlayer player, ServerLevel level) implements PlayerPort {
    private static final float MINING_EXHAUSTION = 0.005f;
    private static final DustParticleOptions OUTLINE = new DustParticleOptions(0xFFD740, 1.5f);

    @Override
    public int id() {
        return player.getId();
    }

    @Override
    public UUID uuid() {
        return player.getUUID();
    }

    @Override
    public boolean isPresent() {
        // A dead player is removed after a second, but tracks groups until respawning replaces the object.
        return !player.hasDisconnected() && player.level() == level && player.connection.getPlayer() == player;
    }

    @Override
    public Vec3 eye() {
        return toCore(player.getEyePosition());
    }

    @Override
    public Vec3 look() {
        return toCore(player.getLookAngle());
    }

    @Override
    public double reach() {
        return player.blockInteractionRange();
    }

    @Override
    public boolean isCreative() {
        return player.isCreative();
    }

    @Override
    public boolean isSpectator() {
        return player.isSpectator();
    }

    @Override
    public boolean isAlive() {
        return player.isAlive();
    }

    @Override
    public boolean isSneaking() {
        // The game clears its own flag as it lets a sneaking passenger off, though the key is still down.
        return player.getLastClientInput().shift();
    }

    @Override
    public void send(byte[] payload) {
        Channel.toPlayer(player, payload);
    }

    @Override
    public void disconnect(Message reason) {
        player.connection.disconnect(toGame(reason));
    }

    @Override
    public void tell(Message line) {
        player.sendSystemMessage(toGame(line));
    }

    @Override
    public void showOutline(List<Vec3> points) {
        points.forEach(point ->
                level.sendParticles(player, OUTLINE, true, true, point.x(), point.y(), point.z(), 1, 0, 0, 0, 0));
    }

    @Override
    public void awardLaunch() {
        // A data pack may have taken it out.
        AdvancementHolder launch =
                level.getServer().getAdvancements().get(Identifier.fromNamespaceAndPath(Zarith.ID, "launch"));
        if (launch != null) {
            player.getAdvancements().award(launch, "launched");
        }
    }

    @Override
    public boolean isOperator() {
        return net.minecraft.commands.Commands.LEVEL_GAMEMASTERS.check(player.permissions());
    }

    @Override
    public String name() {
        return player.getPlainTextName();
    }

    @Override
    public boolean has(Permission permission) {
        return Zarith.loader().hasPermission(player, permission.node());
    }

    @Override
    public boolean passesPlaceEvent(Pos position, int state) {
        return Zarith.loader().passesPlaceEvent(level, player, toGame(position), stateById(state));
    }

    @Override
    public boolean mayInteract(Pos position) {
        return level.mayInteract(player, toGame(position));
    }

    @Override
    public boolean mayBuild(Pos position) {
        return !player.blockActionRestricted(level, toGame(position), player.gameMode.getGameModeForPlayer());
    }

    @Override
    public boolean passesBreakEvent(Pos position, int state) {
        return Zarith.loader().passesBreakEvent(level, player, toGame(position), stateById(state));
    }

    @Override
    public boolean mayHandle(int state) {
        return Hands.mayHandle(player, stateById(state));
    }

    @Override
    public boolean toolCanBreak(int state, Pos position) {
        return player.getMainHandItem().canDestroyBlock(stateById(state), level, toGame(position), player);
    }

    @Override
    public float breakProgress(int state, Pos position) {
        return stateById(state).getDestroyProgress(player, level, toGame(position));
    }

    /** Only a hive gets {@code playerDestroy}, for its bees: ice and turtle eggs would change the world's block. */
    @Override
    public void harvest(int state, byte @Nullable [] data, Vec3 place) {
        BlockState mined = stateById(state);
        ItemStack toolBeforeWear = player.getMainHandItem().copy();
        boolean rightTool = player.hasCorrectToolForDrops(mined);
        player.getMainHandItem().mineBlock(level, mined, blockAt(place), player);
        if (rightTool && mined.getBlock() instanceof BeehiveBlock hive) {
            BlockEntity bees = BlockData.revive(level, mined, data, blockAt(place));
            hive.playerDestroy(level, player, blockAt(place), mined, bees, toolBeforeWear);
        } else if (rightTool) {
            player.awardStat(Stats.BLOCK_MINED.get(mined.getBlock()));
            player.causeFoodExhaustion(MINING_EXHAUSTION);
            drop(mined, data, blockAt(place), toolBeforeWear);
        }
    }

    @Override
    public void dropLoot(int state, byte @Nullable [] data, Vec3 place) {
        drop(stateById(state), data, blockAt(place), ItemStack.EMPTY);
    }

    @Override
    public void handOver(int state, byte[] data, Vec3 place) {
        BlockEntity entity = BlockData.revive(level, stateById(state), data, blockAt(place));
        boolean isFilled = (entity instanceof Container container && !container.isEmpty())
                || (entity instanceof BeehiveBlockEntity hive && !hive.isEmpty());
        if (entity != null && isFilled) {
            ItemStack stack = new ItemStack(stateById(state).getBlock());
            stack.applyComponents(entity.collectComponents());
            popResource(level, blockAt(place), stack);
        }
    }

    private void drop(BlockState state, byte @Nullable [] data, BlockPos position, ItemStack tool) {
        dropResources(state, level, position, BlockData.revive(level, state, data, position), player, tool);
    }

    @Override
    public @Nullable Block heldBlock(boolean offHand) {
        ItemStack stack = stack(offHand);
        if (!(stack.getItem() instanceof BlockItem item) || !stack.isItemEnabled(level.enabledFeatures())) {
            return null;
        }
        BlockState state = stack.getOrDefault(DataComponents.BLOCK_STATE, BlockItemStateProperties.EMPTY)
                .apply(item.getBlock().defaultBlockState());
        BlockEntity entity = BlockData.detached(state, BlockPos.ZERO);
        if (entity != null) {
            var custom = stack.get(DataComponents.BLOCK_ENTITY_DATA);
            if (custom != null
                    && custom.type() == entity.getType()
                    && (!entity.getType().onlyOpCanSetNbt() || player.canUseGameMasterBlocks())) {
                custom.loadInto(entity, level.registryAccess());
            }
            entity.applyComponentsFromItemStack(stack);
        }
        return BlockData.block(level, state, entity);
    }

    @Override
    public void consumeHeld(boolean offHand) {
        player.awardStat(Stats.ITEM_USED.get(stack(offHand).getItem()));
        if (stack(offHand).getItem() instanceof SolidBucketItem) {
            player.setItemInHand(hand(offHand), BucketItem.getEmptySuccessItem(stack(offHand), player));
        } else {
            stack(offHand).consume(1, player);
        }
    }

    @Override
    public Held held(boolean offHand) {
        return Hands.held(stack(offHand));
    }

    @Override
    public void wearHeld(boolean offHand) {
        player.awardStat(Stats.ITEM_USED.get(stack(offHand).getItem()));
        stack(offHand).hurtAndBreak(1, player, hand(offHand));
    }

    private ItemStack stack(boolean offHand) {
        return player.getItemInHand(hand(offHand));
    }
}
