package dev.zarith.game.plots;

import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.game.Zarith;
import dev.zarith.game.mixin.MinecraftServerAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Holder;
import net.minecraft.core.HolderSet;
import net.minecraft.core.component.DataComponents;
import net.minecraft.core.particles.ExplosionParticleInfo;
import net.minecraft.core.particles.ParticleOptions;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.tags.TagKey;
import net.minecraft.util.Util;
import net.minecraft.util.random.WeightedList;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Leashable;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.MapItem;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.ExplosionDamageCalculator;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.biome.Biome;
import net.minecraft.world.level.biome.Biomes;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.EntityBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.dimension.LevelStem;
import net.minecraft.world.level.entity.EntityTypeTest;
import net.minecraft.world.level.levelgen.FlatLevelSource;
import net.minecraft.world.level.levelgen.flat.FlatLevelGeneratorSettings;
import net.minecraft.world.level.levelgen.structure.Structure;
import net.minecraft.world.level.saveddata.maps.MapId;
import net.minecraft.world.level.saveddata.maps.MapItemSavedData;
import net.minecraft.world.level.storage.DerivedLevelData;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.jspecify.annotations.Nullable;

/**
 * A void beside one real level. It is in neither a registry nor the server's list of levels, so no command or portal
 * leads to it, and no save or shutdown waits for it. What happens in it is passed to the plot's {@link Tenant}.
 */
@SuppressWarnings("try") // Level declares a close() that may throw anything.
public final class PlotLevel extends ServerLevel {
    private final ServerLevel host;
    private final Tenant.Register tenants;
    private final Effects effects;
    private final Generation generation = new Generation(this);
    private boolean isUnchecked;
    private boolean isVisited;

    @SuppressWarnings("deprecation") // There is no other way to keep the End's dragon out.
    public PlotLevel(ServerLevel host, Tenant.Register tenants) {
        super(
                host.getServer(),
                Util.backgroundExecutor(),
                ((MinecraftServerAccess) host.getServer()).zarith$storageSource(),
                new DerivedLevelData(
                        host.getServer().getWorldData(),
                        host.getServer().getWorldData().overworldData()),
                keyFor(host.dimension().identifier()),
                new LevelStem(host.dimensionTypeRegistration(), emptiness(host)),
                false,
                0,
                List.of(),
                false);
        this.host = host;
        this.tenants = tenants;
        effects = new Effects(host, tenants);
        setDragonFight(null);
    }

    public ServerLevel host() {
        return host;
    }

    public Generation generation() {
        return generation;
    }

    public @Nullable Tenant tenantAt(BlockPos position) {
        return tenants.at(position.getX(), position.getZ());
    }

    /** Sets blocks of which no tenant is to hear. */
    public void unchecked(Runnable writes) {
        boolean before = isUnchecked;
        isUnchecked = true;
        try {
            writes.run();
        } finally {
            isUnchecked = before;
        }
    }

    public boolean letsAct(BlockPos position) {
        Tenant tenant = tenantAt(position);
        return tenant == null || tenant.letsAct(toCore(position));
    }

    public boolean letsFlow(BlockPos position) {
        Tenant tenant = tenantAt(position);
        return tenant == null || tenant.letsFlow(toCore(position));
    }

    void setVisited(boolean visited) {
        isVisited = visited;
    }

    @Override
    public boolean setBlock(BlockPos position, BlockState state, int flags, int updateLimit) {
        Tenant tenant = tenantAt(position);
        return (isUnchecked || (tenant != null && tenant.admits(toCore(position), Block.getId(state))))
                && super.setBlock(position, state, flags, updateLimit);
    }

    @Override
    public boolean isEmptyBlock(BlockPos position) {
        Tenant tenant = tenantAt(position);
        return getBlockState(position).isAir() && (tenant == null || tenant.hasRoomAt(toCore(position)));
    }

    @Override
    public void sendBlockUpdated(BlockPos position, BlockState old, BlockState current, int flags) {
        Tenant tenant = tenantAt(position);
        if (tenant != null && !isUnchecked) {
            tenant.shows(toCore(position));
        }
    }

    /** A piston's event is of no use to clients, which get the states that it sets. */
    @Override
    public void blockEvent(BlockPos position, Block block, int action, int parameter) {
        super.blockEvent(position, block, action, parameter);
        Tenant tenant = tenantAt(position);
        if (tenant != null && block instanceof EntityBlock) {
            tenant.blockEvent(toCore(position), action, parameter);
        }
    }

