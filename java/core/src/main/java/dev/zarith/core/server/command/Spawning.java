package dev.zarith.core.server.command;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.BuildsCalls.Imported;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.attached.KeptEntities;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.Permission;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.storage.Saves.Contents;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Objects;
import java.util.function.Function;

/** Where the groups that a command makes appear, and whether the sender may have them there. */
record Spawning(LevelGroups groups, SenderPort sender) {
    /** Blocks between the sender and a new group. */
    private static final int GAP = 2;

    private static final Vec3 GIRTH = new Vec3(0.3, 0, 0.3);

    /** How far the sender sees. The look ends with the loaded world, since the game's ray would load what it meets. */
    double sightDistance(int limit) {
        int loaded = -1;
        while (loaded < limit
                && groups.level()
                        .isLoaded(Pos.containing(sender.eye().plus(sender.look().times(loaded + 1))))) {
            loaded++;
        }
        return loaded <= 0 ? 0 : sender.sightDistance(loaded);
    }

    /** For a single block: before the sender's eyes, and short of the terrain. */
    Pose inSight() {
        double distance = Math.max(0, sightDistance(GAP + 1) - 0.1);
        return new Pose(
                Pos.containing(sender.eye().plus(sender.look().times(distance))).corner(), Rotation.NONE);
    }

    /** Upright and on the world's grid, ahead of the sender, with its bottom {@code lift} above their feet. */
    Pose inFront(GridBox box, int lift) {
        Vec3 ahead = Side.nearest(sender.look(), Side.AROUND).step().corner();
        Vec3 size = box.size();
        Vec3 foot =
                Pos.containing(sender.position()).centre().plus(ahead.times(Math.abs(ahead.dot(size)) / 2 + GAP + 0.5));
        Vec3 origin = foot.minus(box.centre()).plus(new Vec3(0, size.y() / 2 + lift, 0));
        return new Pose(Pos.containing(origin).corner(), Rotation.NONE);
    }

    /** {@code name} is what a refusal calls the structure file. */
    Imported read(String name, byte[] file) throws Refusal {
        try {
            return groups.server().builds().importStructure(file);
        } catch (BridgeException unreadable) {
            throw Text.FILE_UNREADABLE.refusal(name, unreadable.getMessage());
        }
    }

    /** Makes a structure ready to {@link #admit}. {@code place} is given the bounds of its blocks. */
    Built build(Imported imported, Function<GridBox, Pose> place) throws Refusal {
        Contents contents = groups.saves().readStructure(imported);
        ServerGroup group = groups.newGroup();
        group.build(contents, place.apply(contents.about().bounds()));
        int kept = new KeptEntities(groups).adopt(group, imported.attached());
        release(group);
        return new Built(group, kept);
    }

    /** Hands a new group to the simulation, as the sender's own. */
    void release(ServerGroup group) {
        PlayerPort player = sender.player();
        group.body().setOwner(player == null ? null : player.uuid());
        try {
            group.body().setSimulated(true);
        } catch (IllegalStateException tooWide) {
            sender.reply(Text.TOO_WIDE.with(tooWide.getMessage()));
        }
    }

    Pose nearestFree(ServerGroup group, Pose wanted) throws Refusal {
        Vec3 shift = new FreePlace(groups, group, wanted)
                .shift(new WorldBox(sender.position().minus(GIRTH), sender.eye().plus(GIRTH)));
        return shift.length() > 0 ? new Pose(wanted.origin().plus(shift), wanted.rotation()) : wanted;
    }

    /** Adds a group that has just been built to the level, at the nearest free place, or ends it. */
    void admit(ServerGroup group) throws Refusal {
        try {
            Pose free = nearestFree(group, group.pose());
            if (!free.equals(group.pose())) {
                group.membership().relocate(free);
            }
            requireWelcome(group, free);
        } catch (Refusal | RuntimeException failure) {
            group.discard();
            throw failure;
        }
        group.membership().enterLevel();
    }

    /**
     * For a group of any level that is to be put at {@code pose} in this one. Claims are asked about each block, as for
     * a docking, since it would be as much in the way.
     */
    void requireWelcome(ServerGroup group, Pose pose) throws Refusal {
        GridBox box = Objects.requireNonNullElse(group.gridBounds(), GridBox.UNIT);
        requireUnclaimed(Pos.containing(pose.toWorld(box.centre())));
        if (sender.player() != null && group.isActive()) {
            for (Found block : group.active().blocks(group.id())) {
                Pos there = pose.worldBlockOf(block.position());
                if (isAskedAbout(there)) {
                    Protection.requirePlace(sender.player(), there, block.state());
                }
            }
        }
    }

    /** For changing or ending a whole group where it is. */
    void requirePermission(ServerGroup group) throws Refusal {
        Access access = new Access(group);
        access.requireOpen(sender.player());
        requireUnclaimed(Pos.containing(group.entity().position()));
        for (Pos cell : access.extent()) {
            if (isAskedAbout(cell)) {
                requireUnclaimed(cell);
            }
        }
    }

    private void requireUnclaimed(Pos cell) throws Refusal {
        if (!groups.level().isLoaded(cell)) {
            throw Text.NOT_LOADED.refusal(cell);
        }
        Protection.require(sender.player(), cell, groups.states().vanilla("stone"));
    }

    /** Claim mods would load the chunk. So only an operator's group may reach beyond the loaded world. */
    private boolean isAskedAbout(Pos cell) throws Refusal {
        PlayerPort player = sender.player();
        boolean isLoaded = groups.level().isLoaded(cell);
        if (!isLoaded && player != null && !player.has(Permission.BYPASS_LOCKS)) {
            throw Text.NOT_LOADED.refusal(cell);
        }
        return isLoaded;
    }

    record Built(ServerGroup group, int keptEntities) {}
}
