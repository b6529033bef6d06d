package dev.zarith.game.server;

import static dev.zarith.game.Convert.blockAt;
import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.FirePort;
import java.util.List;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundEvents;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.attribute.EnvironmentAttributes;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.block.BaseFireBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.FireBlock;
import net.minecraft.world.level.block.LevelEvent;
import net.minecraft.world.level.block.TntBlock;
import net.minecraft.world.level.block.entity.BeehiveBlockEntity;
import net.minecraft.world.level.block.state.BlockState;

/** A level, for fire and tools. */
record FireAdapter(ServerLevel level) implements FirePort {

    @Override
    public long seed() {
        return level.getRandom().nextLong();
    }

    @Override
    public int difficulty() {
        return level.getDifficulty().getId();
    }

    @Override
    public boolean spreadsAt(Pos position) {
        return level.canSpreadFireAround(toGame(position));
    }

    @Override
    public boolean isRainingAt(Pos position) {
        return level.isRainingAt(toGame(position));
    }

    @Override
    public boolean isHumid(Pos position) {
        return level.environmentAttributes().getValue(EnvironmentAttributes.INCREASED_FIRE_BURNOUT, toGame(position));
    }

    @Override
    public List<Victim> victims(WorldBox box) {
        return level.getEntities((Entity) null, toGame(box), FireAdapter::feelsFire).stream()
                .<Victim>map(entity -> new Scorched(entity, level))
                .toList();
    }

    @Override
    public void smokeOut(int state, byte[] data, Vec3 place) {
        if (BlockData.revive(level, Block.stateById(state), data, blockAt(place)) instanceof BeehiveBlockEntity hive) {
            hive.emptyAllLivingFromHive(null, Block.stateById(state), BeehiveBlockEntity.BeeReleaseStatus.EMERGENCY);
        }
    }

    @Override
    public void kindle(Pos position, int age) {
        BlockState fire = BaseFireBlock.getState(level, toGame(position));
        // Soul fire has no age.
        level.setBlockAndUpdate(toGame(position), fire.trySetValue(FireBlock.AGE, age));
    }

    @Override
    public boolean prime(Pos position) {
        return TntBlock.prime(level, toGame(position));
    }

    @Override
    public void play(Cue cue, Vec3 place) {
        switch (cue) {
            case FLINT -> play(SoundEvents.FLINTANDSTEEL_USE, place);
            case CHARGE -> play(SoundEvents.FIRECHARGE_USE, place);
            case HISS -> level.levelEvent(LevelEvent.SOUND_EXTINGUISH_FIRE, blockAt(place), 0);
            case STRIP -> play(SoundEvents.AXE_STRIP, place);
            case SCRAPE -> {
                play(SoundEvents.AXE_SCRAPE, place);
                level.levelEvent(LevelEvent.PARTICLES_SCRAPE, blockAt(place), 0);
            }
            case UNWAX -> {
                play(SoundEvents.AXE_WAX_OFF, place);
                level.levelEvent(LevelEvent.PARTICLES_WAX_OFF, blockAt(place), 0);
            }
        }
    }

    private void play(SoundEvent sound, Vec3 place) {
        level.playSound(null, place.x(), place.y(), place.z(), sound, SoundSource.BLOCKS, 1, 1);
    }

    private static boolean feelsFire(Entity entity) {
        return !(entity instanceof BlockGroupEntity) && !entity.noPhysics && !entity.fireImmune();
    }

    private record Scorched(Entity entity, ServerLevel level) implements Victim {
        @Override
        public int id() {
            return entity.getId();
        }

        @Override
        public WorldBox box() {
            return toCore(entity.getBoundingBox());
        }

        @Override
        public boolean isPlayer() {
            return entity instanceof Player;
        }

        @Override
        public void scorch(int damage) {
            entity.hurtServer(level, level.damageSources().inFire(), damage);
        }

        @Override
        public void ignite(int seconds) {
            entity.igniteForSeconds(seconds);
        }
    }
}
