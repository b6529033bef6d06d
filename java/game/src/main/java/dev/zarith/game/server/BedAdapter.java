package dev.zarith.game.server;

import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.beds.Respawn;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.BedPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.game.Facts;
import dev.zarith.game.Zarith;
import net.minecraft.advancements.CriteriaTriggers;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.stats.Stats;
import net.minecraft.world.attribute.BedRule;
import net.minecraft.world.attribute.EnvironmentAttributes;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.entity.monster.Monster;
import net.minecraft.world.entity.player.Player.BedSleepingProblem;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.portal.TeleportTransition;
import net.minecraft.world.level.storage.LevelData;
import org.jspecify.annotations.Nullable;

/** Sleep and respawn points. */
public record BedAdapter(ServerLevel level) implements BedPort {
    /** In place of the game's search for a player's bed. Null if that is to go ahead. */
    public static @Nullable TeleportTransition respawn(
            ServerPlayer player, TeleportTransition.PostTeleportTransition then) {
        ServerPlayer.RespawnConfig config = player.getRespawnConfig();
        ServerLevel home = config == null
                ? null
                : player.level().getServer().getLevel(config.respawnData().dimension());
        LevelGroups groups = home == null || !home.getServer().isSameThread() ? null : Levels.of(home);
        if (home == null || groups == null) {
            return null;
        }
        Respawn respawn = groups.beds().respawn(new PlayerAdapter(player, home));
        Vec3 feet = respawn.feet();
        if (feet != null) {
            return new TeleportTransition(home, toGame(feet), toGame(Vec3.ZERO), player.getYRot(), 0, then);
        }
        return respawn.isBedMissing() ? TeleportTransition.missingRespawnBlock(player, then) : null;
    }

    @Override
    public Rule rule(Pos position) {
        BedRule rule = ruleAt(position);
        return new Rule(rule.canSleep(level), rule.canSetSpawn(level), rule.explodes());
    }

    @Override
    public boolean suffocates(int state) {
        return Block.stateById(state).isSuffocating(EmptyBlockGetter.INSTANCE, Facts.PLACE);
    }

    @Override
    public boolean hasMonsters(PlayerPort player, WorldBox box) {
        return !level.getEntitiesOfClass(
                        Monster.class, toGame(box), monster -> monster.isPreventingPlayerRest(level, of(player)))
                .isEmpty();
    }

    @Override
    public boolean passesSleepEvent(PlayerPort player, Pos position, int state) {
        BedSleepingProblem problem = Zarith.loader().sleepProblem(of(player), toGame(position), Block.stateById(state));
        Component reason = problem == null ? null : problem.message();
        if (reason != null) {
            of(player).sendOverlayMessage(reason);
        }
        return problem == null;
    }

    @Override
    public boolean passesSpawnEvent(PlayerPort player, Pos position) {
        return Zarith.loader().passesSpawnEvent(of(player), toGame(position));
    }

    @Override
    public boolean isSleeping(PlayerPort player) {
        return of(player).isSleeping();
    }

    @Override
    public boolean isDrowsy(PlayerPort player) {
        return of(player).isSleeping() || of(player).getSleepTimer() > 0;
    }

    /** Not by {@code startSleeping}, which dismounts. */
    @Override
    public void lieDown(PlayerPort sleeper, Pos position) {
        ServerPlayer player = of(sleeper);
        // A sneaking passenger would get off at once.
        player.setShiftKeyDown(false);
        player.setPose(Pose.SLEEPING);
        player.setSleepingPos(toGame(position));
        player.resetStat(Stats.CUSTOM.get(Stats.TIME_SINCE_REST));
        player.awardStat(Stats.SLEEP_IN_BED);
        CriteriaTriggers.SLEPT_IN_BED.trigger(player);
        if (!level.canSleepThroughNights()) {
            player.sendOverlayMessage(Component.translatable("sleep.not_possible"));
        }
        level.updateSleepingPlayerList();
    }

    @Override
    public void wake(PlayerPort player) {
        of(player).stopSleepInBed(true, true);
    }

    @Override
    public void explode(Vec3 place) {
        var source = level.damageSources().badRespawnPointExplosion(toGame(place));
        level.explode(null, source, null, toGame(place), 5, true, Level.ExplosionInteraction.BLOCK);
    }

    @Override
    public void tell(PlayerPort listener, Notice notice, Pos position) {
        ServerPlayer player = of(listener);
        switch (notice) {
            case RULE -> ruleAt(position).errorMessage().ifPresent(player::sendOverlayMessage);
            case TOO_FAR -> player.sendOverlayMessage(Component.translatable("block.minecraft.bed.too_far_away"));
            case OBSTRUCTED -> player.sendOverlayMessage(Component.translatable("block.minecraft.bed.obstructed"));
            case OCCUPIED -> player.sendOverlayMessage(Component.translatable("block.minecraft.bed.occupied"));
            case NOT_SAFE -> player.sendOverlayMessage(Component.translatable("block.minecraft.bed.not_safe"));
            case SPAWN_SET -> player.sendSystemMessage(Component.translatable("block.minecraft.set_spawn"));
        }
    }

    @Override
    public @Nullable Point respawnPoint(PlayerPort player) {
        ServerPlayer.RespawnConfig config = of(player).getRespawnConfig();
        if (config == null
                || config.forced()
                || !config.respawnData().dimension().equals(level.dimension())) {
            return null;
        }
        LevelData.RespawnData point = config.respawnData();
        return new Point(toCore(point.pos()), point.yaw(), point.pitch());
    }

    @Override
    public void setRespawnPoint(PlayerPort owner, Pos position) {
        ServerPlayer player = of(owner);
        var point = LevelData.RespawnData.of(level.dimension(), toGame(position), player.getYRot(), player.getXRot());
        player.setRespawnPosition(new ServerPlayer.RespawnConfig(point, false), false);
    }

    @Override
    public void sendToSpawn(PlayerPort lost) {
        ServerPlayer player = of(lost);
        player.setRespawnPosition(null, false);
        // The teleport tells them.
        player.teleport(TeleportTransition.missingRespawnBlock(player, TeleportTransition.DO_NOTHING));
        player.resetFallDistance();
    }

    @Override
    public void bringToSpawn(PlayerPort castaway) {
        ServerPlayer player = of(castaway);
        player.teleport(TeleportTransition.createDefault(player, TeleportTransition.DO_NOTHING));
        player.resetFallDistance();
    }

    private BedRule ruleAt(Pos position) {
        return level.environmentAttributes().getValue(EnvironmentAttributes.BED_RULE, toGame(position));
    }

    private static ServerPlayer of(PlayerPort player) {
        return ((PlayerAdapter) player).player();
    }
}
