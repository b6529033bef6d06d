package dev.zarith.core.riding;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.FloatingCalls.Bilge;
import dev.zarith.core.bridge.generated.RidingCalls.Body;
import dev.zarith.core.bridge.generated.RidingCalls.Footing;
import dev.zarith.core.bridge.generated.RidingCalls.Walked;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.text.Log;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entities on one level's groups, on either side. */
public abstract sealed class Riders permits ServerRiders, ClientRiders {

    private final Vicinity vicinity = new Vicinity();
    private boolean hasFailed;

    Riders() {}

    /** Whether no entity's move can be of any concern, so that the game need not even make it a {@link Rider}. */
    public boolean isIdle() {
        return vicinity.isEmpty();
    }

    /**
     * Plans a move that the game is about to make. It costs one far from every group no call into the library.
     *
     * @param isReplay whether the server repeats a move that a client has made
     */
    public void startMove(Rider rider, Vec3 motion, boolean isReplay) {
        rider.plan(null, null);
        switch (rider.body().role()) {
            case EXEMPT -> rider.release();
            case REPLAYED -> planForClient(rider, motion, isReplay);
            case OWN, LOCAL_PLAYER, SHOWN -> {
                rider.takeBack();
                if (rider.rides() || isWaiting(rider) || vicinity.meets(rider.surroundings(motion.length()))) {
                    guard(rider, () -> move(rider, motion));
                } else {
                    rider.release();
                }
            }
        }
    }

    /** Whether a player would be clear of the groups' blocks in a pose of this height. */
    public boolean fits(Rider player, double height) {
        Vec3 feet = player.feetOnDeck();
        boolean isNear = player.isAboard() || vicinity.meets(player.surroundings(height));
        // One who is not sound passes through groups anyway.
        if (!isNear || !Double.isFinite(feet.length() + player.body().velocity().length())) {
            return true;
        }
        try {
            return !isCramped(player.describe(feet, height));
        } catch (BridgeException failed) {
            return true;
        }
    }

    /**
     * The part of an entity's box in which the game is to look for the world's fluids; null in a dry room. It brings
     * the {@link Rider#pool} of a flooded one up to date.
     */
    public @Nullable WorldBox exposedToSea(Rider rider, WorldBox box) {
        BodyPort body = rider.body();
        Vec3 feet = rider.feetOnDeck();
        // The game moves a passenger to its seat only after its tick.
        Bilge bilge;
        try {
            bilge = mayBeOnDeck(rider) && Double.isFinite(feet.length() + body.eyeHeight())
                    ? bilge(feet, body.eyeHeight(), body.vehicle() != null)
                    : null;
        } catch (BridgeException failed) {
            bilge = null;
        }
        rider.setBilge(bilge);
        if (bilge == null) {
            return box;
        }
        double bottom = Math.max(box.min().y(), body.feet().y() + bilge.seaFrom());
        double top = Math.min(box.max().y(), body.feet().y() + bilge.seaTo());
        return bottom >= top
                ? null
                : new WorldBox(
                        new Vec3(box.min().x(), bottom, box.min().z()),
                        new Vec3(box.max().x(), top, box.max().z()));
    }

    /**
     * Whether a group hides what an item has found to act on: by a block in the way, or as the sea in a dry room. Items
     * that aim by themselves, as a bucket does, see no groups.
     *
     * @param look a unit vector
     */
    public boolean hides(Rider user, Vec3 eye, Vec3 look, double distance) {
        Vec3 target = eye.plus(look.times(distance));
        if (!Double.isFinite(target.length())) {
            return false;
        }
        try {
            Bilge room = bilge(target, 0, user.body().vehicle() != null);
            return (room != null && room.seaTo() == 0 && room.depth() == 0) || meetsBlock(user, eye, look, distance);
        } catch (BridgeException failed) {
            return false;
        }
    }

    /** A passenger is where their seat was a tick ago. */
    abstract boolean meetsBlock(Rider user, Vec3 eye, Vec3 look, double distance);

    abstract @Nullable Bilge bilge(Vec3 feet, double eyeHeight, boolean trails);

    abstract Walked walk(Rider rider, Vec3 motion);

    abstract Footing footing(Body body);

    abstract boolean isCramped(Body body);

    /** Reads the blocks that it would stand on and in. */
    void feel(Rider rider, Vec3 feet) {
        Footing footing = footing(rider.describe(feet, rider.body().height()));
        rider.setFooting(footing);
    }

    /** Whether it is held in place for a group that is not here yet. */
    boolean isWaiting(Rider rider) {
        return false;
    }

    Vicinity vicinity() {
        return vicinity;
    }

    /** Whether a player may rightly be in what the game takes for thin air. */
    boolean mayBeOnDeck(Rider rider) {
        return rider.isAboard() || vicinity.meets(rider.surroundings(0));
    }

    /** An entity whose numbers the library refuses is left to the game, and does not end it. */
    void guard(Rider rider, Runnable query) {
        try {
            query.run();
        } catch (BridgeException refused) {
            rider.release();
            if (!hasFailed) {
                hasFailed = true;
                Log.warn("Entity " + rider.body().id() + " passes through groups: " + refused.getMessage());
            }
        }
    }

    private void move(Rider rider, Vec3 motion) {
        rider.heedWill();
        Walked walked = walk(rider, motion);
        rider.follow(walked, motion);
        if (!walked.isAmongBlocks()) {
            rider.setFooting(Rider.NO_FOOTING);
        } else {
            feel(rider, rider.body().feet().plus(Objects.requireNonNullElse(rider.motion(), motion)));
        }
    }

    /** The client has seen the group elsewhere, so a replay must meet none of its blocks. */
    private void planForClient(Rider rider, Vec3 motion, boolean isReplay) {
        // Between packets the game lets its copy of a player fall, keeping only the flags and the velocity.
        boolean stands = !isReplay && rider.isAboard() && rider.body().onGround() && motion.y() < 0;
        Vec3 level = new Vec3(motion.x(), 0, motion.z());
        // A replay that rises or sinks with no block of the world below would leave the ground, and make no step.
        boolean walks = isReplay
                && rider.footing().stands()
                && rider.body().onGround()
                && Math.abs(motion.y()) <= rider.body().stepHeight();
        rider.plan(stands ? level : null, walks ? level : mayBeOnDeck(rider) ? motion : null);
    }
}
