package dev.zarith.standin.plots;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.block.Stack;
import java.util.Random;

/** The real level, as far as the hidden one needs it. */
public interface Outside {
    BlockStates states();

    Random random();

    /** In words, for {@code Level.effects}. */
    void hear(String sound, Vec3 place);

    void addItem(Stack stack, Vec3 place, Vec3 velocity);

    /** An arrow, lit TNT or falling sand, by the item that it was. */
    void addEntity(String item, Vec3 place, Vec3 velocity);

    /** Empty unless it is a dropped item that is still there. */
    Stack stackOf(PlotPort.Body body);

    void setStack(PlotPort.Body body, Stack left);
}
