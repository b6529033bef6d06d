package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;

/** What a dashboard shows. The speed is in m/s, and negative backward. Gear -1 is reverse, and 0 neutral. */
public record Gauges(double speed, double rpm, int gear) {
    static Gauges read(ByteReader in) {
        return new Gauges(in.f64(), in.f64(), (byte) in.u8());
    }
}
