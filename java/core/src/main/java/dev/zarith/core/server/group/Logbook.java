package dev.zarith.core.server.group;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.PlainText;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Tells the server's log who did what to which group. Make it while the group is still there.
 *
 * @param subject the group, in words
 */
public record Logbook(String subject) {
    public static Logbook of(ServerGroup group) {
        LevelPort level = group.host().level();
        UUID owner = group.membership().title().owner();
        String name = group.entity().customName();
        return new Logbook("%sgroup %s (%d blocks, owned by %s) at %s in %s"
                .formatted(
                        name.isEmpty() ? "" : "\"" + name + "\", ",
                        group.entity().uuid(),
                        group.blockCount(),
                        owner == null ? "nobody" : level.people().nameOf(owner),
                        Pos.containing(group.bounds().centre()),
                        level.name()));
    }

    /** {@code deed} is a sentence without its subject, in which {@code %s} stands for the group. */
    public void note(@Nullable PlayerPort player, String deed) {
        String who = player == null ? "The server" : player.name() + " (" + player.uuid() + ")";
        Log.info(PlainText.line(who + " " + deed.replace("%s", subject)));
    }
}
