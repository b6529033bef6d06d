package dev.zarith.core.server.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.zarith.core.bridge.generated.JointsCalls;
import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointKind;
import dev.zarith.core.bridge.generated.JointsCalls.JointState;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.soak.Tally.Deed;
import dev.zarith.standin.Player;
import dev.zarith.standin.server.DroppedItem;
import java.util.List;
import java.util.Random;

/** The joints of a {@link Soak}. Each lead that is tied must be on a joint, or have dropped once. */
final class Tethers {
    private static final int MAX_JOINTS = 4;
    private static final double LONGEST = 60;
    private static final double BREAKING_FORCE = 3e5;

    private final SoakServer server;
    private final Random random;
    /** Tied, and not seen to drop. */
    private int leadsOut;

    Tethers(SoakServer server, Random random) {
        this.server = server;
        this.random = random;
        server.game.setup.spawnsDrops = true;
    }

    /** With a lead to another group, or with a rope or a spring that can break to the floor. */
    void tie(ServerGroup group, Pos block, ServerGroup other, Pos otherBlock) {
        JointEnd first = new JointEnd(group.id(), block, block.centre());
        Vec3 from = group.pose().centreOf(block);
        Pos floor = new Pos((int) from.x() / 8, SoakServer.GROUND - 1, (int) from.z() / 8);
        boolean isLead = !group.equals(other) && random.nextInt(3) > 0;
        double length = from.minus(isLead ? other.pose().centreOf(otherBlock) : floor.centre())
                        .length()
                + 1;
        if (length > LONGEST || library().joints(null).size() >= MAX_JOINTS) {
            return;
        }
        if (isLead) {
            library().tieLead(first, new JointEnd(other.id(), otherBlock, otherBlock.centre()), length);
            leadsOut++;
        } else {
            JointKind kind = random.nextBoolean() ? new JointKind.Rope(length) : new JointKind.Spring(length, 0.5, 1);
            library().link(first, new JointEnd(null, floor, floor.centre()), kind, null, BREAKING_FORCE, false);
        }
        server.tally.add(Deed.TIED);
    }

    boolean holds(ServerGroup group) {
        return !library().joints(group.id()).isEmpty();
    }

    void cut() {
        library().joints(null).stream().findFirst().ifPresent(joint -> library().unlink(joint.id()));
    }

    /** Call it after each tick, before the void can take a lead. Other items go too: the ledger has them. */
    void pickUpLeads() {
        for (DroppedItem item : server.level.entities.all(DroppedItem.class)) {
            if (item.stack.item().endsWith("lead")) {
                leadsOut -= item.stack.count();
                server.tally.add(Deed.LEAD_RETURNED);
            }
            server.level.entities.remove(item, true);
        }
    }

    /** Once all has been still for a while. */
    void check() {
        pickUpLeads();
        List<JointState> joints = library().joints(null);
        assertEquals(leadsOut, joints.stream().filter(JointState::isLead).count(), "the leads that are tied");
        for (JointState joint : joints) {
            for (JointEnd end : List.of(joint.first(), joint.second())) {
                if (end.group() != null) {
                    assertNotNull(server.level.groups().find(end.group()).block(end.block()), "a joint's block");
                }
            }
        }
        for (Player guest : server.guests()) {
            for (ServerGroup group : server.level.groups().all()) {
                boolean hasRopes = joints.stream()
                        .anyMatch(joint ->
                                Integer.valueOf(group.id()).equals(joint.first().group()));
                boolean isSeen = guest.client().library().view(group.id(), 1) != null;
                assertEquals(
                        isSeen && hasRopes, guest.client().session().ropes().hangFrom(group.id()), "ropes");
                if (isSeen && hasRopes) {
                    server.tally.add(Deed.ROPE_COMPARED);
                }
            }
        }
    }

    private JointsCalls library() {
        return server.level.groups().server().joints();
    }
}
