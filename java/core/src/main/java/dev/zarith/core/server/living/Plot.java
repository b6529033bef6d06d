package dev.zarith.core.server.living;

import dev.zarith.core.bridge.generated.BodiesCalls.Velocity;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Deck;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.PlotPort.Body;
import dev.zarith.core.server.port.PlotPort.Screen;
import dev.zarith.core.server.port.Tenant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One group's copy in the hidden level, from the asking for its chunks until it gives them back. */
final class Plot implements Tenant {
    private static final int FILLED_EACH_TICK = 4096;

    /** As often as the store takes its snapshots. */
    private static final int FLUSH_TICKS = 100;

    private static final double SECONDS_PER_TICK = 0.05;
    private static final Deck UNMOVED = new Deck(Pose.at(0, 0, 0), Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

    private final Means means;
    private final ServerGroup group;
    private final Pos offset;
    private final Ground ground;
    private final Mirror mirror;
    private final Growth growth;
    private final Permits permits;
    private final Borders borders;
    private final Company company;
    private final Fuses fuses;
    private final Outbox outbox;
    private final Screens screens = new Screens();
    private final Map<Pos, Found> unfilled = new LinkedHashMap<>();
    private List<CompletableFuture<?>> light = List.of();
    private Phase phase = Phase.LOADING;
    private @Nullable PlayerPort visitor;
    private boolean isRunning;
    private int age;

    /** Where it was last seen, for what is still to leave it when the group has gone. */
    private Deck deck = UNMOVED;

    Plot(Means means, ServerGroup group, Pos offset, Span bounds) {
        this.means = means;
        this.group = group;
        this.offset = offset;
        ground = new Ground(means.port());
        mirror = new Mirror(means, group, offset, bounds);
        growth = new Growth(means, group, mirror);
        permits = new Permits(means.host(), group);
        borders = new Borders(means, group, offset, mirror, permits, this::isWithin);
        company = new Company(means, permits, screens, this::deck, group::bounds);
        fuses = new Fuses(means.host().states());
        outbox = new Outbox(permits, fuses);
    }

    ServerGroup group() {
        return group;
    }

    /** Takes the grid's positions to the hidden level's. */
    Pos offset() {
        return offset;
    }

    boolean isLive() {
        return phase == Phase.LIVE;
    }

    /** As of the last flush, for its ticks. */
    boolean isBusy() {
        return mirror.isBusy();
    }

    boolean hasScreens() {
        return !screens.isEmpty();
    }

    /** Those that it has, or is about to ask for. */
    int chunks() {
        return Ground.chunksFor(mirror.bounds());
    }

    boolean isOutgrown() {
        return !Ground.canCover(mirror.bounds());
    }

    /** Before the hidden level's tick. Time passes only if it has for the group's entity. */
    void prepare(boolean entityTicks) {
        Span blocks = mirror.bounds().moved(offset);
        ground.cover(blocks);
        advance();
        isRunning = isLive() && entityTicks && ground.hasRoomAround(blocks);
        company.forget();
        permits.tick();
        if (isLive()) {
            screens.tick(this::mayStayOpen);
        }
        if (isRunning && mirror.isBusy()) {
            company.touch(cell -> mirror.at(cell.minus(offset)));
        }
    }

    /** After the hidden level's tick. */
    void finishTick() {
        settle();
        if (++age % FLUSH_TICKS == 0) {
            flush();
        }
    }

    /** Gives the grid and the world what the game has done. */
    void settle() {
        if (isLive()) {
            mirror.sync();
        }
        if (!outbox.isEmpty()) {
            outbox.send(deck());
        }
        if (isLive()) {
            mirror.sync();
        }
    }

    void flush() {
        if (isLive()) {
            mirror.flushAll(ground.columns());
        }
    }

    void flush(Span box) {
        if (isLive()) {
            mirror.flush(box);
        }
    }

    /** Whether {@link #follow} can take that cell of the grid. */
    boolean covers(Pos cell) {
        return isWithin(cell.plus(offset));
    }

    /** Whether these cells are within the bounds that its chunks were asked for. */
    boolean expects(Collection<Pos> cells) {
        return cells.stream().allMatch(mirror.bounds()::contains);
    }

    /** Takes an edit of the grid, and tells no neighbour. Returns the states that it has replaced. */
    Map<Pos, Integer> follow(Map<Pos, @Nullable Found> changes) {
        Map<Pos, Integer> replaced = new LinkedHashMap<>();
        changes.forEach((position, block) -> {
            unfilled.remove(position);
            int before = mirror.write(position, block);
            if (before != means.port().state(position.plus(offset))) {
                replaced.put(position, before);
            }
        });
        return replaced;
    }

    /** Only once all of an edit is in the plot, or half a door would drop a second one. */
    void update(Map<Pos, Integer> replaced) {
        replaced.forEach((position, before) -> {
            if (isWithin(position.plus(offset))) {
                means.port().update(position.plus(offset), before);
            }
        });
        settle();
    }

    boolean hasReadBlocks() {
        return phase != Phase.LOADING;
    }

    /** Whether the block has a block entity, which the grid need not have data for. */
    boolean hasData(Pos position) {
        Block block = mirror.at(position);
        return block != null && block.data() != null;
    }

    void visit(PlayerPort player, PlotPort.Click click) {
        company.lookAround();
        growth.beginClick(player, click);
        visitor = player;
        Screen screen;
        try {
            screen = means.port().visit(player, click);
        } finally {
            visitor = null;
            growth.endClick(player);
        }
        Pos position = click.position().minus(offset);
        if (screen != null) {
            screens.add(screen, player, position);
        }
        mirror.note(position);
        settle();
    }

    void launch(Newcomer entity) {
        if (entity.kind() == Kind.TNT) {
            fuses.light(Pos.containing(entity.position()));
        }
        PlayerPort user = visitor;
        outbox.add(now -> {
            if (!lands(entity)) {
                outbox.release(entity, now, user);
            }
        });
    }

    /** For an entity whose position is the world's already. */
    void launchInPlace(Newcomer entity) {
        PlayerPort user = visitor;
        outbox.add(_ -> outbox.release(entity, UNMOVED, user));
    }

    boolean seesInWorld(Vec3 place) {
        return isLive() && company.reaches(place);
    }

    boolean hasChunkOf(Pos position) {
        return ground.has(Column.of(position));
    }

    void closeScreens() {
        screens.closeAll();
    }

    /** From now on the grid takes nothing from it. What is in its outbox waits for {@link #settle}. */
    void retire() {
        deck();
        phase = Phase.ENDED;
        isRunning = false;
    }

    void giveBack() {
        ground.giveBack();
    }

    @Override
    public boolean runs(Column column) {
        return isRunning && ground.has(column);
    }

    @Override
    public boolean admits(Pos position, int state) {
        Pos cell = position.minus(offset);
        if (!isLive() || !isWithin(position) || mirror.isStandIn(cell)) {
            return false;
        } else if (means.natures().isFire(state)) {
            strike(position.centre(), _ -> group.active().fire().ignite(group.id(), cell, null));
            return false;
        } else if (means.natures().isFlow(state) && !mirror.bounds().contains(cell)) {
            return false;
        }
        int before = means.port().state(position);
        if (!borders.letsBecome(position, before, state) || !growth.admits(cell, before, state)) {
            return false;
        }
        if (fuses.isAnyLit()) {
            fuses.set(position, before, state);
        }
        mirror.note(cell);
        return true;
    }

    /** A click goes on to be refused, so that the player is told why. */
    @Override
    public boolean hasRoomAt(Pos position) {
        return !isLive() || visitor != null || growth.hasRoomAt(position.minus(offset));
    }

    @Override
    public boolean letsAct(Pos position) {
        return !isLive() || !isWithin(position) || borders.letsAct(position);
    }

    @Override
    public boolean letsFlow(Pos position) {
        return !isLive() || !isWithin(position) || borders.letsFlow(position);
    }

    @Override
    public void shows(Pos position) {
        if (isLive() && isWithin(position)) {
            mirror.note(position.minus(offset));
        }
    }

    @Override
    public void blockEvent(Pos position, int action, int parameter) {
        emit(_ -> means.looks().blockEvent(group, position.minus(offset), action, parameter));
    }

    @Override
    public void editSign(Pos position, boolean isFront) {
        if (visitor != null) {
            means.looks().signs().open(visitor, group, position.minus(offset), isFront);
        }
    }

    @Override
    public Deck deck() {
        if (phase != Phase.ENDED && group.isActive()) {
            means.host().library().survive(() -> {
                Pose pose = group.pose();
                Velocity velocity = group.body().velocity();
                deck = new Deck(
                        new Pose(pose.toWorld(offset.corner().times(-1)), pose.rotation()),
                        pose.toWorld(group.body().mass().centre()),
                        velocity.linear().times(SECONDS_PER_TICK),
                        velocity.angular().times(SECONDS_PER_TICK));
            });
        }
        return deck;
    }

    @Override
    public void emit(Consumer<Deck> effect) {
        outbox.add(effect);
    }

    @Override
    public void strike(Vec3 place, Consumer<Deck> effect) {
        outbox.addHarmful(place, effect);
    }

    @Override
    public List<Body> bodiesIn(WorldBox box, Predicate<Body> isWanted) {
        if (!isLive()) {
            return List.of();
        }
        // A click has been allowed already, and claim mods would look for its player in the hidden level.
        return visitor == null ? company.in(box, isWanted) : company.anyIn(box, isWanted);
    }

    @Override
    public boolean isObstructed(WorldBox box) {
        return !isLive() || company.isObstructed(box);
    }

    @Override
    public void fail(Throwable cause) {
        // What leaves a plot is inside the guard, and is sent even after the plot has ended.
        outbox.add(_ -> {
            throw new IllegalStateException(cause);
        });
    }

    /** Sand that has a whole block below it comes to lie there at once. In the world it would find no ground. */
    private boolean lands(Newcomer entity) {
        OptionalInt sand = entity.fallingState();
        if (sand.isEmpty() || !isLive()) {
            return false;
        }
        States states = means.host().states();
        int bottom = mirror.bounds().min().y() + offset.y();
        for (Pos cell = Pos.containing(entity.position());
                cell.y() > bottom && isWithin(cell);
                cell = cell.beside(Side.DOWN)) {
            int before = means.port().state(cell);
            if (!states.isReplaceable(before)) {
                return false;
            } else if (states.facts(means.port().state(cell.beside(Side.DOWN)))
                    .collision()
                    .contains(GridBox.UNIT)) {
                mirror.note(cell.minus(offset));
                means.port().set(cell, sand.getAsInt(), null);
                means.port().update(cell, before);
                return true;
            }
        }
        return false;
    }

    private boolean isWithin(Pos position) {
        LevelPort level = means.host().level();
        return hasChunkOf(position) && position.y() >= level.minY() && position.y() <= level.maxY();
    }

    private boolean mayStayOpen(PlayerPort player, Pos position) {
        Block block = mirror.at(position);
        return block != null && permits.letsUse(player, group.pose().worldBlockOf(position), block.state());
    }

    private void advance() {
        if (phase == Phase.LOADING && ground.isComplete()) {
            group.active().blocks(group.id()).forEach(block -> unfilled.put(block.position(), block));
            phase = Phase.FILLING;
        }
        if (phase == Phase.FILLING) {
            for (Found block :
                    unfilled.values().stream().limit(FILLED_EACH_TICK).toList()) {
                mirror.write(block.position(), block);
                unfilled.remove(block.position());
            }
            if (unfilled.isEmpty()) {
                light = ground.columns().stream()
                        .<CompletableFuture<?>>map(means.port()::light)
                        .toList();
                phase = Phase.LIGHTING;
            }
        }
        // Crops would come off in the dark.
        if (phase == Phase.LIGHTING && light.stream().allMatch(CompletableFuture::isDone)) {
            mirror.restoreTicks();
            phase = Phase.LIVE;
        }
    }

    private enum Phase {
        LOADING,
        FILLING,
        LIGHTING,
        LIVE,
        ENDED
    }
}
