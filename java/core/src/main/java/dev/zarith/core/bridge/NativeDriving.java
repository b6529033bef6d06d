package dev.zarith.core.bridge;

import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeClient} that drives vehicles and places their wheels. */
public final class NativeDriving {
    private final NativeObject client;
    private final WheelBlocks wheels = new WheelBlocks();

    NativeDriving(NativeObject client) {
        this.client = client;
    }

    /**
     * Says what the driver asks for, each from -1 to 1, and how many gears to shift up. Only a change is sent.
     *
     * @return null if the group has no driver's seat
     */
    public @Nullable Cockpit drive(
            int group, float accelerate, float right, boolean handbrake, float lift, int shifts) {
        client.request()
                .i32(group)
                .f32(accelerate)
                .f32(right)
                .bool(handbrake)
                .f32(lift)
                .i32(shifts);
        return client.call(DrivingOp.DRIVE).optional(in -> new Cockpit(Gauges.read(in), in.bool()));
    }

    public void stopDriving() {
        client.ask(DrivingOp.STOP_DRIVING);
    }

    /** A group's wheels as drawn {@code partialTick} after the last tick, good until the next call. */
    public WheelBlocks wheels(int group, double partialTick) {
        client.request().i32(group).f64(partialTick);
        return wheels.read(client.call(DrivingOp.WHEELS));
    }

    /** What a driver knows of their vehicle. */
    public record Cockpit(Gauges gauges, boolean hovers) {}
}
