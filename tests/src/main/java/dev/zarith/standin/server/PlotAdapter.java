package dev.zarith.standin.server;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Body;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.plots.Clicks;
import dev.zarith.standin.plots.HiddenLevel;
import dev.zarith.standin.plots.Menu;
import dev.zarith.standin.plots.Outside;
import dev.zarith.standin.world.Landscape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A level's hidden one. Its chunks take some ticks to come, and hold a chest that an earlier run has left. */
public final class PlotAdapter implements PlotPort, Outside {
    private static final int LOADING_TICKS = 3;

    private final Level level;
    private final HiddenLevel hidden;
    private final Map<Column, Integer> held = new LinkedHashMap<>();
    private final List<CompletableFuture<Void>> lighting = new ArrayList<>();
    private int ticks;

    PlotAdapter(Level level, Tenant.Register tenants) {
        this.level = level;
        hidden = new HiddenLevel(this, tenants);
    }

    public int chunksHeld() {
        return held.size();
    }

    public int blockCount() {
        return hidden.blockCount();
    }

    public int ticksRun() {
        return ticks;
    }

    @Override
    public boolean hasTicker(int state) {
        return states().get(state)
                .path()
                .matches("furnace|hopper|moving_piston|.*_machine|.*_sign|.*shulker_box|spawner");
    }

    @Override
    public void hold(Column column) {
        called("hold");
        held.put(column, LOADING_TICKS);
    }

    @Override
    public boolean isReady(Column column) {
        return held.getOrDefault(column, 1) == 0;
    }

    @Override
    public void wipe(Column column) {
        called("wipe");
        hidden.wipe(column);
    }

    @Override
    public void release(Column column) {
        held.remove(column);
    }

    @Override
    public CompletableFuture<?> light(Column column) {
        lighting.add(new CompletableFuture<>());
        return lighting.getLast();
    }

    @Override
    public void tick() {
        ticks++;
        lighting.forEach(light -> light.complete(null));
        lighting.clear();
        held.replaceAll((column, left) -> {
            if (left == 1) {
                Block junk = states().parse("chest{left_over}");
                hidden.put(
                        new Pos(column.x() * 16 + 1, 66, column.z() * 16 + 1), states().get(junk.state()), junk.data());
            }
            return Math.max(left - 1, 0);
        });
        if (!level.server.isFrozen) {
            hidden.tick();
        }
        called("tick");
    }

    @Override
    public int state(Pos position) {
        return hidden.state(loaded(position)).number();
    }

    @Override
    public byte @Nullable [] data(Pos position) {
        called("data " + hidden.state(position).path());
        return hidden.data(loaded(position));
    }

    @Override
    public void set(Pos position, int state, byte @Nullable [] data) {
        called("set");
        hidden.put(loaded(position), states().get(state), data);
    }

    @Override
    public void update(Pos position, int before) {
        hidden.update(loaded(position), states().get(before));
        called("update");
    }

    @Override
    public void destroy(Pos position) {
        hidden.destroy(loaded(position));
    }

    @Override
    public List<Tick> ticks(Collection<Column> columns) {
        called("ticks");
        return hidden.ticksIn(columns);
    }

    @Override
    public void schedule(Tick tick) {
        hidden.schedule(loaded(tick.position()), tick.delay());
    }

    @Override
    public List<Body> bodiesIn(WorldBox box) {
        return level.entities
                .crowd
                .in(box)
                .filter(entity -> !(entity instanceof GroupEntity) && !entity.isSpectator())
                .<Body>map(Seen::new)
                .toList();
    }

    @Override
    public void touch(Pos position, Body body) {
        hidden.touch(loaded(position));
    }

    @Override
    public @Nullable Screen visit(PlayerPort player, Click click) {
        ServerPlayer entity = ((PlayerAdapter) player).entity();
        Menu menu = new Clicks(hidden, entity.gear, player.isSneaking(), click).carryOut(entity::eye);
        called("visit");
        if (menu != null) {
            entity.closeMenu();
            entity.menu = menu;
        }
        return menu;
    }

    @Override
    public void close() {
        held.clear();
    }

    @Override
    public BlockStates states() {
        return level.states();
    }

    @Override
    public Random random() {
        return level.server.setup.random;
    }

    @Override
    public void hear(String sound, Vec3 place) {
        level.effects.add(sound + " at " + Pos.containing(place));
    }

    @Override
    public void addItem(Stack stack, Vec3 place, Vec3 velocity) {
        level.effects.add("drop " + stack + " at " + Pos.containing(place));
        if (level.server.setup.spawnsDrops) {
            DroppedItem item = level.add(new DroppedItem(level), place);
            item.stack = stack;
            item.velocity = velocity;
        }
    }

    @Override
    public void addEntity(String item, Vec3 place, Vec3 velocity) {
        switch (item) {
            case "arrow" -> level.add(new Arrow(level), place).velocity = velocity;
            case "tnt" -> level.add(new LitTnt(level), place).velocity = velocity;
            case "firework_rocket" -> level.effects.add("rocket");
            default -> addItem(new Stack(item, 1), place, velocity);
        }
    }

    @Override
    public Stack stackOf(Body body) {
        return ((Seen) body).entity() instanceof DroppedItem item && !item.isRemoved() ? item.stack : Stack.EMPTY;
    }

    @Override
    public void setStack(Body body, Stack left) {
        DroppedItem item = (DroppedItem) ((Seen) body).entity();
        item.stack = left;
        if (left.isEmpty()) {
            level.entities.remove(item, true);
        }
    }

    private void called(String what) {
        level.server.setup.onPlotCall.accept(what);
    }

    private Pos loaded(Pos position) {
        if (!isReady(Column.of(position)) || position.y() < Landscape.MIN_Y || position.y() > Landscape.MAX_Y) {
            throw new IllegalStateException(position + " is in no plot");
        }
        return position;
    }

    private record Seen(Entity entity) implements Body {
        @Override
        public WorldBox box() {
            return entity.box();
        }

        @Override
        public @Nullable PlayerPort player() {
            return entity instanceof ServerPlayer player ? player.port() : null;
        }

        @Override
        public boolean isInTheWay() {
            return entity.kind.isLiving();
        }
    }
}
