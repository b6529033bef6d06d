package dev.zarith.core.server.port;

/** A player's connection, as far as it decides what they are shown. */
public interface ViewerPort {
    PlayerPort asPlayer();

    /** How many chunks around them they are sent. */
    int viewDistance();

    /** Whether their client has Zarith. It is asked once, as they enter the level. */
    boolean hasMod();

    /** The id of the lowest entity that the player sits on, or else their own. */
    int rootVehicle();

    /** The number of the game's protocol that {@link #sendPacket} takes. */
    int protocol();

    /** Sends one of the game's own play packets: its id, then its fields. */
    void sendPacket(byte[] packet);
}
