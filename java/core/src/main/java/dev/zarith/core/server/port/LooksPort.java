package dev.zarith.core.server.port;

import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads and writes the saved data of block entities that are in no level. */
public interface LooksPort {
    /** Whether clients draw something from its update tag or its block events. No chest's tag is ever asked for. */
    boolean hasLooks(int state);

    /** What the game would tell clients of the block's data. Empty if nothing. */
    byte[] updateTag(Block block);

    /** Null if it is no sign. */
    @Nullable
    Sign sign(Block block);

    /** Runs the server's chat filter. {@code then} runs on the server's thread, perhaps some ticks later. */
    void filter(PlayerPort author, List<String> lines, Consumer<List<Line>> then);

    /** The data of a sign with these lines on one side. */
    byte[] write(Block sign, boolean isFront, List<Line> lines, PlayerPort author);

    /**
     * A side is plain unless it has text that an editor cannot show, such as a command's.
     *
     * @param middle of its board, from the corner of its cell
     * @param front the way that its front faces
     */
    record Sign(boolean isWaxed, boolean isFrontPlain, boolean isBackPlain, Vec3 middle, Vec3 front) {}

    /** As it was typed, and as those see it who have the filter on. */
    record Line(String raw, String filtered) {}
}
