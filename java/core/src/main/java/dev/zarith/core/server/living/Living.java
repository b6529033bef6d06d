package dev.zarith.core.server.living;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.looks.Looks;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Chests, furnaces and redstone aboard the groups of one level. It gives plots to those that need them, and sees to it
 * that whoever reads or edits a group finds it current. Without a plot, a group's blocks keep what they hold and rest.
 */
public final class Living implements GroupFeature {
    private static final int REVIEW_TICKS = 20;

    /** Of all plots together: about as many as nine players keep loaded. */
    private static final int MAX_CHUNKS = 4096;

    private final GroupHost host;
    private final Means means;
    private final Roster roster;
    private final Plots plots;
    private final Visits visits = new Visits();
    private long now;
    private boolean isReviewDue;
    private boolean lacksChunks;

    private Living(GroupHost host, Looks looks, PlotPort port, Slots slots) {
        this.host = host;
        means = new Means(host, port, new Natures(host.states(), port), looks);
        roster = new Roster(means);
        plots = new Plots(means, slots);
    }

    /** Null in a game that has no hidden level. */
    public static @Nullable Living open(GroupHost host, Looks looks) {
        Slots slots = new Slots();
        PlotPort port = host.level().plots(slots);
        return port == null ? null : new Living(host, looks, port, slots);
    }

    /** Call it after the level's entities have ticked, and before the groups move. */
    public void tick() {
        if (isReviewDue || now % REVIEW_TICKS == 0) {
            plots.attempt(this::review);
        }
        plots.forEach(this::prepare);
        plots.attempt(() -> visits.tick(plots::of, now));
        plots.tickLevel();
        plots.forEach(Plot::finishTick);
        now++;
    }

    /** Returns false if the click gets no plot, so that Zarith's own rules are to place the block. */
    public boolean click(PlayerPort player, ServerGroup group, Intent.Place click) {
        Found clicked = new BlockEdit(group).find(click.against());
        if (clicked == null || !group.membership().awaitEditable()) {
            return false;
        }
        if (!new Access(group).isOpenTo(Actor.of(player))) {
            // A stranger's clicks must not take plots from ships that are at work.
            return true;
        }
        Visit visit = new Visit(means, player, group, click, clicked.state());
        Plot plot = wake(group);
        if (plot == null) {
            boolean isSign = means.looks().signs().use(player, group, click.against());
            if (!isSign && !visit.places()) {
                visits.tell(player, whyNot(group), now);
            }
            return isSign;
        }
        if (plot.isLive()) {
            plots.guard(() -> visits.run(visit, plot, now));
        } else {
            visits.await(visit, now);
        }
        return true;
    }

    /** Whether the game's logic runs on that group now. */
    public boolean isLive(ServerGroup group) {
        Plot plot = plots.of(group);
        return plot != null && plot.isLive();
    }

    /** Whether a click waits for its group's plot. */
    public boolean owesClicks() {
        return !visits.isEmpty();
    }

    /** Whether as many groups have plots as may, or one waits for chunks that others have. */
    public boolean isFull() {
        return lacksChunks || plots.holders().size() >= host.setting(ServerConfig.MAX_LIVING_GROUPS);
    }

    private Message whyNot(ServerGroup group) {
        return (plots.hasFailed()
                        ? Text.LIVING_FAILED
                        : !isOn() ? Text.LIVING_OFF : plots.fits(group) ? Text.LIVING_CROWDED : Text.LIVING_TOO_LARGE)
                .with();
    }

    /** Call it while the players and the chunks are still there, if that can be. */
    public void close() {
        plots.close();
        plots.sendLeftovers();
    }

    @Override
    public void spawned(ServerGroup group) {
        roster.add(group);
    }

    @Override
    public void loaded(ServerGroup group) {
        roster.add(group);
    }

    @Override
    public void entityTicked(ServerGroup group) {
        if (!plots.isClosed()) {
            plots.attempt(() -> isReviewDue |= roster.ticked(group, now));
        }
    }

    @Override
    public void reading(ServerGroup group, Pos min, Pos max) {
        with(group, plot -> plot.flush(new Span(min, max)));
    }

    @Override
    public void saving(ServerGroup group) {
        with(group, Plot::flush);
    }

