package com.example.lifts;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.GroupBlocks;
import dev.zarith.api.GroupEvents;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Blocks;

/** Cracks the stone bricks with which groups collide, and counts the knocks of a launched build until it docks. */
final class CollisionDamage {
    /** The change of speed that makes a knock, in m/s. */
    private static final double KNOCK = 2;

    private static final Map<UUID, Integer> KNOCKS = new HashMap<>();

    private CollisionDamage() {}

    static void register() {
        GroupEvents.onLaunch(launch -> KNOCKS.put(launch.group().getUUID(), 0));
        GroupEvents.onContact(CollisionDamage::collide);
        GroupEvents.onSplit(CollisionDamage::inherit);
        GroupEvents.onDock(CollisionDamage::report);
        GroupEvents.onRemove(group -> KNOCKS.remove(group.getUUID()));
    }

    private static void collide(GroupEvents.Contact contact) {
        double impulse = contact.impulse().length();
        BlockGroupEntity other = contact.other();
        knock(contact.group(), contact.position(), impulse, other == null ? contact.group() : other);
        if (other != null) {
            knock(other, contact.otherPosition(), impulse, contact.group());
        }
    }

    private static void knock(BlockGroupEntity group, BlockPos position, double impulse, BlockGroupEntity by) {
        if (group.isActive() && impulse > KNOCK * group.body().mass()) {
            KNOCKS.computeIfPresent(group.getUUID(), (_, knocks) -> knocks + 1);
            GroupBlocks blocks = group.blocks();
            if (blocks.get(position).is(Blocks.STONE_BRICKS) && blocks.mayDamage(position, by.ownerId())) {
                blocks.set(position, Blocks.CRACKED_STONE_BRICKS.defaultBlockState());
            }
        }
    }

    private static void inherit(GroupEvents.Split split) {
        Integer knocks = KNOCKS.get(split.group().getUUID());
        split.pieces().forEach(piece -> KNOCKS.compute(piece.getUUID(), (_, _) -> knocks));
    }

    private static void report(GroupEvents.Dock dock) {
        ServerPlayer player = dock.player();
        Integer knocks = KNOCKS.get(dock.group().getUUID());
        if (player != null && knocks != null) {
            player.sendSystemMessage(Component.translatable("lifts.knocks", knocks));
        }
    }
}
