package dev.zarith.core.bridge;

import dev.zarith.core.bridge.frame.LightSection;

/** The world's light. A client keeps each section until {@link NativeClient#invalidateLight} names it. */
public interface LightSource {
    /** Fills {@code section}, which comes dark and clear. The coordinates count sections. */
    void read(int sectionX, int sectionY, int sectionZ, LightSection section);
}
