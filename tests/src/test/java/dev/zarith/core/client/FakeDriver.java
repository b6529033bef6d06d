package dev.zarith.core.client;

import dev.zarith.core.client.port.DrivingPort;
import dev.zarith.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A driver whose seat and keys are fields, and who notes what they are shown. */
public final class FakeDriver implements DrivingPort {
    public int seatedGroup = NO_GROUP;
    public Set<DriveKey> keys = Set.of();
    public int shifts;

    final List<String> dashboard = new ArrayList<>();
    float yaw;

    @Override
    public int seatedGroup() {
        return seatedGroup;
    }

    @Override
    public boolean isDown(DriveKey key) {
        return keys.contains(key);
    }

    @Override
    public int takeShifts() {
        int taken = shifts;
        shifts = 0;
        return taken;
    }

    @Override
    public void turn(float degrees) {
        yaw += degrees;
    }

    @Override
    public void showDashboard(@Nullable Message line) {
        dashboard.add(line == null ? "cleared" : line.toString());
    }
}
