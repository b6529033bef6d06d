package dev.zarith.game;

import dev.zarith.core.block.Held;
import net.minecraft.core.component.DataComponents;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.AxeItem;
import net.minecraft.world.item.BlockItem;
import net.minecraft.world.item.BrushItem;
import net.minecraft.world.item.BucketItem;
import net.minecraft.world.item.EnderEyeItem;
import net.minecraft.world.item.FireChargeItem;
import net.minecraft.world.item.FlintAndSteelItem;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.LeadItem;
import net.minecraft.world.item.MapItem;
import net.minecraft.world.item.ShearsItem;
import net.minecraft.world.level.block.GameMasterBlock;
import net.minecraft.world.level.block.state.BlockState;

/** What both sides ask of a player's hands, so that the server grants what the client expects. */
public final class Hands {
    private static final Overriding ACTS_ON_BLOCKS = new Overriding(Item.class, "useOn");

    private Hands() {}

    public static InteractionHand hand(boolean offHand) {
        return offHand ? InteractionHand.OFF_HAND : InteractionHand.MAIN_HAND;
    }

    public static Held held(ItemStack stack) {
        if (Tags.isHelmKey(stack)) {
            return Held.HELM_KEY;
        } else if (Tags.isLecternBook(stack)) {
            return Held.BOOK;
        }
        return switch (stack.getItem()) {
            case BlockItem _ -> stack.has(DataComponents.CONSUMABLE) ? Held.EDIBLE_BLOCK : Held.BLOCK;
            case LeadItem _ -> Held.LEAD;
            case ShearsItem _ -> Held.SHEARS;
            case AxeItem _ -> Held.AXE;
            case FlintAndSteelItem _ -> Held.FLINT_AND_STEEL;
            case FireChargeItem _ -> Held.FIRE_CHARGE;
            case BucketItem _ -> Held.BUCKET;
            // These would go on to act on the world, or have a better use in the air.
            case BrushItem _, MapItem _, EnderEyeItem _ -> Held.OTHER;
            case Item item
            when ACTS_ON_BLOCKS.get(item.getClass()) && !stack.has(DataComponents.CONSUMABLE) -> Held.IMPLEMENT;
            default ->
                stack.has(DataComponents.BLOCKS_ATTACKS) ? Held.SHIELD : stack.isEmpty() ? Held.NOTHING : Held.OTHER;
        };
    }

    public static boolean mayHandle(Player player, BlockState state) {
        return !(state.getBlock() instanceof GameMasterBlock) || player.canUseGameMasterBlocks();
    }
}
