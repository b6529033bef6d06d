package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.StagePort;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.world.ChunkPos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A level, as the self test stages things in it. A zombie plays the armour stand. A subclass can plant a fault. */
public class StageAdapter implements StagePort {
    private static final int HELD_TICKS = 20;
    private static final int TICKING_RADIUS = 2;

    private final Level level;

    public StageAdapter(Level level) {
        this.level = level;
    }

    /** The hooks are written into the entities and the level, so none can be missing. */
    @Override
    public Map<String, List<String>> hookGaps() {
        return Map.of("StandIn", List.of());
    }

    @Override
    public void hold(Pos place) {
        level.server.emptyTicks = 0;
        List<ChunkPos> around = new ArrayList<>();
        ChunkPos.of(place).addAround(TICKING_RADIUS, around);
        around.forEach(chunk -> level.chunks.keepLoaded(chunk, HELD_TICKS));
        level.chunks.keepTicking(ChunkPos.of(place), HELD_TICKS);
    }

    @Override
    public boolean isTicking(Pos place) {
        return level.chunks.isTicking(ChunkPos.of(place)) && level.entities.areLoadedIn(ChunkPos.of(place));
    }

    @Override
    public void fill(Pos chest, String item, int count) {
        Block block = level.get(chest);
        byte[] data = block.data();
        if (data != null) {
            level.set(chest, new Block(block.state(), Containers.add(data, new Stack(item, count))));
        }
    }

    @Override
    public int countIn(Pos chest, String item) {
        return Containers.items(level.get(chest).data()).stream()
                .mapToInt(stack -> count(stack, item))
                .sum();
    }

    @Override
    public @Nullable EntityPort reload(EntityPort entity) {
        return (GroupEntity) level.entities.load(level.entities.unload((GroupEntity) entity));
    }

    @Override
    public void explode(Vec3 centre, double power) {
        Explosion explosion = new Explosion(level, centre);
        explosion.power = power;
        explosion.detonate();
    }

    @Override
    public Prop spawn(PropKind kind, Vec3 position, Vec3 velocity) {
        Entity entity = switch (kind) {
            case ARMOUR_STAND -> new Mob(level);
            case ARROW -> new Arrow(level);
            case SNOWBALL -> new Snowball(level);
        };
        entity.velocity = velocity;
        return new Staged(level.add(entity, position), level);
    }

    @Override
    public List<Prop> propsIn(WorldBox box) {
        return level.entities
                .crowd
                .in(box)
                .filter(entity -> !(entity instanceof GroupEntity))
                .<Prop>map(entity -> new Staged(entity, level))
                .toList();
    }

    @Override
    public SenderPort consoleAt(Vec3 position) {
        Console console = new Console(level);
        console.position = position;
        return console;
    }

    @Override
    public void withFakePlayer(String item, Consumer<PlayerPort> action) {
        Gear gear = new Gear();
        gear.mainHand = new Stack(item, 1);
        action.accept(new ServerPlayer(level, "[Minecraft]", new UUID(0, 0), gear, _ -> {}).port());
    }

    @Override
    public boolean dropsBlocks() {
        return level.server.setup.spawnsDrops;
    }

    private static int count(Stack stack, String item) {
        return BlockState.fullId(stack.item()).equals(item) ? stack.count() : 0;
    }

    private record Staged(Entity entity, Level level) implements Prop {
        @Override
        public int id() {
            return entity.id();
        }

        @Override
        public Vec3 position() {
            return entity.feet();
        }

        @Override
        public boolean isGone() {
            return entity.isRemoved();
        }

        @Override
        public boolean isBurning() {
            return entity.burnSeconds > 0;
        }

        @Override
        public int count(String item) {
            return entity instanceof DroppedItem dropped ? StageAdapter.count(dropped.stack, item) : 0;
        }

        @Override
        public void ride(EntityPort vehicle) {
            entity.tryToRide((GroupEntity) vehicle);
        }

        @Override
        public void discard() {
            level.entities.remove(entity, true);
        }
    }
}
