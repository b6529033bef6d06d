package dev.zarith.standin.entity;

/** The poses that give a player's box its height. */
public enum Stance {
    STANDING(1.8, 1.62),
    CROUCHING(1.5, 1.27),
    /** Or crawling. */
    SWIMMING(0.6, 0.4),
    SLEEPING(0.2, 0.2);

    public final double height;
    public final double eyeHeight;

    Stance(double height, double eyeHeight) {
        this.height = height;
        this.eyeHeight = eyeHeight;
    }
}
