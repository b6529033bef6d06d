package dev.zarith.core.server.command;

import dev.zarith.core.bridge.generated.PhysicsCalls.GroupCost;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;

/** Puts groups into words for a sender. */
record Listing(LevelGroups groups, SenderPort sender) {
    private static final int PAGE = 20;
    private static final int COSTLIEST = 5;

    /** Those in the sender's dimension come first, by distance. */
    Comparator<KnownGroup> nearestFirst() {
        return Comparator.comparing((KnownGroup group) -> !isHere(group))
                .thenComparing(KnownGroup::dimension)
                .thenComparingDouble(
                        group -> group.place().minus(sender.position()).length())
                .thenComparing(KnownGroup::uuid);
    }

    /** {@code command} shows another page when its number is added. */
    int page(List<KnownGroup> all, int page, Text heading, String command) throws Refusal {
        int pages = Math.ceilDiv(all.size(), PAGE);
        if (page < 1 || page > pages) {
            throw Text.NO_SUCH_PAGE.refusal(page, pages);
        }
        sender.reply(heading.with(all.size(), page, pages));
        all.subList((page - 1) * PAGE, Math.min(all.size(), page * PAGE)).forEach(group -> sender.reply(line(group)));
        if (page < pages) {
            sender.reply(Text.LIST_MORE.with(all.size() - page * PAGE, "/zarith " + command + " " + (page + 1)));
        }
        return all.size();
    }

    void info(KnownGroup known) {
        sender.reply(line(known));
        sender.reply(Text.INFO_UUID.with(known.uuid()));
        ServerGroup group = known.loaded();
        if (group != null && group.isActive()) {
            Vec3 size =
                    Objects.requireNonNullElse(group.gridBounds(), GridBox.UNIT).size();
            sender.reply(Text.INFO_SIZE.with(
                    Math.round(size.x()),
                    Math.round(size.y()),
                    Math.round(size.z()),
                    tenths(group.body().mass().kilograms() / 1000)));
            sender.reply(motion(group));
        }
    }

    void costliest() {
        for (GroupCost cost : groups.server().physics().costliest(COSTLIEST)) {
            ServerGroup group = groups.find(cost.group());
            if (group != null) {
                KnownGroup known = KnownGroup.of(groups, group);
                sender.reply(Text.STATS_COST.with(
                        title(known),
                        place(known),
                        tenths(100 * cost.work() / groups.simulation().budget()),
                        Math.round(100 * cost.pace())));
            }
        }
    }

    String place(KnownGroup group) {
        return Pos.containing(group.place()) + (isHere(group) ? "" : " (" + group.dimension() + ")");
    }

    private Message line(KnownGroup group) {
        ServerGroup loaded = group.loaded();
        if (loaded != null && loaded.fault() != null) {
            return Text.LIST_INACTIVE.with(title(group), place(group), loaded.fault());
        }
        Text text = loaded == null ? Text.LIST_UNLOADED : isFrozen(loaded) ? Text.LIST_FROZEN : Text.LIST_GROUP;
        return text.with(title(group), group.blocks(), place(group));
    }

    private String title(KnownGroup group) {
        UUID owner = group.owner();
        return group.label() + (owner == null ? "" : " (" + new Fleet(groups.shared()).nameOf(owner) + ")");
    }

    private boolean isHere(KnownGroup group) {
        return group.dimension().equals(groups.level().name());
    }

    private static Message motion(ServerGroup group) {
        if (!group.body().isSimulated()) {
            return Text.NO_PHYSICS.with(group.id());
        } else if (isFrozen(group)) {
            return Text.INFO_FROZEN.with();
        }
        return group.body().isAsleep()
                ? Text.INFO_ASLEEP.with()
                : Text.INFO_MOVING.with(tenths(group.body().velocity().linear().length()));
    }

    private static boolean isFrozen(ServerGroup group) {
        return group.isActive() && group.active().physics().isFrozen(group.id());
    }

    private static String tenths(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