    @Override
    public void splitting(ServerGroup parent) {
        with(parent, Plot::flush);
    }

    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        pieces.forEach(roster::add);
        Plot plot = plots.of(parent);
        if (plot != null) {
            Map<Pos, @Nullable Found> gone = new LinkedHashMap<>();
            boolean isKnown = plot.isLive()
                    && plots.attempt(() -> {
                        pieces.forEach(piece -> piece.positions().forEach(position -> gone.put(position, null)));
                        plot.follow(gone);
                    });
            if (!isKnown) {
                plots.drop(plot);
            }
        }
    }

    @Override
    public void blocksEdited(ServerGroup group, Map<Pos, @Nullable Found> changes, Map<Pos, Integer> mined) {
        Plot plot = plots.of(group);
        plots.attempt(() -> {
            if (plot == null || !plot.isLive()) {
                remember(group, changes, mined);
            }
            if (plot == null || (!plot.hasReadBlocks() && plot.expects(changes.keySet()))) {
                return;
            } else if (!plot.hasReadBlocks()) {
                plots.drop(plot);
                return;
            }
            Map<Pos, @Nullable Found> within = new LinkedHashMap<>(changes);
            within.keySet().removeIf(cell -> !plot.covers(cell));
            Map<Pos, Integer> replaced = plot.follow(within);
            if (within.size() < changes.size()) {
                plots.rest(plot);
            } else if (plot.isLive()) {
                plot.update(replaced);
            }
        });
    }

    @Override
    public void resting(ServerGroup group) {
        Plot plot = plots.of(group);
        if (plot != null) {
            rest(plot);
        }
    }

    @Override
    public void despawning(ServerGroup group) {
        roster.remove(group);
        Plot plot = plots.of(group);
        if (plot != null) {
            plots.drop(plot);
        }
    }

    private void with(ServerGroup group, Consumer<Plot> step) {
        Plot plot = plots.of(group);
        if (plot != null) {
            plots.guard(() -> step.accept(plot));
        }
    }

    /** Mining wakes a group only if a torch could fall or a lamp go out, so that plain debris never does. */
    private void remember(ServerGroup group, Map<Pos, @Nullable Found> changes, Map<Pos, Integer> mined) {
        if (!isOn()) {
            roster.add(group);
            return;
        }
        if (changes.values().stream()
                .anyMatch(block -> block != null && means.natures().isBusy(block.state()))) {
            roster.add(group);
        }
        if (!mined.isEmpty() && roster.has(group, means.natures()::isSensitive)) {
            roster.of(group).use(now);
            mined.forEach(roster.of(group)::oweUpdate);
            isReviewDue = true;
        }
    }

    private @Nullable Plot wake(ServerGroup group) {
        roster.of(group).use(now);
        if (plots.of(group) == null) {
            plots.guard(this::review);
        }
        return plots.of(group);
    }

    private void prepare(Plot plot) {
        if (plot.isOutgrown() || plot.group().hasSaveFailed()) {
            rest(plot);
            return;
        }
        Demand demand = roster.of(plot.group());
        plot.prepare(demand.ticked == now);
        if (plot.isLive()) {
            plot.update(demand.takeUpdates());
            demand.isBusy = plot.isBusy();
            if (plot.hasScreens()) {
                demand.use(now);
            }
        }
    }

    /** One that needs more chunks than are left does not keep smaller ones waiting. */
    private List<ServerGroup> choose() {
        int cap = isOn() ? host.setting(ServerConfig.MAX_LIVING_GROUPS) : 0;
        List<ServerGroup> chosen = new ArrayList<>();
        int chunksLeft = MAX_CHUNKS;
        lacksChunks = false;
        for (ServerGroup group : roster.ranked(now, plots.holders())) {
            if (chosen.size() < cap
                    && !group.membership().isFixed()
                    && (plots.of(group) != null || plots.fits(group))) {
                int chunks = plots.chunksFor(group);
                if (chunks <= chunksLeft) {
                    chosen.add(group);
                    chunksLeft -= chunks;
                } else {
                    lacksChunks = true;
                }
            }
        }
        return chosen;
    }

    private void review() {
        isReviewDue = false;
        List<ServerGroup> chosen = choose();
        plots.forEach(plot -> {
            if (!chosen.contains(plot.group())) {
                rest(plot);
            }
        });
        for (ServerGroup group : chosen) {
            if (plots.of(group) == null) {
                plots.start(group);
            }
        }
    }

    /** The last flush may bring ticks, which wake it again. */
    private void rest(Plot plot) {
        boolean wasLive = plot.isLive();
        plots.rest(plot);
        if (wasLive) {
            roster.of(plot.group()).isBusy = plot.isBusy();
        }
    }

    private boolean isOn() {
        return !plots.isClosed() && host.setting(ServerConfig.LIVING_BLOCKS);
    }
}
