package dev.zarith.game.server;

import static dev.zarith.game.Convert.toGame;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.StagePort;
import dev.zarith.game.Convert;
import dev.zarith.game.Zarith;
import dev.zarith.game.hooks.HookRecorder;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.level.TicketType;
import net.minecraft.util.ProblemReporter;
import net.minecraft.world.Container;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.decoration.ArmorStand;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.projectile.arrow.Arrow;
import net.minecraft.world.entity.projectile.throwableitemprojectile.Snowball;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.gamerules.GameRules;
import net.minecraft.world.level.storage.TagValueInput;
import net.minecraft.world.level.storage.TagValueOutput;
import net.minecraft.world.level.storage.ValueInput;
import org.jspecify.annotations.Nullable;

/** A level, as the self test stages things in it. */
public record StageAdapter(ServerLevel level) implements StagePort {
    /** Without the last flag, a level with no player stops ticking its entities. It is never saved. */
    private static final TicketType HELD = new TicketType(
            20, TicketType.FLAG_LOADING | TicketType.FLAG_SIMULATION | TicketType.FLAG_KEEP_DIMENSION_ACTIVE);

    @Override
    public Map<String, List<String>> hookGaps() {
        return HookRecorder.gaps();
    }

    @Override
    public void hold(Pos place) {
        IdlePause.putOff(level.getServer());
        level.getChunkSource().addTicketWithRadius(HELD, chunkOf(place), EntityAdapter.TICKING_RADIUS);
    }

    @Override
    public boolean isTicking(Pos place) {
        return level.areEntitiesActuallyLoadedAndTicking(chunkOf(place))
                && level.isPositionEntityTicking(toGame(place));
    }

    @Override
    public void fill(Pos chest, String item, int count) {
        if (level.getBlockEntity(toGame(chest)) instanceof Container container) {
            container.setItem(0, new ItemStack(item(item), count));
        }
    }

    @Override
    public int countIn(Pos chest, String item) {
        return level.getBlockEntity(toGame(chest)) instanceof Container container ? container.countItem(item(item)) : 0;
    }

    @Override
    public @Nullable EntityPort reload(EntityPort entity) {
        BlockGroupEntity old = ((EntityAdapter) entity).entity();
        try (ProblemReporter.ScopedCollector problems = new ProblemReporter.ScopedCollector(Zarith.LOG)) {
            TagValueOutput output = TagValueOutput.createWithContext(problems, level.registryAccess());
            old.save(output);
            old.setRemoved(Entity.RemovalReason.UNLOADED_TO_CHUNK);
            ValueInput input = TagValueInput.create(problems, level.registryAccess(), output.buildResult());
            Entity loaded =
                    EntityType.create(input, level, EntitySpawnReason.LOAD).orElse(null);
            return loaded instanceof BlockGroupEntity group && level.addFreshEntity(group)
                    ? EntityAdapter.of(group)
                    : null;
        }
    }

    @Override
    public void explode(Vec3 centre, double power) {
        level.explode(null, centre.x(), centre.y(), centre.z(), (float) power, Level.ExplosionInteraction.BLOCK);
    }

    @Override
    public Prop spawn(PropKind kind, Vec3 at, Vec3 velocity) {
        Entity entity = switch (kind) {
            case ARMOUR_STAND -> new ArmorStand(level, at.x(), at.y(), at.z());
            case ARROW -> new Arrow(level, at.x(), at.y(), at.z(), new ItemStack(Items.ARROW), null);
            case SNOWBALL -> new Snowball(level, at.x(), at.y(), at.z(), new ItemStack(Items.SNOWBALL));
        };
        entity.setDeltaMovement(toGame(velocity));
        if (!level.addFreshEntity(entity)) {
            throw new IllegalStateException("another mod has kept the test's " + kind + " out of the level");
        }
        return new Staged(entity);
    }

    @Override
    public List<Prop> propsIn(WorldBox box) {
        return level.getEntities((Entity) null, toGame(box), entity -> !(entity instanceof BlockGroupEntity)).stream()
                .<Prop>map(Staged::new)
                .toList();
    }

    @Override
    public SenderPort consoleAt(Vec3 position) {
        return new SenderAdapter(
                level.getServer().createCommandSourceStack().withLevel(level).withPosition(toGame(position)));
    }

    /** Claims are asked about the same player, so it gets back what it held. */
    @Override
    public void withFakePlayer(String item, Consumer<PlayerPort> action) {
        ServerPlayer player = People.fakePlayer(level);
        ItemStack held = player.getMainHandItem();
        player.setItemInHand(InteractionHand.MAIN_HAND, new ItemStack(item(item)));
        try {
            action.accept(new PlayerAdapter(player, level));
        } finally {
            player.setItemInHand(InteractionHand.MAIN_HAND, held);
        }
    }

    @Override
    public boolean dropsBlocks() {
        return level.getGameRules().get(GameRules.BLOCK_DROPS);
    }

    private static ChunkPos chunkOf(Pos place) {
        return new ChunkPos(place.x() >> 4, place.z() >> 4);
    }

    private static Item item(String name) {
        return BuiltInRegistries.ITEM.getValue(Identifier.parse(name));
    }

    private record Staged(Entity entity) implements Prop {
        @Override
        public int id() {
            return entity.getId();
        }

        @Override
        public Vec3 position() {
            return Convert.toCore(entity.position());
        }

        @Override
        public boolean isGone() {
            return entity.isRemoved();
        }

        @Override
        public boolean isBurning() {
            return entity.isOnFire();
        }

        @Override
        public int count(String item) {
            return entity instanceof ItemEntity dropped && dropped.getItem().getItem() == item(item)
                    ? dropped.getItem().getCount()
                    : 0;
        }

        @Override
        public void ride(EntityPort vehicle) {
            entity.startRiding(((EntityAdapter) vehicle).entity());
        }

        @Override
        public void discard() {
            if (!entity.isRemoved()) {
                entity.discard();
            }
        }
    }
}
