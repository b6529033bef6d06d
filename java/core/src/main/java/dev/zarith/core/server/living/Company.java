package dev.zarith.core.server.living;

import dev.zarith.core.math.Deck;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort.Body;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entities on and around a group, as its plot sees them. Boxes are the hidden level's. */
final class Company {
    /** A chest looks this far for those who have it open. */
    private static final int REACH = 10;

    /** One who stands on a tilted deck is a little above or below it, and only touches a wall that they lean on. */
    private static final double SLACK = 0.05;

    private final Means means;
    private final Permits permits;
    private final Supplier<Deck> deck;
    private final Supplier<WorldBox> bounds;
    private final Screens screens;

    /** The players who stand on a plate or in a wire, and may. */
    private final Set<Integer> pressing = new HashSet<>();

    private @Nullable List<Seen> seen;

    Company(Means means, Permits permits, Screens screens, Supplier<Deck> deck, Supplier<WorldBox> bounds) {
        this.means = means;
        this.permits = permits;
        this.screens = screens;
        this.deck = deck;
        this.bounds = bounds;
    }

    /** They have moved. */
    void forget() {
        seen = null;
        pressing.clear();
    }

    /** A visit moves its player, so call this before one. */
    void lookAround() {
        forget();
        all();
    }

    /** Those that machines may act on, and those who use the group. */
    List<Body> in(WorldBox box, Predicate<Body> isWanted) {
        return anyIn(box, isWanted.and(body -> isUser(body.player()) || mayBeHandled(body)));
    }

    /** Asks no claim. */
    List<Body> anyIn(WorldBox box, Predicate<Body> isWanted) {
        return all().stream()
                .filter(one -> one.box().intersects(box))
                .map(Seen::body)
                .filter(isWanted)
                .toList();
    }

    /** Whether the plot would see an entity at that place of the world. */
    boolean reaches(Vec3 place) {
        return shrunk(bounds.get(), -REACH).intersects(new WorldBox(place, place));
    }

    boolean isObstructed(WorldBox box) {
        WorldBox inner = shrunk(box, SLACK);
        GroupHost host = means.host();
        Pos there = deck.get().pose().worldBlockOf(Pos.containing(box.centre()));
        return (host.level().isReadable(there)
                        && host.states()
                                .facts(host.level().state(there))
                                .collision()
                                .contains(GridBox.UNIT))
                || all().stream()
                        .anyMatch(one -> one.body().isInTheWay() && one.box().intersects(inner));
    }

    /** Has those who may press the plates and trip the wires that they are in. */
    void touch(Function<Pos, @Nullable Block> blocks) {
        for (Seen one : all()) {
            WorldBox box = shrunk(one.box(), 1e-4);
            for (Pos cell : new Span(Pos.containing(box.min()), Pos.containing(box.max())).cells()) {
                Block block = blocks.apply(cell);
                if (block != null && means.natures().isTrigger(block.state()) && mayTouch(one.body(), cell, block)) {
                    PlayerPort player = one.body().player();
                    if (player != null) {
                        pressing.add(player.id());
                    }
                    means.port().touch(cell, one.body());
                }
            }
        }
    }

    private boolean mayTouch(Body body, Pos cell, Block block) {
        PlayerPort player = body.player();
        return player == null
                ? mayBeHandled(body)
                : permits.letsUse(player, deck.get().pose().worldBlockOf(cell), block.state());
    }

    private boolean isUser(@Nullable PlayerPort player) {
        return player != null && (permits.isCrew(player) || screens.has(player) || pressing.contains(player.id()));
    }

    private boolean mayBeHandled(Body body) {
        return permits.letsMachinesAct(body.box().centre());
    }

    private List<Seen> all() {
        if (seen == null) {
            Deck now = deck.get();
            seen = means.port().bodiesIn(shrunk(bounds.get(), -REACH)).stream()
                    .map(body -> new Seen(body, now.boxOf(body.box())))
                    .toList();
        }
        return seen;
    }

    private static WorldBox shrunk(WorldBox box, double by) {
        Vec3 margin = new Vec3(by, by, by);
        return new WorldBox(box.min().plus(margin), box.max().minus(margin));
    }

    private record Seen(Body body, WorldBox box) {}
}
