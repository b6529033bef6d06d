package com.example.lifts;

import dev.zarith.api.BlockGroups;
import dev.zarith.api.GroupEvents;
import dev.zarith.api.GroupHit;
import dev.zarith.api.GroupInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.phys.Vec3;

/** Tells a player what lies ahead, and where their own ships and the one that they last sighted are now. */
final class Radar {
    private static final double RANGE = 512;
    private static final Map<UUID, UUID> TARGETS = new HashMap<>();

    private Radar() {}

    static void register() {
        GroupEvents.onRemove(group -> TARGETS.values().removeIf(group.getUUID()::equals));
    }

    static void scan(ServerPlayer player) {
        Vec3 eye = player.getEyePosition();
        Vec3 end = eye.add(player.getLookAngle().scale(RANGE));
        for (GroupHit hit : BlockGroups.raycast(player.level(), eye, end)) {
            if (!player.getUUID().equals(hit.group().ownerId())) {
                TARGETS.put(player.getUUID(), hit.group().getUUID());
                break;
            }
        }
        MinecraftServer server = player.level().getServer();
        UUID target = TARGETS.get(player.getUUID());
        GroupInfo sighted = target == null ? null : BlockGroups.find(server, target);
        if (sighted != null) {
            report(player, "lifts.radar.target", sighted);
        }
        BlockGroups.ownedBy(server, player.getUUID()).forEach(own -> report(player, "lifts.radar.own", own));
    }

    private static void report(ServerPlayer player, String key, GroupInfo group) {
        String place = BlockPos.containing(group.position()).toShortString();
        player.sendSystemMessage(Component.translatable(
                key, group.blockCount(), place, group.dimension().identifier().toString()));
    }
}
