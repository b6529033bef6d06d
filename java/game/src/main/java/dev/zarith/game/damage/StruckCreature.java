package dev.zarith.game.damage;

import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.PeoplePort.Creature;
import dev.zarith.core.text.Message;
import dev.zarith.game.riding.HasRider;
import java.util.OptionalInt;
import java.util.UUID;
import net.minecraft.core.Holder;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.damagesource.DamageType;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.player.Player;
import org.jspecify.annotations.Nullable;

/** A player or a mob in the way of a fast group. */
public record StruckCreature(Entity entity, ServerLevel level) implements Creature {
    public static boolean canBeHit(Entity entity) {
        return entity instanceof LivingEntity && entity.isAlive() && !entity.noPhysics && !entity.isSpectator();
    }

    @Override
    public int id() {
        return entity.getId();
    }

    @Override
    public UUID uuid() {
        return entity.getUUID();
    }

    @Override
    public String name() {
        return entity.getName().getString();
    }

    @Override
    public int mount() {
        return entity.getRootVehicle().getId();
    }

    @Override
    public OptionalInt deck() {
        return ((HasRider) entity.getRootVehicle()).zarith$rider().group();
    }

    @Override
    public WorldBox box() {
        return toCore(entity.getBoundingBox());
    }

    @Override
    public Vec3 motion() {
        return toCore(entity.getRootVehicle().getKnownMovement());
    }

    @Override
    public boolean isPlayer() {
        return entity instanceof Player;
    }

    /** It borrows a type of damage, since one of our own would be missed by a world that loses the mod. */
    @Override
    public void runOver(int group, @Nullable UUID driver, float damage, Message death) {
        Holder<DamageType> type = level.damageSources().fallingBlock(entity).typeHolder();
        Entity cause = driver == null ? null : level.getServer().getPlayerList().getPlayer(driver);
        entity.hurtServer(level, new RunOver(type, level.getEntity(group), cause, death), damage);
    }

    private static final class RunOver extends DamageSource {
        private final Message death;

        RunOver(Holder<DamageType> type, @Nullable Entity group, @Nullable Entity driver, Message death) {
            super(type, group, driver);
            this.death = death;
        }

        @Override
        public Component getLocalizedDeathMessage(LivingEntity victim) {
            return toGame(death);
        }
    }
}
