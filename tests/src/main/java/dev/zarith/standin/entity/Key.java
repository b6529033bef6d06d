package dev.zarith.standin.entity;

/** The game's movement keys. */
public enum Key {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    JUMP,
    SNEAK,
    SPRINT
}
