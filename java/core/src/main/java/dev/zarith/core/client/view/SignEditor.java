package dev.zarith.core.client.view;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.generated.client.FittingsCalls.LookNews.EditSign;
import dev.zarith.core.client.port.FittingsPort;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The editor of one sign. Its screen may outlive the level or be replaced, and then does nothing. */
record SignEditor(NativeClient client, EditSign sign, Supplier<Vec3> eye, BooleanSupplier isClosed)
        implements FittingsPort.Editor {
    /** The game's: a player's reach, and four more. */
    private static final double RANGE = 9;

    void open(FittingsPort port) {
        Vec3 place = place();
        if (place != null) {
            port.editSign(sign.state(), sign.tag(), sign.isFront(), place, this);
        }
    }

    @Override
    public boolean isAtSign() {
        Vec3 place = place();
        return place != null && place.minus(eye.get()).length() <= RANGE;
    }

    @Override
    public void finish(List<String> lines) {
        if (!isClosed.getAsBoolean()) {
            client.fittings().writeSign(sign.position(), lines);
        }
    }

    private @Nullable Vec3 place() {
        GroupView view = isClosed.getAsBoolean() || client.fittings().stateAt(sign.group(), sign.position()) == null
                ? null
                : client.view(sign.group(), 1);
        return view == null ? null : view.pose().toPose().centreOf(sign.position());
    }
}
