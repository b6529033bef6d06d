package dev.zarith.core.server.level;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.physics.Sweep;
import dev.zarith.core.server.port.Block;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The way from the public API to a group. It checks the thread, and lets only Java's own exceptions out. */
public record ModAccess(ServerGroup group, BooleanSupplier isServerThread) {

    /** The library's own. */
    private static final double UNIT_TOLERANCE = 0.01;

    /** Whether groups can be made in a level, which takes the native library. */
    public static boolean isSupported(LevelGroups groups) {
        return groups.library().isUsable();
    }

    public <T extends @Nullable Object> T ask(Function<ServerGroup, T> question) {
        if (!isServerThread.getAsBoolean()) {
            throw new IllegalStateException("a block group can be used only on the server thread, not on '"
                    + Thread.currentThread().getName() + "'; hand the work to MinecraftServer.execute");
        }
        try {
            return question.apply(group);
        } catch (BridgeException refused) {
            throw translate(refused);
        }
    }

    public static RuntimeException translate(BridgeException failure) {
        return failure instanceof BridgeException.Panic
                ? new IllegalStateException(Library.BUG, failure)
                : new IllegalArgumentException(failure.getMessage(), failure);
    }

    /** For a pose that Java uses before the library has checked it. */
    public static void requireValid(Pose pose) {
        Rotation turn = pose.rotation();
        if (!Double.isFinite(pose.origin().length())) {
            throw new IllegalArgumentException("the origin must be finite, not " + pose.origin());
        } else if (!(Math.abs(Math.sqrt(turn.after(turn.inverse()).w()) - 1) <= UNIT_TOLERANCE)) {
            throw new IllegalArgumentException("the rotation must be a unit quaternion, not " + turn);
        }
    }

    public boolean wouldHitTerrain(Pose pose) {
        requireValid(pose);
        return ask(_ -> Sweep.hitsTerrain(group, pose));
    }

    /** False where there is no block, also if a claim mod has removed it on being asked. */
    public boolean mayDamage(Pos position, @Nullable UUID culprit) {
        return ask(_ -> {
            Block block = group.block(position);
            Actor actor = Actor.of(group.host().level(), culprit);
            return block != null
                    && new Access(group).mayDamage(actor, group.pose().worldBlockOf(position), block.state())
                    && group.block(position) != null;
        });
    }

    /** A question never fails for a group that is not active, since a damaged save must not crash another mod. */
    public <T extends @Nullable Object> T askBody(Function<NativeBody, T> question, T ifInactive) {
        return ask(_ -> group.isActive() ? question.apply(group.body()) : ifInactive);
    }

    public void change(Consumer<ServerGroup> edit) {
        ask(_ -> {
            edit.accept(group);
            return group;
        });
    }

    /** An edit that a panic has stopped throws, or the mod would take the block for placed. */
    public void setBlock(Pos position, Supplier<Block> block) {
        if (!ask(_ -> group.setBlock(position, block.get()))) {
            throw editFailure();
        }
    }

    /** Returns whether there was a block. One that a panic has left in place throws. */
    public boolean removeBlock(Pos position) {
        boolean hasGone = ask(_ -> group.removeBlock(position));
        if (!hasGone && group.block(position) != null) {
            throw editFailure();
        }
        return hasGone;
    }

    /** An inactive group is refused, since its save is all that is left of it. */
    public void discard() {
        change(_ -> {
            group.active();
            group.dissolve();
        });
    }

    public void changeBody(Consumer<NativeBody> edit) {
        change(_ -> edit.accept(group.body()));
    }

    private IllegalStateException editFailure() {
        return new IllegalStateException(
                group.membership().isFixed() && !group.hasSaveFailed()
                        ? "this group is new to the world's store, and takes no edits until the store can be written;"
                                + " is saving off, or the disk full?"
                        : Library.BUG);
    }
}
