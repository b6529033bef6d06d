package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Result.passed;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.StagePort;
import dev.zarith.core.server.selftest.Result.Check;
import dev.zarith.core.server.selftest.Result.NotTried;
import dev.zarith.core.text.Refusal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the steps of one self test share. It knows which groups are theirs, and ends no others. */
final class Trial {
    private final LevelGroups groups;
    private final SenderPort sender;
    private final StagePort stage;
    /** The parts that come off a group keep its owner, which is how they are known. */
    private final UUID owner = UUID.randomUUID();

    private final Set<ServerGroup> made = new LinkedHashSet<>();
    private @Nullable Pos held;
    private @Nullable Site site;

    Trial(LevelGroups groups, SenderPort sender, StagePort stage) {
        this.groups = groups;
        this.sender = sender;
        this.stage = stage;
    }

    LevelGroups groups() {
        return groups;
    }

    LevelPort level() {
        return groups.level();
    }

    States states() {
        return groups.states();
    }

    SenderPort sender() {
        return sender;
    }

    StagePort stage() {
        return stage;
    }

    Site site() {
        return Objects.requireNonNull(site, "this step must need the site");
    }

    /** Keeps a chunk ticking from now on, in place of the one before. */
    void hold(Pos place) {
        held = place;
        stage.hold(place);
    }

    void occupy(Site free) {
        site = free;
    }

    ServerGroup own(ServerGroup group) {
        made.add(group);
        groups.forgoCopies(group);
        return group;
    }

    /** A group that is the test's own from the start. */
    ServerGroup newGroup() {
        return own(groups.newGroup());
    }

    /** Adds a solid group that stays where it is put: a box of one block, with a corner at a cell of the site. */
    ServerGroup spawn(String block, Pos cell, Pos size) throws Refusal {
        BlockList blocks = new BlockList();
        Site.cellsOf(size).forEach(at -> blocks.add(at, states().vanilla(block)));
        ServerGroup group = newGroup();
        group.build(blocks, Map.of(), new Pose(site().at(cell).corner(), Rotation.NONE), GroupFlags.SOLID);
        group.body().setOwner(owner);
        group.membership().enterLevel();
        return group;
    }

    /** Hands a group to the simulation. */
    void release(ServerGroup group) {
        group.body().setOwner(owner);
        group.body().setSimulated(true);
    }

    /** Those that are loaded, with the parts that have come off them. */
    List<ServerGroup> ownGroups() {
        List<ServerGroup> near = site == null ? List.of() : groups.intersecting(site.surroundings());
        near.stream().filter(group -> owner.equals(group.body().owner())).forEach(made::add);
        return made.stream().filter(ServerGroup::isActive).toList();
    }

    /** Takes all that a check changes on the site for the test's own. */
    Result watch(Check check) throws Refusal {
        return site == null || !site.isLoaded() ? check.run() : site.watch(check);
    }

    /** For each tick of a wait. Returns why it is no use to go on, if so. */
    @Nullable
    NotTried keepUp() {
        if (held != null) {
            stage.hold(held);
        }
        if (site == null) {
            return null;
        }
        for (ServerGroup group : ownGroups()) {
            if (!site.contains(group.bounds().centre())) {
                group.discard();
                throw new Fault("LevelAdapter.readSection", "a group has passed through the site's glass");
            }
        }

        return groups.simulation().isHalted() ? new NotTried("the game is frozen, or Zarith's physics paused") : null;
    }

    /** Ends all that earlier steps have made. Returns why the site cannot be used, if so. */
    @Nullable
    NotTried clearSite() {
        discardGroups();
        site().reset();
        return whyDisturbed();
    }

    /** A step that could do harm asks this right before. */
    @Nullable
    NotTried whyDisturbed() {
        boolean isAlone = site().hasOnlyOurs() && ownGroups().containsAll(groups.intersecting(site().box()));
        return isAlone ? null : new NotTried("something else has come into the site");
    }

    Result cleanUp() {
        int blocks = 0;
        try {
            discardGroups();
        } finally {
            if (site != null) {
                blocks = site.remove();
            }
        }
        for (ServerGroup group : made) {
            expect(!group.entity().isInLevel(), "EntityAdapter.discard", "the entity of a group is still in the level");
        }
        return passed("%d block(s) are removed, and every entity", blocks);
    }

    private void discardGroups() {
        try {
            ownGroups();
        } finally {
            made.forEach(ServerGroup::discard);
        }
    }
}
