package dev.zarith.standin.plots;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Items;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Boxes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Blocks, block entities and ticks, changed in the order of the game's {@code Level.setBlock} and {@code tick}. */
public final class HiddenLevel {
    static final int NEIGHBOURS = 1;
    static final int NO_SHAPES = 16;
    static final int NO_SPILL = 256;

    final Outside outside;
    final Tenant.Register tenants;
    final Map<Pos, Inventory> entities = new LinkedHashMap<>();
    final Set<Pos> events = new LinkedHashSet<>();
    long time;

    private final Map<Pos, BlockState> blocks = new HashMap<>();
    private final List<Due> ticks = new ArrayList<>();

    public HiddenLevel(Outside outside, Tenant.Register tenants) {
        this.outside = outside;
        this.tenants = tenants;
    }

    public BlockState state(Pos position) {
        return blocks.getOrDefault(position, block("air"));
    }

    public byte @Nullable [] data(Pos position) {
        Inventory entity = entities.get(position);
        return entity == null ? null : entity.save();
    }

    public int blockCount() {
        return blocks.size();
    }

    /** With no side effect. Another state of the same block keeps its block entity. */
    public void put(Pos position, BlockState state, byte @Nullable [] data) {
        if (!state(position).path().equals(state.path())) {
            entities.remove(position);
        }
        blocks.compute(position, (_, _) -> state.isAir() ? null : state);
        if (data != null || Containers.isContainer(state) || state.path().endsWith("_machine")) {
            entities.computeIfAbsent(position, _ -> new Inventory(state, null)).load(data);
        }
    }

    public void wipe(Column column) {
        Predicate<Pos> isIn = position -> Column.of(position).equals(column);
        blocks.keySet().removeIf(isIn);
        entities.keySet().removeIf(isIn);
        events.removeIf(isIn);
        ticks.removeIf(due -> isIn.test(due.position()));
    }

    /** What follows a change of a block. */
    public void update(Pos position, BlockState before) {
        new Behaviour(this).placed(position, before);
        new Redstone(this).removed(position, before);
        tellNeighbours(position);
        tellShapes(position);
    }

    public void destroy(Pos position) {
        BlockState state = state(position);
        drop(Items.loot(state, data(position)), position.centre());
        set(position, block("air"), NEIGHBOURS);
    }

    public void schedule(Pos position, int delay) {
        String block = state(position).path();
        if (!isScheduled(position)) {
            ticks.add(new Due(position, block, time + delay));
        }
    }

    public List<Tick> ticksIn(Collection<Column> columns) {
        return ticks.stream()
                .filter(due -> columns.contains(Column.of(due.position()))
                        && due.block().equals(state(due.position()).path()))
                .map(due -> new Tick(due.position(), due.isFluid(), (int) (due.time() - time), 0))
                .toList();
    }

    public void touch(Pos position) {
        new Redstone(this).checkPlate(position, false);
    }

    public void tick() {
        time++;
        List<Due> due = ticks.stream()
                .filter(tick -> tick.time() <= time && runs(tick.position()))
                .sorted(Comparator.comparingLong(Due::time))
                .toList();
        ticks.removeAll(due);
        due.stream()
                .filter(tick -> lets(tick.position(), tick.isFluid() ? Tenant::letsFlow : Tenant::letsAct))
                .filter(tick -> state(tick.position()).path().equals(tick.block()))
                .forEach(tick -> new Behaviour(this).tick(tick.position()));
        for (Pos piston : List.copyOf(events)) {
            if (runs(piston) && lets(piston, Tenant::letsAct)) {
                events.remove(piston);
                new Pistons(this).move(piston);
            }
        }
        for (Pos position : List.copyOf(entities.keySet())) {
            Inventory entity = entities.get(position);
            if (entity != null && runs(position) && lets(position, Tenant::letsAct)) {
                new Machines(this).tick(position, entity);
            }
        }
    }

