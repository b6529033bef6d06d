package dev.zarith.game;

import dev.zarith.core.server.port.Permission;
import java.util.List;
import net.minecraft.commands.Commands;
import net.minecraft.server.level.ServerPlayer;
import org.jspecify.annotations.Nullable;

/** The permission nodes as a loader needs them: by what follows {@code zarith.} in their names. */
public final class Nodes {
    private Nodes() {}

    public static List<String> all() {
        return Permission.ALL.stream().map(Permission::node).toList();
    }

    /** With no permission mod. A player who is offline counts as no operator. */
    public static boolean hasByDefault(@Nullable ServerPlayer player, String node) {
        return Permission.ALL.contains(new Permission(node, true))
                || (player != null && Commands.LEVEL_GAMEMASTERS.check(player.permissions()));
    }
}
