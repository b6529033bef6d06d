package dev.zarith.core.server.living;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlotPort;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps a group's machines and fluids from reaching into a claim from outside it. They are held before they begin,
 * since what has begun cannot be refused without losing or doubling something. Positions are the hidden level's.
 */
final class Borders {
    private static final int RETRY_TICKS = 20;
    private static final int FALLING = 8;
    private static final Set<String> HARDENED =
            Set.of("minecraft:obsidian", "minecraft:cobblestone", "minecraft:basalt");

    private final ServerGroup group;
    private final Pos offset;
    private final Mirror mirror;
    private final Permits permits;
    private final Predicate<Pos> isWithin;
    private final States states;
    private final PlotPort port;

    Borders(Means means, ServerGroup group, Pos offset, Mirror mirror, Permits permits, Predicate<Pos> isWithin) {
        this.group = group;
        this.offset = offset;
        this.mirror = mirror;
        this.permits = permits;
        this.isWithin = isWithin;
        states = means.host().states();
        port = means.port();
    }

    boolean letsAct(Pos position) {
        return isLocked() || letsReach(position, reachOf(position));
    }

    /** Flowing fluid also takes its strength from what feeds it, so a stream outside would swell one within. */
    boolean letsFlow(Pos position) {
        if (isLocked()) {
            return true;
        }
        int state = port.state(position);
        List<Pos> feeders = beside(position, Side.UP)
                .filter(cell -> feeds(port.state(cell), state, cell.y() > position.y()))
                .toList();
        List<Pos> outlets = beside(position, Side.DOWN)
                .filter(cell -> mayGiveWay(port.state(cell), state))
                .toList();
        if (letsReach(position, outlets) && feeders.stream().allMatch(cell -> letsReach(cell, List.of(position)))) {
            return true;
        }
        if (feeders.isEmpty() && states.facts(state).fluidLevel() != 0) {
            // Only its own tick would have dried it up.
            mirror.note(position.minus(offset));
            port.set(position, states.vanilla("air"), null);
            port.update(position, state);
        } else {
            port.schedule(new Tick(position, true, RETRY_TICKS, 0));
        }
        return false;
    }

    /** Lava hardens with no tick, as soon as water or blue ice is beside it. That drops nothing. */
    boolean letsBecome(Pos position, int before, int state) {
        if (states.facts(before).fluid() != FluidIds.LAVA
                || !HARDENED.contains(states.name(state).block())
                || isLocked()) {
            return true;
        }
        List<Pos> causes = beside(position, Side.UP)
                .filter(cell -> states.facts(port.state(cell)).fluid() == FluidIds.WATER || is(cell, "blue_ice"))
                .toList();
        return causes.isEmpty() || causes.stream().anyMatch(cell -> letsReach(cell, List.of(position)));
    }

    /** The cells that the block could change, or whose items it could, when it next acts. */
    private Collection<Pos> reachOf(Pos position) {
        int state = port.state(position);
        return switch (states.name(state).block()) {
            case "minecraft:hopper" ->
                states.get(state, "enabled").equals("true")
                        ? containersAt(position.beside(Side.UP), position.beside(states.facing(state)))
                        : List.of();
            case "minecraft:dropper" -> containersAt(position.beside(states.facing(state)));
            case "minecraft:crafter" -> {
                String front = states.get(state, "orientation").replaceFirst("_.*", "");
                yield containersAt(position.beside(Side.valueOf(front.toUpperCase(Locale.ROOT))));
            }
            case "minecraft:dispenser" -> List.of(position.beside(states.facing(state)));
            default -> new PistonReach(states, port, isWithin).of(position);
        };
    }

    /** With the other halves of double chests. */
    private List<Pos> containersAt(Pos... cells) {
        List<Pos> found = new ArrayList<>();
        for (Pos cell : cells) {
            if (isWithin.test(cell) && mayHoldItems(cell)) {
                found.add(cell);
                Side other = states.otherChest(port.state(cell));
                if (other != null) {
                    found.add(cell.beside(other));
                }
            }
        }
        return found;
    }

    /** The mirror lacks what has been set in this tick. */
    private boolean mayHoldItems(Pos cell) {
        Block known = mirror.at(cell.minus(offset));
        int state = port.state(cell);
        return !states.isAir(state)
                && (known == null || known.state() != state || known.data() != null || is(cell, "composter"));
    }

    private boolean feeds(int feeder, int fluid, boolean isAbove) {
        int level = states.facts(fluid).fluidLevel();
        return level != 0
                && states.facts(feeder).fluid() == states.facts(fluid).fluid()
                && (isAbove || (level < FALLING && states.facts(feeder).fluidLevel() % FALLING < level));
    }

    /** It errs towards more: only a whole block stops a fluid for certain. */
    private boolean mayGiveWay(int state, int fluid) {
        return states.facts(state).fluid() != states.facts(fluid).fluid()
                && !states.facts(state).collision().contains(GridBox.UNIT);
    }

    private boolean letsReach(Pos from, Collection<Pos> cells) {
        if (cells.isEmpty()) {
            return true;
        }
        Pose pose = group.pose();
        return permits.letsReach(
                pose.worldBlockOf(from.minus(offset)),
                cells.stream()
                        .map(cell -> pose.worldBlockOf(cell.minus(offset)))
                        .toList());
    }

    /** The cells around it, and the one above or below. */
    private Stream<Pos> beside(Pos position, Side end) {
        return Stream.concat(Side.AROUND.stream(), Stream.of(end))
                .map(position::beside)
                .filter(isWithin);
    }

    private boolean is(Pos cell, String block) {
        return states.name(port.state(cell)).block().equals("minecraft:" + block);
    }

    /** A locked ship has only its crew's machines and blocks. */
    private boolean isLocked() {
        return group.membership().title().isLocked();
    }
}
