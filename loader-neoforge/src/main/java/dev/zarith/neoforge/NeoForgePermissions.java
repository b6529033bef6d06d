package dev.zarith.neoforge;

import dev.zarith.game.Nodes;
import dev.zarith.game.Zarith;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.server.level.ServerPlayer;
import net.neoforged.neoforge.server.permission.PermissionAPI;
import net.neoforged.neoforge.server.permission.events.PermissionGatherEvent;
import net.neoforged.neoforge.server.permission.nodes.PermissionNode;
import net.neoforged.neoforge.server.permission.nodes.PermissionTypes;

/** Zarith's nodes in NeoForge's permission API. */
final class NeoForgePermissions {
    /** Filled as a server starts. NeoForge throws for a node that it has not been given. */
    private final Map<String, PermissionNode<Boolean>> nodes = new ConcurrentHashMap<>();

    @SuppressWarnings("unchecked") // The constructor's empty array of a generic type.
    void gather(PermissionGatherEvent.Nodes event) {
        for (String permission : Nodes.all()) {
            PermissionNode<Boolean> node = new PermissionNode<>(
                    Zarith.ID,
                    permission,
                    PermissionTypes.BOOLEAN,
                    (player, _, _) -> Nodes.hasByDefault(player, permission));
            event.addNodes(node);
            nodes.put(permission, node);
        }
    }

    boolean check(ServerPlayer player, String permission) {
        PermissionNode<Boolean> node = nodes.get(permission);
        return node == null ? Nodes.hasByDefault(player, permission) : PermissionAPI.getPermission(player, node);
    }
}
