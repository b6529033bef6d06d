package dev.zarith.fabric;

import dev.zarith.game.Zarith;
import net.fabricmc.fabric.api.permission.v1.PermissionContextOwner;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;

/** Fabric API's permissions. Older releases of it lack them, and this class must then stay unloaded. */
final class FabricPermissions {
    static final String MODULE = "fabric-permission-api-v1";

    private FabricPermissions() {}

    static boolean check(ServerPlayer player, String permission, boolean fallback) {
        return ((PermissionContextOwner) player)
                .checkPermission(Identifier.fromNamespaceAndPath(Zarith.ID, permission), fallback);
    }
}
