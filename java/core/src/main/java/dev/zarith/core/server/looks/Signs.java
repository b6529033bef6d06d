package dev.zarith.core.server.looks;

import dev.zarith.core.bridge.generated.LooksCalls.SignSide;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LooksPort.Line;
import dev.zarith.core.server.port.LooksPort.Sign;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Log;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writing on signs. The library checks the reach, and that the text answers an editor that was opened here. */
public final class Signs implements GroupFeature {
    private static final Pattern FORMATTING = Pattern.compile("(?i)\u00a7[0-9a-fk-or]");

    private final GroupHost host;
    private final Function<Block, byte[]> tagOf;
    private final Map<Integer, SignSide> asked = new LinkedHashMap<>();
    private boolean hasFailed;

    Signs(GroupHost host, Function<Block, byte[]> tagOf) {
        this.host = host;
        this.tagOf = tagOf;
    }

    /** Opens the player's editor at the end of the tick, by when a sign that is just being placed is in the group. */
    public void open(PlayerPort player, ServerGroup group, Pos position, boolean isFront) {
        asked.put(player.id(), new SignSide(group.id(), position, isFront));
    }

    /** A click on a block for which the game's own logic does not run. Returns whether a sign has taken it. */
    public boolean use(PlayerPort player, ServerGroup group, Pos position) {
        Sign sign = player.clicksPastBlocks() ? null : read(group.block(position));
        if (sign != null) {
            Vec3 toPlayer =
                    group.pose().toLocal(player.eye()).minus(position.corner().plus(sign.middle()));
            open(player, group, position, toPlayer.dot(sign.front()) >= 0);
        }
        return sign != null;
    }

    @Override
    public void placed(ServerGroup group, PlayerPort player, Pos position) {
        if (read(group.block(position)) != null) {
            open(player, group, position, true);
        }
    }

    public void tick() {
        if (asked.isEmpty()) {
            return;
        }
        Map<Integer, SignSide> all = new LinkedHashMap<>(asked);
        asked.clear();
        all.forEach((id, side) -> {
            PlayerPort player = host.level().player(id);
            Block block = player == null ? null : editable(player, side);
            if (block != null) {
                host.server().looks().editSign(id, side, tagOf.apply(block));
            }
        });
    }

    /** A player has closed their editor. */
    public void written(int author, SignSide side, List<String> typed) {
        PlayerPort player = host.level().player(author);
        if (player != null) {
            List<String> lines = typed.stream()
                    .map(line -> FORMATTING.matcher(line).replaceAll(""))
                    .toList();
            guard(() -> host.level().looks().filter(player, lines, clean -> guard(() -> write(player, side, clean))));
        }
    }

    private void write(PlayerPort player, SignSide side, List<Line> lines) {
        Block block = player.isPresent() && host.library().isUsable() ? editable(player, side) : null;
        ServerGroup group = host.index().find(side.group());
        if (block != null && group != null) {
            byte[] data = host.level().looks().write(block, side.isFront(), lines, player);
            group.setBlock(side.position(), new Block(block.state(), data));
        }
    }

    /** The sign, if the player may write on that side of it now. */
    private @Nullable Block editable(PlayerPort player, SignSide side) {
        ServerGroup group = host.index().find(side.group());
        Block before = group == null || !group.isActive() ? null : group.block(side.position());
        if (group == null || before == null || group.hasSaveFailed()) {
            return null;
        }
        Pos there = group.pose().worldBlockOf(side.position());
        if (!new Access(group).mayChange(Actor.of(player), there, before.state())) {
            return null;
        }
        // Read anew, since other mods have had their say.
        Block block = group.isActive() ? group.block(side.position()) : null;
        Sign sign = read(block);
        return sign == null || sign.isWaxed() || !(side.isFront() ? sign.isFrontPlain() : sign.isBackPlain())
                ? null
                : block;
    }

    private @Nullable Sign read(@Nullable Block block) {
        try {
            return block == null ? null : host.level().looks().sign(block);
        } catch (RuntimeException | LinkageError thrown) {
            report(thrown);
            return null;
        }
    }

    private void guard(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | LinkageError thrown) {
            report(thrown);
        }
    }

    private void report(Throwable thrown) {
        if (!hasFailed) {
            hasFailed = true;
            Log.error("Cannot edit a sign in a group; it keeps its text", thrown);
        }
    }
}
