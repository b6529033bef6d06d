package dev.zarith.standin.server;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.BedPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.standin.block.BlockState;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The nights of one level. Beds work in the overworld, and explode elsewhere. */
public final class BedAdapter implements BedPort {
    public boolean isNight;

    /** What other mods answer to the loader's events, by the bed's place in the world. */
    public Predicate<Pos> allowsSleep = _ -> true;

    public Predicate<Pos> allowsSpawn = _ -> true;

    private final Level level;

    BedAdapter(Level level) {
        this.level = level;
    }

    @Override
    public Rule rule(Pos position) {
        return level.dimension.equals(Setup.OVERWORLD) ? new Rule(isNight, true, false) : new Rule(false, false, true);
    }

    @Override
    public boolean suffocates(int state) {
        BlockState block = level.states().get(state);
        return block.facts().collision().contains(GridBox.UNIT) && !block.path().matches(".*(glass|leaves)");
    }

    @Override
    public boolean hasMonsters(PlayerPort player, WorldBox box) {
        return level.entities.all(Mob.class).stream().anyMatch(mob -> mob.box().intersects(box));
    }

    @Override
    public boolean passesSleepEvent(PlayerPort player, Pos position, int state) {
        return allowsSleep.test(position);
    }

    @Override
    public boolean passesSpawnEvent(PlayerPort player, Pos position) {
        return allowsSpawn.test(position);
    }

    @Override
    public boolean isSleeping(PlayerPort player) {
        return of(player).isSleeping;
    }

    @Override
    public boolean isDrowsy(PlayerPort player) {
        return of(player).isSleeping || of(player).rest.timer > 0;
    }

    @Override
    public void lieDown(PlayerPort player, Pos position) {
        of(player).rest.setSleeping(true);
    }

    @Override
    public void wake(PlayerPort player) {
        of(player).rest.wake(true);
    }

    @Override
    public void explode(Vec3 place) {
        Explosion blast = new Explosion(level, place);
        blast.power = 5;
        blast.detonate();
    }

    @Override
    public void tell(PlayerPort player, Notice notice, Pos position) {
        if (notice != Notice.RULE || !rule(position).explodes()) {
            of(player).tell(notice == Notice.RULE ? "no_sleep" : notice.name().toLowerCase(Locale.ROOT), false);
        }
    }

    @Override
    public @Nullable Point respawnPoint(PlayerPort player) {
        return level.dimension.equals(Setup.OVERWORLD) ? of(player).rest.point : null;
    }

    @Override
    public void setRespawnPoint(PlayerPort player, Pos position) {
        of(player).rest.setPoint(position);
    }

    @Override
    public void sendToSpawn(PlayerPort player) {
        of(player).rest.sendToSpawn();
    }

    @Override
    public void bringToSpawn(PlayerPort player) {
        of(player).teleportTo(level.server.level(Setup.OVERWORLD), Server.SPAWN);
    }

    /** The night passes once everyone has slept for five seconds. */
    void tick() {
        List<ServerPlayer> players = isNight ? level.players() : List.of();
        if (!players.isEmpty() && players.stream().allMatch(player -> player.rest.isFastAsleep())) {
            isNight = false;
            players.forEach(player -> player.rest.wake(false));
        }
    }

    private static ServerPlayer of(PlayerPort player) {
        return ((PlayerAdapter) player).entity();
    }
}
