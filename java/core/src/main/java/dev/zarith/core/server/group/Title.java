package dev.zarith.core.server.group;

import dev.zarith.core.bridge.generated.RightsCalls.Deed;
import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.server.ServerConfig;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Whose a group is, whom it is shared with, and whether it is locked. Its save holds all of that. */
public final class Title {
    private static final Deed NONE = new Deed(false, false, false, List.of());

    private final ServerGroup group;

    /** The library's, which only this class changes. Every action on a block reads it. */
    private Deed deed = NONE;

    /** A vehicle that 0.1.0 saved has no deed. Its seat stands for one, for as long as it has that. */
    private boolean isImplied;

    Title(ServerGroup group) {
        this.group = group;
    }

    public @Nullable UUID owner() {
        return group.isActive() ? group.body().owner() : null;
    }

    /** Without the owner. */
    public List<UUID> crew() {
        return deed.crew();
    }

    /** Whether it has had a helm or a seat, or has come off something that had. */
    public boolean isShip() {
        return deed.isShip();
    }

    /** What its owner has chosen, even if the server has locks off. */
    public boolean isUnlocked() {
        return deed.isUnlocked();
    }

    public boolean isLocked() {
        return isShip() && !isUnlocked() && group.host().setting(ServerConfig.LOCKS) && owner() != null;
    }

    /** Whether it has been moved out of someone's way, and its crew has not steered it since. */
    public boolean isEvicted() {
        return deed.isEvicted();
    }

    /** Whether that is its owner or one of its crew. */
    public boolean includes(@Nullable UUID player) {
        return player != null && (crew().contains(player) || player.equals(owner()));
    }

    /** From now on it has a lock, and keeps that if it loses its helm. */
    public void makeShip() {
        if (!isShip()) {
            write(new Deed(true, isUnlocked(), isEvicted(), crew()));
        }
    }

    public void setUnlocked(boolean unlocked) {
        decide(new Deed(isShip(), unlocked, isEvicted(), crew()));
    }

    public void setEvicted(boolean evicted) {
        decide(new Deed(isShip(), isUnlocked(), evicted, crew()));
    }

    public void setCrew(List<UUID> crew) {
        decide(new Deed(isShip(), isUnlocked(), isEvicted(), List.copyOf(crew)));
    }

    /** The new owner gets it locked, and with no crew. */
    public void giveTo(UUID owner) {
        group.body().setOwner(owner);
        decide(new Deed(isShip(), false, false, List.of()));
    }

    public void rename(String name) {
        group.entity().setCustomName(name);
        decide(deed);
    }

    /** For a group that has just entered the library.  */
    void read() {
        group.host().library().survive(() -> {
            deed = group.active().rights().deed(group.id());
            isImplied = !isShip() && hasSeat();
            deed = isImplied ? new Deed(true, isUnlocked(), isEvicted(), crew()) : deed;
        });
    }

    /** For before a split, and for a save that might lack the seat. */
    void spellOut(boolean evenWithSeat) {
        if (isImplied && (evenWithSeat || !hasSeat())) {
            write(deed);
        }
    }

    private boolean hasSeat() {
        VehicleStatus vehicle = group.active().vehicles().status(group.id());
        return vehicle != null && vehicle.seat() != null;
    }

    /** The library has given a piece its parent's deed. */
    void inherit(Title parent) {
        deed = parent.deed;
    }

    /** A player who has been told that a ship is locked must find it so after a crash, so this waits for no timer. */
    private void decide(Deed next) {
        write(next);
        group.membership().decided();
    }

    private void write(Deed next) {
        group.active().rights().setDeed(group.id(), next);
        deed = next;
        isImplied = false;
    }
}
