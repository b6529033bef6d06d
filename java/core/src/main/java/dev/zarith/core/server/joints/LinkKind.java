package dev.zarith.core.server.joints;

import dev.zarith.core.bridge.generated.JointsCalls;
import dev.zarith.core.bridge.generated.JointsCalls.JointKind;
import dev.zarith.core.math.Vec3;
import java.util.Locale;

/** The joints that {@code /zarith link} makes. */
public enum LinkKind {
    WELD,
    BALL,
    HINGE,
    SLIDER,
    ROPE,
    SPRING;

    private static final double SPRING_HZ = 0.7;
    private static final double SPRING_DAMPING = 0.1;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The axis points out of the first side that was clicked, and a ball sits on that side. */
    void link(JointsCalls library, Click first, Click second) {
        Vec3 axis = first.side().step().corner();
        double length = first.place().minus(second.place()).length();
        JointKind kind = switch (this) {
            case WELD -> new JointKind.Weld();
            case BALL -> new JointKind.Ball();
            case HINGE -> new JointKind.Hinge(axis);
            case SLIDER -> new JointKind.Slider(axis);
            case ROPE -> new JointKind.Rope(length);
            case SPRING -> new JointKind.Spring(length, SPRING_HZ, SPRING_DAMPING);
        };
        library.link(
                this == BALL ? first.endOnSide() : first.end(),
                second.end(),
                kind,
                null,
                null,
                this != ROPE && this != SPRING);
    }
}
