package dev.zarith.game.plots;

import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.core.math.Deck;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.port.Tenant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.LevelEvent;
import net.minecraft.world.phys.Vec3;

/** Takes what is heard and seen in the hidden level to where its block is in the world. */
final class Effects {
    private final ServerLevel host;
    private final Tenant.Register tenants;

    /** Where each jukebox was when its song began. Clients know a song by that place. */
    private final Map<BlockPos, BlockPos> songs = new HashMap<>();

    Effects(ServerLevel host, Tenant.Register tenants) {
        this.host = host;
        this.tenants = tenants;
    }

    void at(Vec3 place, Consumer<Vec3> effect) {
        with(place, tenant -> tenant.emit(mapped(place, effect)));
    }

    void harmAt(Vec3 place, Consumer<Vec3> effect) {
        with(place, tenant -> tenant.strike(toCore(place), mapped(place, effect)));
    }

    void levelEvent(int type, BlockPos position, int data) {
        with(
                position.getCenter(),
                tenant -> tenant.emit(deck -> {
                    BlockPos there = toGame(deck.pose().worldBlockOf(toCore(position)));
                    if (type == LevelEvent.SOUND_PLAY_JUKEBOX_SONG) {
                        songs.put(position, there);
                    } else if (type == LevelEvent.SOUND_STOP_JUKEBOX_SONG) {
                        there = Objects.requireNonNullElse(songs.remove(position), there);
                    }
                    boolean isSmoke =
                            type == LevelEvent.PARTICLES_SHOOT_SMOKE || type == LevelEvent.PARTICLES_SHOOT_WHITE_SMOKE;
                    host.levelEvent(null, type, there, isSmoke ? turned(data, deck) : data);
                }));
    }

    private void with(Vec3 place, Consumer<Tenant> action) {
        Tenant tenant = tenants.at((int) Math.floor(place.x), (int) Math.floor(place.z));
        if (tenant != null) {
            action.accept(tenant);
        }
    }

    private static Consumer<Deck> mapped(Vec3 place, Consumer<Vec3> effect) {
        return deck -> effect.accept(toGame(deck.pose().toWorld(toCore(place))));
    }

    private static int turned(int side, Deck deck) {
        Side own = Side.ALL.get(Math.floorMod(side, Side.ALL.size()));
        return Side.nearest(deck.pose().rotation().apply(own.step().corner()), Side.ALL)
                .index();
    }
}
