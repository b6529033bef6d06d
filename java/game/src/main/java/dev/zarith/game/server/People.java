package dev.zarith.game.server;

import com.mojang.authlib.GameProfile;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.PeoplePort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.game.Convert;
import dev.zarith.game.Zarith;
import dev.zarith.game.damage.StruckCreature;
import java.util.List;
import java.util.UUID;
import net.minecraft.core.UUIDUtil;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.players.NameAndId;
import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

/** The server's players. It never looks a name up online, which would stall the tick. */
record People(ServerLevel level) implements PeoplePort {
    /** A name of our own, since a server may have let the loader's default fake player into claims for another mod. */
    private static final GameProfile FAKE_PLAYER = UUIDUtil.createOfflineProfile("[Zarith]");

    static ServerPlayer fakePlayer(ServerLevel level) {
        return Zarith.loader().fakePlayer(level, FAKE_PLAYER);
    }

    @Override
    public PlayerPort nobody() {
        return new PlayerAdapter(fakePlayer(level), level);
    }

    @Override
    public @Nullable UUID online(String name) {
        ServerPlayer player = level.getServer().getPlayerList().getPlayerByName(name);
        return player == null ? null : player.getUUID();
    }

    @Override
    public String nameOf(UUID player) {
        return level.getServer()
                .services()
                .nameToIdCache()
                .get(player)
                .map(NameAndId::name)
                .orElse(player.toString());
    }

    @Override
    public boolean allowsPvp() {
        return level.isPvpAllowed();
    }

    @Override
    public List<Creature> creatures(WorldBox box) {
        return level.getEntities((Entity) null, Convert.toGame(box), StruckCreature::canBeHit).stream()
                .<Creature>map(entity -> new StruckCreature(entity, level))
                .toList();
    }
}
