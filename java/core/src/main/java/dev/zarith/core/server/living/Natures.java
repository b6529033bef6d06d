package dev.zarith.core.server.living;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.constants.Site;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.PlotPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What block states mean for a plot. */
final class Natures {
    /** Their tickers only tidy up or animate. */
    private static final Pattern IDLE = Pattern.compile("minecraft:(.*_sign|bell|.*shulker_box)");

    private static final List<String> SIGNALS = List.of("powered", "power", "lit", "extended", "triggered");

    private final States states;
    private final PlotPort port;
    private final Map<Integer, Boolean> tickers = new HashMap<>();

    Natures(States states, PlotPort port) {
        this.states = states;
        this.port = port;
    }

    /** Whether it has work to do with nobody using it. */
    boolean isBusy(int state) {
        return !isInert(state)
                && (states.isIn(state, BlockTag.WAKES)
                        || isTrigger(state)
                        || tickers.computeIfAbsent(state, this::ticks));
    }

    /** A plot holds a stand-in for it. */
    boolean isInert(int state) {
        return states.isIn(state, BlockTag.INERT);
    }

    boolean isTrigger(int state) {
        return states.isIn(state, BlockTag.TRIGGERS);
    }

    /** Whether it may drop or switch when a block beside it goes. */
    boolean isSensitive(int state) {
        return (states.facts(state).collision().isEmpty() && !isFluid(state))
                || SIGNALS.stream().anyMatch(signal -> states.has(state, signal));
    }

    /** A bed would make the hidden level its sleeper's home. */
    boolean isBed(int state) {
        return states.has(state, "occupied");
    }

    /** Its screen would look for its block entity in the player's own level. */
    boolean isForeign(int state, boolean hasData) {
        String block = states.name(state).block();
        return hasData
                && !block.startsWith("minecraft:")
                && !block.endsWith("_sign")
                && !states.isIn(state, BlockTag.USABLE);
    }

    boolean isFire(int state) {
        String block = states.name(state).block();
        return block.equals("minecraft:fire") || block.equals("minecraft:soul_fire");
    }

    boolean isFlow(int state) {
        return states.site(state) == Site.FLOW && states.facts(state).fluidLevel() != 0;
    }

    boolean isFluid(int state) {
        return states.facts(state).fluid() != FluidIds.NONE;
    }

    private boolean ticks(int state) {
        return !IDLE.matcher(states.name(state).block()).matches() && port.hasTicker(state);
    }
}
