package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Kind;
import java.util.List;
import java.util.UUID;

/** The packets that a client gets. A player without a client ignores them all. */
public interface ClientListener {
    /** A client reads the world's blocks from the server's level, with no delay. */
    default void enterLevel(Level level, int id, UUID uuid) {}

    /** One of Zarith's. */
    default void payload(byte[] payload) {}

    default void chat(String line) {}

    default void addEntity(int id, UUID uuid, Kind kind, Vec3 feet) {}

    default void moveEntity(int id, Vec3 feet) {}

    /** Of what the player steers. */
    default void moveVehicle(Vec3 feet, double yaw) {}

    default void removeEntity(int id) {}

    default void setPassengers(int vehicle, List<Integer> passengers) {}

    default void setSleeping(int entity, boolean isSleeping) {}

    default void sectionChanged(Pos section) {}

    /** The client must confirm {@code number}. Unless it is {@code abrupt}, the player keeps their speed. */
    default void teleport(int number, Vec3 feet, boolean isAbrupt) {}

    /** By a teleport whose yaw is relative. */
    default void turn(double degrees) {}

    default void face(double yaw, double pitch) {}
}