    /** Points of interest would be written to disk. */
    @Override
    public void updatePOIOnBlockStateChange(BlockPos position, BlockState old, BlockState current) {}

    @Override
    public boolean shouldTickBlocksAt(long chunk) {
        Column column = new Column(ChunkPos.getX(chunk), ChunkPos.getZ(chunk));
        Tenant tenant = tenants.at(column.x() << 4, column.z() << 4);
        return tenant != null && tenant.runs(column) && super.shouldTickBlocksAt(chunk);
    }

    /** The game asks here before each block event and each tick of a block entity. */
    @Override
    public boolean shouldTickBlocksAt(BlockPos position) {
        return super.shouldTickBlocksAt(position) && letsAct(position);
    }

    @Override
    public void tickChunk(LevelChunk chunk, int tickSpeed) {
        if (shouldTickBlocksAt(chunk.getPos().pack())) {
            super.tickChunk(chunk, tickSpeed);
        }
    }

    /** The void's climate would freeze a tall ship's water. */
    @Override
    public void tickPrecipitation(BlockPos position) {}

    /** The weather's timers are the server's, and each level that has weather advances them. */
    @Override
    public boolean canHaveWeather() {
        return false;
    }

    @Override
    public boolean isRaining() {
        return host.isRaining();
    }

    @Override
    public boolean isThundering() {
        return host.isThundering();
    }

    @Override
    public int getSkyDarken() {
        return host.getSkyDarken();
    }

    @Override
    public Biome.Precipitation precipitationAt(BlockPos position) {
        Tenant tenant = tenantAt(position);
        if (tenant == null || !isRaining() || !canSeeSky(position)) {
            return Biome.Precipitation.NONE;
        }
        BlockPos there = toGame(tenant.deck().pose().worldBlockOf(toCore(position)));
        return host.isLoaded(there) ? host.precipitationAt(there) : Biome.Precipitation.NONE;
    }

    /** A loot chest's treasure map leads to what is near the ship. */
    @Override
    public @Nullable BlockPos findNearestMapStructure(
            TagKey<Structure> kinds, BlockPos origin, int radius, boolean skipsKnown) {
        Tenant tenant = tenantAt(origin);
        return tenant == null
                ? null
                : host.findNearestMapStructure(
                        kinds, toGame(tenant.deck().pose().worldBlockOf(toCore(origin))), radius, skipsKnown);
    }

    /** Only a treasure map is begun here. It must be one of the real level, or it would never fill in. */
    @Override
    public void setMapData(MapId id, MapItemSavedData map) {
        if (map.dimension != dimension()) {
            host.setMapData(id, map);
            return;
        }
        host.setMapData(
                id, MapItemSavedData.createFresh(map.centerX, map.centerZ, map.scale, true, true, host.dimension()));
        ItemStack item = new ItemStack(Items.FILLED_MAP);
        item.set(DataComponents.MAP_ID, id);
        MapItem.renderBiomePreviewMap(host, item);
    }

    @Override
    public boolean addFreshEntity(Entity entity) {
        return tenants.launch(new Twin(entity, host));
    }

    @Override
    public boolean addWithUUID(Entity entity) {
        return addFreshEntity(entity);
    }

    /** A player whom a mod's block has brought here is sent home in the next tick. */
    @Override
    public void addDuringTeleport(Entity entity) {
        if (entity instanceof ServerPlayer) {
            super.addDuringTeleport(entity);
        } else {
            addFreshEntity(entity);
        }
    }

    @Override
    public List<Entity> getEntities(@Nullable Entity except, AABB box, Predicate<? super Entity> selector) {
        return seenIn(box, entity -> entity != except && selector.test(entity));
    }

    @Override
    public <T extends Entity> void getEntities(
            EntityTypeTest<Entity, T> type, AABB box, Predicate<? super T> selector, List<? super T> found, int most) {
        Predicate<Entity> isWanted = any -> {
            T match = type.tryCast(any);
            return match != null && selector.test(match);
        };
        for (Entity entity : seenIn(box, isWanted)) {
            if (found.size() < most) {
                found.add(Objects.requireNonNull(type.tryCast(entity)));
            }
        }
    }

    @Override
    public <T extends Entity> boolean hasEntities(
            EntityTypeTest<Entity, T> type, AABB box, Predicate<? super T> selector) {
        return !getEntities(type, box, selector).isEmpty();
    }

