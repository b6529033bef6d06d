package dev.zarith.core.server.living;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.ServerCalls.Summary;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.text.Log;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plots of one level. If the hidden level throws, all of them are saved and ended, and none is made again. */
final class Plots {
    private static final int MAX_BLOCKS = 262_144;

    /** The game needs some ticks to unload the chunks of the last plot. */
    private static final int UNLOADING_TICKS = 200;

    private final Means means;
    private final Slots slots;
    private final Map<ServerGroup, Plot> plots = new LinkedHashMap<>();

    /** A plot may end while the game unloads or saves entities, which is no time to add any. */
    private final List<Plot> ended = new ArrayList<>();

    private int ticksLeft;
    private boolean isClosed;
    private boolean hasFailed;

    Plots(Means means, Slots slots) {
        this.means = means;
        this.slots = slots;
    }

    boolean isClosed() {
        return isClosed;
    }

    boolean hasFailed() {
        return hasFailed;
    }

    @Nullable
    Plot of(ServerGroup group) {
        return plots.get(group);
    }

    Set<ServerGroup> holders() {
        return Collections.unmodifiableSet(plots.keySet());
    }

    /** Each by itself, as long as it has not ended. */
    void forEach(Consumer<Plot> step) {
        for (Plot plot : List.copyOf(plots.values())) {
            if (plot.equals(plots.get(plot.group()))) {
                attempt(() -> step.accept(plot));
            }
        }
    }

    boolean fits(ServerGroup group) {
        Summary summary = group.active().describe(group.id());
        return summary != null && offsetFor(group, summary) != null;
    }

    /** Those of its plot, or of the one that it would get. */
    int chunksFor(ServerGroup group) {
        Plot plot = plots.get(group);
        if (plot != null) {
            return plot.chunks();
        }
        GridBox bounds = group.gridBounds();
        return bounds == null ? 0 : Ground.chunksFor(Span.of(bounds));
    }

    void start(ServerGroup group) {
        Summary summary = group.active().describe(group.id());
        GridBox bounds = summary == null ? null : summary.bounds();
        Pos offset = summary == null ? null : offsetFor(group, summary);
        if (bounds != null && offset != null && !isClosed) {
            Plot plot = new Plot(means, group, offset, Span.of(bounds));
            plots.put(group, plot);
            slots.take(offset, plot);
        }
    }

    void tickLevel() {
        ticksLeft = plots.isEmpty() ? Math.max(ticksLeft - 1, 0) : UNLOADING_TICKS;
        if (ticksLeft > 0 && !isClosed) {
            try {
                guard(means.port()::tick);
            } catch (BridgeException.Panic panic) {
                // The game's tick was cut off, and cannot go on from there.
                fail(panic);
            }
        }
        sendLeftovers();
    }

    /** Saves a plot into its group, and ends it. If the library panics, the plot stays. */
    void rest(Plot plot) {
        guard(() -> {
            plot.closeScreens();
            plot.flush();
        });
        drop(plot);
    }

    /** Ends a plot whose group is gone, or has all of it already. */
    void drop(Plot plot) {
        if (plots.remove(plot.group(), plot)) {
            plot.retire();
            ended.add(plot);
            guard(() -> {
                try {
                    plot.closeScreens();
                } finally {
                    plot.giveBack();
                }
            });
            slots.free(plot.offset());
        }
    }

    void close() {
        if (!isClosed) {
            isClosed = true;
            forEach(this::rest);
            List.copyOf(plots.values()).forEach(this::drop);
            guard(means.port()::close);
        }
    }

    void sendLeftovers() {
        while (!ended.isEmpty()) {
            attempt(ended.removeFirst()::settle);
        }
    }

    /** For a step that may be left undone. Returns false if the library has panicked in it. */
    boolean attempt(Runnable step) {
        return means.host().library().survive(() -> guard(step));
    }

    /** Lets a panic of the library through, after which the plot is as good as before. */
    void guard(Runnable step) {
        try {
            step.run();
        } catch (BridgeException.Panic panic) {
            throw panic;
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError thrown) {
            fail(thrown);
        }
    }

    private void fail(Throwable cause) {
        if (hasFailed) {
            return;
        }
        hasFailed = true;
        Log.error(
                "Blocks aboard stop working in " + means.host().level().name()
                        + " until the next start, and keep what they hold. Please report this with the log",
                cause);
        isClosed = true;
        forEach(Plot::closeScreens);
        forEach(Plot::flush);
        List.copyOf(plots.values()).forEach(this::drop);
        guard(means.port()::close);
    }

    private @Nullable Pos offsetFor(ServerGroup group, Summary summary) {
        GridBox bounds = summary.bounds();
        return bounds == null || summary.blocks() > MAX_BLOCKS || !Ground.canCover(Span.of(bounds))
                ? null
                : slots.offsetFor(
                        group.entity().uuid(), Span.of(bounds), means.host().level());
    }
}
