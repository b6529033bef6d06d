package dev.zarith.core.server.command;

import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.bridge.generated.FireCalls;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.storage.Copy;
import dev.zarith.core.server.storage.Copy.Label;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.server.storage.Journal.Cause;
import dev.zarith.core.server.storage.Journal.Entry;
import dev.zarith.core.server.storage.Saves.Contents;
import dev.zarith.core.server.storage.Successors;
import dev.zarith.core.server.store.Fate;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** One run of {@code /zarith restore} or {@code /zarith journal}. */
final class Restoring {
    private static final int LISTED = 20;

    private final LevelGroups groups;
    private final SenderPort sender;
    private final Spawning spawning;
    private final Journal journal;
    private final Successors successors;

    /** The height of the groups that have been put in front of the sender. */
    private int stacked;

    Restoring(LevelGroups groups, SenderPort sender) throws Refusal {
        this.groups = groups;
        this.sender = sender;
        spawning = new Spawning(groups, sender);
        journal = groups.journal();
        successors = new Successors(groups.level());
    }

    /** Brings back the newest entry that holds a build which is known to be gone. */
    int newest() throws Refusal {
        for (Entry entry : journal.entries()) {
            if (journal.skim(entry).stream().anyMatch(copy -> isLost(entry, copy))) {
                return restore(entry, false);
            }
        }
        throw Text.JOURNAL_EMPTY.refusal();
    }

    /** With {@code copies}, also the builds that are alive or were disassembled. */
    int named(String name, boolean copies) throws Refusal {
        Entry entry = journal.entries().stream()
                .filter(one -> one.name().equals(name.strip()))
                .findFirst()
                .orElseThrow(() -> Text.NO_SUCH_ENTRY.refusal(name));
        return restore(entry, copies);
    }

    /** Names each of the newest entries by its largest group. */
    int list() throws Refusal {
        List<Entry> entries = journal.entries();
        sender.reply(Text.JOURNAL_HEADING.with(entries.size()));
        for (Entry entry : entries.subList(0, Math.min(entries.size(), LISTED))) {
            try {
                List<Copy> copies = journal.skim(entry);
                Label largest = copies.stream()
                        .map(Copy::label)
                        .filter(Objects::nonNull)
                        .max(Comparator.comparingInt(Label::blocks))
                        .orElse(null);
                sender.reply(
                        largest == null
                                ? Text.JOURNAL_UNLABELLED.with(entry.name(), copies.size())
                                : lineFor(fate(largest))
                                        .with(entry.name(), copies.size(), largest.blocks(), largest.place()));
            } catch (Refusal damaged) {
                sender.reply(damaged.reason());
            }
        }
        if (entries.size() > LISTED) {
            sender.reply(Text.LIST_MORE.with(entries.size() - LISTED));
        }
        return entries.size();
    }

    private static Text lineFor(Fate fate) {
        return switch (fate) {
            case ALIVE -> Text.JOURNAL_ALIVE;
            case DISASSEMBLED -> Text.JOURNAL_DISASSEMBLED;
            case GONE -> Text.JOURNAL_GONE;
        };
    }

    /** Without a label only the cause tells, and what was assembled is most likely still there. */
    private boolean isLost(Entry entry, Copy copy) {
        Label label = copy.label();
        return label != null
                ? fate(label) == Fate.GONE
                : !entry.restored() && entry.cause() != Cause.ASSEMBLED && entry.cause() != Cause.STRAY;
    }

    private Fate fate(Label label) {
        return groups.store().fate(successors.latest(label.group()));
    }

    private int restore(Entry entry, boolean copies) throws Refusal {
        List<Copy> all = journal.read(entry);
        int restored = 0;
        int kept = 0;
        try {
            for (Copy copy : all) {
                Label label = copy.label();
                boolean exists = label != null && fate(label) != Fate.GONE;
                if (exists && !copies) {
                    kept++;
                    continue;
                }
                try {
                    ServerGroup group = spawn(copy);
                    restored++;
                    if (label != null && !exists) {
                        successors.add(label.group(), group.entity().uuid());
                        groups.features().forEach(feature -> feature.restored(group, label.group()));
                    }
                } catch (Refusal refusal) {
                    sender.fail(refusal.reason());
                }
            }
        } finally {
            if (restored > 0) {
                successors.write();
                journal.markRestored(entry);
                sender.reply(Text.RESTORED.with(restored, all.size(), entry.name()));
            }
        }
        if (kept > 0) {
            sender.fail(Text.NOT_LOST.with(kept, entry.name()));
        }
        return restored;
    }

    private ServerGroup spawn(Copy copy) throws Refusal {
        Contents contents = groups.saves().read(copy.save());
        GridBox box = contents.about().bounds();
        Pose pose = contents.about().pose();
        Pos centre = Pos.containing(pose.toWorld(box.centre()));
        if (centre.y() < groups.level().minY() || !groups.level().hasEntitiesAt(centre)) {
            pose = spawning.inFront(box, stacked);
            stacked += (int) (box.maxY() - box.minY());
        }
        ServerGroup group = newGroup(copy);
        group.build(contents, pose);
        calm(group);
        spawning.admit(group);
        return group;
    }

    private ServerGroup newGroup(Copy copy) {
        Label label = copy.label();
        if (label == null) {
            return groups.newGroup();
        }
        ServerGroup group = groups.newGroup(label.type());
        try {
            if (copy.fields().length > 0) {
                group.entity().loadFields(copy.fields());
            }
            return group;
        } catch (RuntimeException thrown) {
            // A subclass reads its own fields, and may throw anything.
            Log.error("The restored " + label.type() + " cannot read its fields, and starts afresh", thrown);
            return groups.newGroup(label.type());
        }
    }

    /** The copy may be of a build that was burning, falling into the void, or asleep on something that has gone. */
    private void calm(ServerGroup group) {
        FireCalls fire = groups.server().fire();
        fire.spots(group.id()).forEach(spot -> fire.putOut(group.id(), spot));
        NativeBody body = group.body();
        if (body.isAsleep()) {
            groups.server().physics().checkSupport(group.id());
        } else if (body.isSimulated()) {
            body.setVelocity(Vec3.ZERO, Vec3.ZERO);
        }
    }
}
