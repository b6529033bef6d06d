package dev.zarith.core.server.joints;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.bridge.generated.JointsCalls;
import dev.zarith.core.bridge.generated.JointsCalls.EndedJoint;
import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointState;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.store.Fate;
import dev.zarith.core.server.store.GroupRecord;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a level's joints need from the game: saves that agree, word of what has gone, and leads that come back. */
public final class Links implements GroupFeature {
    private final GroupHost host;
    private final Leads leads;
    private final Set<Integer> edited = new HashSet<>();
    private @Nullable ServerGroup unloading;
    /** As of the last check. A level without joints makes no call for them. */
    private boolean isAny;

    private boolean isDue;

    public Links(GroupHost host) {
        this.host = host;
        leads = new Leads(host);
        if (host.library().isUsable()) {
            library().setDimension(host.level().name());
        }
    }

    public Leads leads() {
        return leads;
    }

    /** The library has something to check or to report. */
    public void due() {
        isDue = true;
    }

    /** Call it after the library's tick, and before the store's. */
    public void tick() {
        if (isDue) {
            endOrphans();
            dropLeads();
        }
        if (isDue || !edited.isEmpty()) {
            // Tied groups go into one snapshot, or a crash would bring them back apart.
            for (int id : library()
                    .takeTiedGroups(edited.stream().mapToInt(Integer::intValue).toArray())) {
                ServerGroup group = host.index().find(id);
                if (group != null) {
                    group.edited();
                }
            }
            edited.clear();
        }
        isDue = false;
    }

    /** For the leads whose joints have ended. */
    public void dropLeads() {
        if (host.library().isUsable()) {
            library().takeEndedJoints().stream()
                    .filter(EndedJoint::isLead)
                    .forEach(ended -> host.level().attached().dropLead(leads.placeOf(ended)));
        }
    }

    /** Whether the world has something there for a joint to hold on to. */
    public boolean holds(Pos block) {
        return host.level().isReadable(block) && !isOpen(host.level().state(block));
    }

    @Override
    public void edited(ServerGroup group) {
        if (isAny) {
            edited.add(group.id());
        }
    }

    @Override
    public void unloading(ServerGroup group) {
        unloading = group;
    }

    @Override
    public void despawning(ServerGroup group) {
        if (!group.equals(unloading)) {
            library().unlinkAll(group.id());
        }
        unloading = null;
    }

    private void endOrphans() {
        Set<UUID> here = null;
        isAny = false;
        for (JointState joint : library().joints(null)) {
            isAny = true;
            UUID absent = joint.awaits();
            if (absent != null && here == null) {
                here = host.store().records().stream()
                        .filter(known -> known.dimension().equals(host.level().name()))
                        .map(GroupRecord::uuid)
                        .collect(Collectors.toSet());
            }
            boolean isOrphan = (absent == null || here == null)
                    ? hasLostItsBlock(joint.second(), joint.isLead())
                    : host.store().fate(absent) != Fate.ALIVE || !here.contains(absent);
            if (isOrphan) {
                library().unlink(joint.id());
            }
        }
    }

    private boolean hasLostItsBlock(JointEnd end, boolean isLead) {
        if (end.group() != null || !host.level().isReadable(end.block())) {
            return false;
        }
        int state = host.level().state(end.block());
        return isLead ? !host.states().isIn(state, BlockTag.POSTS) : isOpen(state);
    }

    private boolean isOpen(int state) {
        return host.states().isAir(state) || host.states().isReplaceable(state);
    }

    private JointsCalls library() {
        return host.server().joints();
    }
}