    @Override
    public boolean isUnobstructed(@Nullable Entity source, VoxelShape shape) {
        return shape.toAabbs().stream().noneMatch(box -> {
            Tenant tenant = tenantAt(BlockPos.containing(box.getCenter()));
            return tenant == null || tenant.isObstructed(toCore(box));
        });
    }

    @Override
    public void playSeededSound(
            @Nullable Entity except,
            double x,
            double y,
            double z,
            Holder<SoundEvent> sound,
            SoundSource source,
            float volume,
            float pitch,
            long seed) {
        // Zarith's client predicts no sound, so nobody is left out.
        effects.at(
                new Vec3(x, y, z),
                to -> host.playSeededSound(null, to.x, to.y, to.z, sound, source, volume, pitch, seed));
    }

    @Override
    public void playSeededSound(
            @Nullable Entity except,
            Entity maker,
            Holder<SoundEvent> sound,
            SoundSource source,
            float volume,
            float pitch,
            long seed) {
        if (maker.level() == this) {
            playSeededSound(null, maker.getX(), maker.getY(), maker.getZ(), sound, source, volume, pitch, seed);
        } else {
            host.playSeededSound(null, maker, sound, source, volume, pitch, seed);
        }
    }

    @Override
    public void levelEvent(@Nullable Entity source, int type, BlockPos position, int data) {
        effects.levelEvent(type, position.immutable(), data);
    }

    @Override
    public void globalLevelEvent(int type, BlockPos position, int data) {
        effects.at(position.getCenter(), to -> host.globalLevelEvent(type, BlockPos.containing(to), data));
    }

    @Override
    public <T extends ParticleOptions> int sendParticles(
            T particle,
            boolean isFar,
            boolean isAlwaysShown,
            double x,
            double y,
            double z,
            int count,
            double dx,
            double dy,
            double dz,
            double speed) {
        effects.at(
                new Vec3(x, y, z),
                to -> host.sendParticles(particle, isFar, isAlwaysShown, to.x, to.y, to.z, count, dx, dy, dz, speed));
        return 0;
    }

    @Override
    public <T extends ParticleOptions> boolean sendParticles(
            ServerPlayer viewer,
            T particle,
            boolean isFar,
            boolean isAlwaysShown,
            double x,
            double y,
            double z,
            int count,
            double dx,
            double dy,
            double dz,
            double speed) {
        effects.at(
                new Vec3(x, y, z),
                to -> host.sendParticles(
                        viewer, particle, isFar, isAlwaysShown, to.x, to.y, to.z, count, dx, dy, dz, speed));
        return true;
    }

    @Override
    public void explode(
            @Nullable Entity source,
            @Nullable DamageSource damage,
            @Nullable ExplosionDamageCalculator calculator,
            double x,
            double y,
            double z,
            float power,
            boolean ignites,
            ExplosionInteraction interaction,
            ParticleOptions small,
            ParticleOptions large,
            WeightedList<ExplosionParticleInfo> debris,
            Holder<SoundEvent> sound) {
        effects.harmAt(
                new Vec3(x, y, z),
                to -> host.explode(
                        source != null && source.level() == host ? source : null,
                        damage,
                        calculator,
                        to.x,
                        to.y,
                        to.z,
                        power,
                        ignites,
                        interaction,
                        small,
                        large,
                        debris,
                        sound));
    }

    /** A click on a fence would tie the player's animals to a knot that is in no level. */
    private List<Entity> seenIn(AABB box, Predicate<Entity> selector) {
        Tenant tenant = tenantAt(BlockPos.containing(box.getCenter()));
        Predicate<Entity> isWanted = entity -> !entity.isRemoved()
                && !(isVisited && entity instanceof Leashable led && led.isLeashed())
                && selector.test(entity);
        List<Entity> found = new ArrayList<>();
        if (tenant != null) {
            tenant.bodiesIn(toCore(box), body -> isWanted.test(((EntityBody) body).entity()))
                    .forEach(body -> found.add(((EntityBody) body).entity()));
        }
        return found;
    }

    private static ResourceKey<Level> keyFor(Identifier host) {
        String path = "plots/" + host.getNamespace() + "/" + host.getPath();
        return ResourceKey.create(Registries.DIMENSION, Identifier.fromNamespaceAndPath(Zarith.ID, path));
    }

    private static FlatLevelSource emptiness(ServerLevel host) {
        Holder<Biome> biome =
                host.registryAccess().lookupOrThrow(Registries.BIOME).getOrThrow(Biomes.THE_VOID);
        return new FlatLevelSource(new FlatLevelGeneratorSettings(Optional.of(HolderSet.empty()), biome, List.of()));
    }
}
