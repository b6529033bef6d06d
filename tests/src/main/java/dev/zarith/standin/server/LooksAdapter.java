package dev.zarith.standin.server;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LooksPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.SignTexts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Update tags and signs. A tag is all of the data but its id, so a container's would hold its items. */
public final class LooksAdapter implements LooksPort {
    /** What the chat filter makes of a line. It answers on the next tick. */
    public UnaryOperator<String> filter = UnaryOperator.identity();

    /** It may throw, as a mod's block entity can. */
    public Consumer<Block> whenAsked = _ -> {};

    private final Level level;
    private final List<Runnable> filtered = new ArrayList<>();

    LooksAdapter(Level level) {
        this.level = level;
    }

    @Override
    public boolean hasLooks(int state) {
        return level.states().get(state).isFitting();
    }

    @Override
    public byte[] updateTag(Block block) {
        whenAsked.accept(block);
        var tag = Containers.read(block.data()).remove("id");
        return tag.keySet().isEmpty() ? new byte[0] : Containers.write(tag);
    }

    @Override
    public @Nullable Sign sign(Block block) {
        BlockState state = level.states().get(block.state());
        if (!state.path().endsWith("_sign")) {
            return null;
        }
        String rotation = state.name().get("rotation");
        double yaw = rotation.isEmpty()
                ? 90
                        * List.of("south", "west", "north", "east")
                                .indexOf(state.name().get("facing"))
                : 22.5 * Integer.parseInt(rotation);
        Vec3 front = new Vec3(-Math.sin(Math.toRadians(yaw)), 0, Math.cos(Math.toRadians(yaw)));
        Vec3 middle = new Vec3(0.5, 0.5, 0.5).minus(front.times(rotation.isEmpty() ? 7 / 16.0 : 0));
        byte[] data = block.data();
        return new Sign(
                Containers.read(data).getBoolean("is_waxed"),
                SignTexts.isPlain(data, true),
                SignTexts.isPlain(data, false),
                middle,
                front);
    }

    @Override
    public void filter(PlayerPort author, List<String> lines, Consumer<List<Line>> then) {
        filtered.add(() -> then.accept(
                lines.stream().map(line -> new Line(line, filter.apply(line))).toList()));
    }

    @Override
    public byte[] write(Block sign, boolean isFront, List<Line> lines, PlayerPort author) {
        return SignTexts.with(
                sign.data(),
                isFront,
                lines.stream().map(Line::raw).toList(),
                lines.stream().map(Line::filtered).toList());
    }

    void tick() {
        List<Runnable> due = List.copyOf(filtered);
        filtered.clear();
        due.forEach(Runnable::run);
    }
}