    boolean set(Pos position, BlockState state, int flags) {
        Tenant tenant = tenantAt(position);
        BlockState before = state(position);
        if (tenant == null || !tenant.admits(position, state.number()) || before.equals(state)) {
            return false;
        }
        Inventory entity = entities.get(position);
        if (entity != null
                && !before.path().equals(state.path())
                && (flags & NO_SPILL) == 0
                && !Containers.keepsItems(before)) {
            Stream.of(entity.slots).forEach(stack -> drop(stack, position.centre()));
        }
        put(position, state, null);
        new Behaviour(this).placed(position, before);
        if ((flags & NEIGHBOURS) != 0) {
            new Redstone(this).removed(position, before);
            tellNeighbours(position);
        }
        if ((flags & NO_SHAPES) == 0) {
            tellShapes(position);
        }
        return true;
    }

    boolean isEmptyBlock(Pos position) {
        Tenant tenant = tenantAt(position);
        return state(position).path().equals("air") && (tenant == null || tenant.hasRoomAt(position));
    }

    void tellNeighbours(Pos position) {
        Side.ALL.forEach(side -> new Redstone(this).neighbourChanged(position.beside(side)));
    }

    void tellShapes(Pos position) {
        Side.ALL.forEach(side -> new Behaviour(this).shapeChanged(position.beside(side), side.opposite()));
    }

    boolean isScheduled(Pos position) {
        return ticks.stream()
                .anyMatch(due -> due.position().equals(position)
                        && due.block().equals(state(position).path()));
    }

    BlockState block(String text) {
        return outside.states().get(text);
    }

    boolean isSturdy(Pos position) {
        return state(position).facts().collision().contains(GridBox.UNIT);
    }

    boolean isFree(Pos position) {
        return state(position).isAir() || state(position).facts().has(BlockFlags.REPLACEABLE);
    }

    static Side facing(BlockState state) {
        return Side.valueOf(state.name().get("facing").toUpperCase(Locale.ROOT));
    }

    void sound(String name, Pos position) {
        Tenant tenant = tenantAt(position);
        if (tenant != null) {
            tenant.emit(deck -> outside.hear(name, deck.pose().centreOf(position)));
        }
    }

    void drop(Stack stack, Vec3 place) {
        launch(stack, place, new Vec3(0, 0.2, 0), false);
    }

    void launch(Stack stack, Vec3 place, Vec3 velocity, boolean isEntity) {
        if (!stack.isEmpty()) {
            tenants.launch(new Made(outside, stack, place, velocity, isEntity));
        }
    }

    List<PlotPort.Body> bodiesIn(Pos cell, GridBox box, Predicate<PlotPort.Body> isWanted) {
        Tenant tenant = tenantAt(cell);
        return tenant == null ? List.of() : tenant.bodiesIn(Boxes.at(cell, box), isWanted);
    }

    @Nullable
    Tenant tenantAt(Pos position) {
        return tenants.at(position.x(), position.z());
    }

    private boolean runs(Pos position) {
        Tenant tenant = tenantAt(position);
        return tenant != null && tenant.runs(Column.of(position));
    }

    private boolean lets(Pos position, BiPredicate<Tenant, Pos> question) {
        Tenant tenant = tenantAt(position);
        return tenant == null || question.test(tenant, position);
    }

    private record Due(Pos position, String block, long time) {
        boolean isFluid() {
            return block.equals("water") || block.equals("lava");
        }
    }

    private record Made(Outside outside, Stack stack, Vec3 position, Vec3 velocity, boolean isEntity)
            implements Tenant.Newcomer {
        @Override
        public Tenant.Kind kind() {
            return !isEntity
                    ? Tenant.Kind.HARMLESS
                    : switch (stack.item()) {
                        case "firework_rocket" -> Tenant.Kind.PLACEABLE;
                        case "tnt" -> Tenant.Kind.TNT;
                        default -> Tenant.Kind.OTHER;
                    };
        }

        @Override
        public OptionalInt fallingState() {
            return isEntity && stack.item().equals("sand")
                    ? OptionalInt.of(outside.states().number("sand"))
                    : OptionalInt.empty();
        }

        @Override
        public void enter(Vec3 place, Vec3 speed, double turnDegrees) {
            if (isEntity) {
                outside.addEntity(stack.item(), place, speed);
            } else {
                outside.addItem(stack, place, speed);
            }
        }

        @Override
        public void refund(Vec3 place, Vec3 speed) {
            outside.addItem(stack, place, speed);
        }
    }
}
