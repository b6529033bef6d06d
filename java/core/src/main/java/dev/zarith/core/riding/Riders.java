package dev.zarith.core.riding;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.RidingCalls.Walked;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.text.Log;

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
        rider.plan(null, false);
        switch (rider.body().role()) {
            case EXEMPT -> rider.release();
            case REPLAYED -> planForClient(rider, motion, isReplay);
            case OWN, LOCAL_PLAYER, SHOWN -> {
                if (rider.rides() || isWaiting(rider) || vicinity.meets(rider.surroundings(motion.length()))) {
                    guard(rider, () -> rider.follow(walk(rider, motion)));
                } else {
                    rider.release();
                }
            }
        }
    }

    abstract Walked walk(Rider rider, Vec3 motion);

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

    /** The client has seen the group elsewhere, so a replay must meet none of its blocks. */
    private void planForClient(Rider rider, Vec3 motion, boolean isReplay) {
        // Between packets the game lets its copy of a player fall, keeping only the flags and the velocity.
        boolean stands = !isReplay && rider.isAboard() && rider.body().onGround() && motion.y() < 0;
        rider.plan(stands ? new Vec3(motion.x(), 0, motion.z()) : null, mayBeOnDeck(rider));
    }
}
