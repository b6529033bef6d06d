package dev.zarith.core.server.level;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The way from the public API to a group. It checks the thread, and lets only Java's own exceptions out. */
public record ModAccess(ServerGroup group, BooleanSupplier isServerThread) {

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
        } catch (BridgeException.Panic bug) {
            throw new IllegalStateException(Library.BUG, bug);
        } catch (BridgeException refused) {
            throw new IllegalArgumentException(refused.getMessage(), refused);
        }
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
                group.membership().isFixed()
                        ? "this group is new to the world's store, and takes no edits until the store can be written;"
                                + " is saving off, or the disk full?"
                        : Library.BUG);
    }
}
