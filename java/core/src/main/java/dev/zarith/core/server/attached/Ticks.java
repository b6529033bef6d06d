package dev.zarith.core.server.attached;

import dev.zarith.core.block.StateTable;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.StateName;
import java.util.Collection;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** The blocks that only a scheduled tick switches off. */
public final class Ticks {
    private static final Pattern MOMENTARY = Pattern.compile(
            ".*(_button|_pressure_plate|lightning_rod)|minecraft:(observer|tripwire|detector_rail|lectern|target)");
    private static final int DELAY = 2;

    private Ticks() {}

    /** Gives a tick to each that is on and has none, as one from a structure file. */
    public static void unstick(GroupHost host, Collection<Pos> cells) {
        IntPredicate isOn = onStates(host);
        AttachedPort port = host.level().attached();
        for (Pos cell : cells) {
            if (isOn.test(host.level().state(cell))) {
                port.schedule(new Tick(cell, false, DELAY, 0));
            }
        }
    }

    static IntPredicate onStates(GroupHost host) {
        StateTable known = new StateTable(state -> isOn(host.states().name(state)) ? 1 : 0);
        return state -> known.get(state) != 0;
    }

    static Tick moved(Tick tick, Pos position) {
        return new Tick(position, tick.isFluid(), tick.delay(), tick.priority());
    }

    private static boolean isOn(StateName state) {
        return MOMENTARY.matcher(state.block()).matches()
                && (state.get("powered").equals("true") || state.get("power").matches("[1-9]\\d?"));
    }
}
