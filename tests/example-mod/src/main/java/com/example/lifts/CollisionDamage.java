package com.example.lifts;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.GroupEvents;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Blocks;

/** Cracks the stone bricks with which a launched build runs aground, and counts its knocks until it is docked. */
final class CollisionDamage {
    /** The change of speed that makes a knock, in m/s. */
    private static final double KNOCK = 2;

    private static final Map<UUID, Integer> KNOCKS = new HashMap<>();

    private CollisionDamage() {}

    static void register() {
        GroupEvents.onLaunch(launch -> KNOCKS.put(launch.group().getUUID(), 0));
        GroupEvents.onContact(CollisionDamage::knock);
        GroupEvents.onSplit(split -> split.pieces().forEach(piece -> inherit(piece, split.group())));
        GroupEvents.onDock(CollisionDamage::report);
        GroupEvents.onRemove(group -> KNOCKS.remove(group.getUUID()));
    }

    private static void knock(GroupEvents.Contact contact) {
        BlockGroupEntity group = contact.group();
        if (contact.other() == null
                && group.isActive()
                && contact.impulse().length() > KNOCK * group.body().mass()) {
            KNOCKS.computeIfPresent(group.getUUID(), (_, knocks) -> knocks + 1);
            if (group.blocks().get(contact.position()).is(Blocks.STONE_BRICKS)) {
                group.blocks().set(contact.position(), Blocks.CRACKED_STONE_BRICKS.defaultBlockState());
            }
        }
    }

    private static void inherit(BlockGroupEntity piece, BlockGroupEntity parent) {
        KNOCKS.compute(piece.getUUID(), (_, _) -> KNOCKS.get(parent.getUUID()));
    }

    private static void report(GroupEvents.Dock dock) {
        ServerPlayer player = dock.player();
        Integer knocks = KNOCKS.get(dock.group().getUUID());
        if (player != null && knocks != null) {
            player.sendSystemMessage(Component.translatable("lifts.knocks", knocks));
        }
    }
}
