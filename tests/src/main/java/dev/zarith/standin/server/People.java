package dev.zarith.standin.server;

import dev.zarith.core.server.port.PeoplePort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.standin.entity.Gear;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The players that a level can ask about. */
final class People implements PeoplePort {
    private final Level level;
    private @Nullable ServerPlayer fake;

    People(Level level) {
        this.level = level;
    }

    @Override
    public PlayerPort nobody() {
        if (fake == null) {
            fake = new ServerPlayer(level, "[Minecraft]", new UUID(0x41C82C877AFB4024L, 1), new Gear(), _ -> {});
        }
        return fake.port();
    }

    @Override
    public @Nullable UUID online(String name) {
        return level.server.players().stream()
                .filter(player -> player.name.equalsIgnoreCase(name))
                .map(ServerPlayer::uuid)
                .findFirst()
                .orElse(null);
    }

    @Override
    public String nameOf(UUID player) {
        return level.server.setup.knownNames.getOrDefault(player, player.toString());
    }
}
