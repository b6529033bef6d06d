package dev.zarith.standin.server;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.PeoplePort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Message;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.Injury;
import dev.zarith.standin.entity.Living;
import java.util.List;
import java.util.OptionalInt;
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

    @Override
    public boolean allowsPvp() {
        return level.server.setup.allowsPvp;
    }

    @Override
    public List<Creature> creatures(WorldBox box) {
        return level.entities
                .crowd
                .in(box)
                .filter(entity -> entity instanceof Living && !entity.isSpectator())
                .<Creature>map(entity -> new Struck((Living) entity))
                .toList();
    }

    private record Struck(Living entity) implements Creature {
        @Override
        public int id() {
            return entity.id();
        }

        @Override
        public UUID uuid() {
            return entity.uuid();
        }

        @Override
        public String name() {
            return entity instanceof ServerPlayer player ? player.name : "Zombie";
        }

        @Override
        public int mount() {
            return entity.rootVehicle().id();
        }

        @Override
        public OptionalInt deck() {
            return entity.rootVehicle().rider().group();
        }

        @Override
        public WorldBox box() {
            return entity.box();
        }

        @Override
        public Vec3 motion() {
            return entity.rootVehicle().knownMovement();
        }

        @Override
        public boolean isPlayer() {
            return entity instanceof ServerPlayer;
        }

        @Override
        public void runOver(int group, @Nullable UUID driver, float damage, Message death) {
            entity.injuries.add(new Injury(damage, driver, death));
        }
    }
}
