package dev.zarith.core.server.joints;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.JointsCalls;
import dev.zarith.core.bridge.generated.JointsCalls.EndedJoint;
import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointState;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.Logbook;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Two clicks with a lead tie a group to a post or to another, and shears cut that. */
public final class Leads {
    private static final int LONGEST = 24;
    private static final double SHORTEST = 3;
    private static final double SLACK = 0.3;
    /** For the second click, or for both after a command. */
    private static final int PATIENCE_TICKS = 1200;
    /** A button that is still held repeats its click, which must not start another lead. */
    private static final int REPEAT_TICKS = 10;

    private final GroupHost host;
    private final Map<UUID, Errand> errands = new HashMap<>();
    private final Map<UUID, Vec3> cut = new HashMap<>();

    Leads(GroupHost host) {
        this.host = host;
    }

    /** The player's next two clicks with a lead make such a joint, and cost nothing. */
    public void prepare(PlayerPort player, LinkKind kind) {
        errands.put(player.uuid(), new Errand(kind, null, now()));
    }

    /** A right click on a block of a group. Returns whether it was for a lead. */
    public boolean use(PlayerPort player, ServerGroup group, Intent.Use use) {
        return useAboard(
                player,
                new Click(group, use.position(), use.side()),
                use.offHand(),
                state -> player.isSneaking() || !host.states().game().opensByHand(state));
    }

    /** The same for a click that the game's own logic would get next. A chest opens, but a post takes the lead. */
    public boolean click(PlayerPort player, ServerGroup group, Intent.Place click) {
        return useAboard(
                player,
                new Click(group, click.against(), click.side()),
                click.offHand(),
                state -> player.held(click.offHand()) == Held.SHEARS
                        || host.states().isIn(state, BlockTag.POSTS));
    }

    private boolean useAboard(PlayerPort player, Click click, boolean offHand, IntPredicate yields) {
        ServerGroup group = Objects.requireNonNull(click.group());
        Held held = player.held(offHand);
        Block block = held == Held.LEAD || held == Held.SHEARS ? group.block(click.block()) : null;
        if (block == null || !yields.test(block.state()) || !player.mayBuild(Pos.containing(click.place()))) {
            return false;
        }
        if (held == Held.SHEARS) {
            return shear(player, click, offHand);
        }
        Errand errand = errandOf(player);
        Click first = errand == null ? null : errand.first();
        if (errand != null && first != null && !group.equals(first.group())) {
            attempt(player, () -> tie(player, errand.kind(), first, click, offHand));
        } else if (errand == null || !errand.isEcho(now())) {
            attempt(player, () -> {
                new Access(group).requireMove(player);
                errands.put(player.uuid(), new Errand(errand == null ? null : errand.kind(), click, now()));
                if (first == null) {
                    player.tell((errand == null || errand.kind() == null ? Text.LEAD_BEGUN : Text.LINK_BEGUN).with());
                }
            });
        }
        return true;
    }

    /** A right click on a block of the world. Returns whether it was for a lead, so that the game must ignore it. */
    public boolean useInWorld(PlayerPort player, Pos position, boolean offHand) {
        Held held = player.held(offHand);
        if ((held != Held.LEAD && held != Held.SHEARS)
                || !host.library().isUsable()
                || !host.level().isReadable(position)
                || !player.mayBuild(position)) {
            return false;
        }
        Click click = new Click(null, position, Side.UP);
        boolean isPost = host.states().isIn(host.level().state(position), BlockTag.POSTS);
        if (held == Held.SHEARS) {
            return isPost && shear(player, click, offHand);
        }
        Errand errand = errandOf(player);
        Click first = errand == null ? null : errand.first();
        if (errand == null || first == null || (errand.kind() == null && !isPost)) {
            return false;
        }
        attempt(player, () -> tie(player, errand.kind(), first, click, offHand));
        return true;
    }

    /** A lead that was cut drops where the player stands, and not into the sea at its other end. */
    Vec3 placeOf(EndedJoint ended) {
        return Objects.requireNonNullElse(cut.remove(ended.id()), ended.place());
    }

    private void tie(PlayerPort player, @Nullable LinkKind kind, Click first, Click second, boolean offHand)
            throws Refusal {
        errands.put(player.uuid(), new Errand(null, null, now()));
        require(player, first);
        require(player, second);
        // Claim mods have been asked, and may have done anything.
        if (!first.isThere() || !second.isThere() || player.held(offHand) != Held.LEAD) {
            throw Text.CHANGED_MEANWHILE.refusal(Pos.containing(second.place()));
        }
        JointEnd from = knot(first);
        JointEnd to = knot(second);
        double distance =
                first.toWorld(from.point()).minus(second.toWorld(to.point())).length();
        if (kind != null) {
            kind.link(library(), first, second);
            player.tell(Text.LINKED.with(kind.word()));
        } else if (distance > LONGEST) {
            throw Text.LEAD_TOO_SHORT.refusal(LONGEST);
        } else {
            library().tieLead(from, to, Math.max(SHORTEST, distance + SLACK));
            player.consumeHeld(offHand);
            player.tell(Text.LEAD_TIED.with());
        }
        Logbook.of(Objects.requireNonNull(first.group())).note(player, "tied %s");
    }

    /** On the side that was clicked of a whole block, where the lead can be seen, and else in the middle. */
    private JointEnd knot(Click click) {
        ServerGroup group = click.group();
        Block block = group == null ? null : group.block(click.block());
        boolean isWhole =
                block != null && host.states().facts(block.state()).collision().contains(GridBox.UNIT);
        return isWhole ? click.endOnSide() : click.end();
    }

    private boolean shear(PlayerPort player, Click click, boolean offHand) {
        ServerGroup group = click.group();
        List<JointState> found = library().joints(group == null ? null : group.id()).stream()
                .filter(joint ->
                        joint.isLead() && (click.isAt(joint.first(), joint) || click.isAt(joint.second(), joint)))
                .toList();
        for (JointState joint : found) {
            attempt(player, () -> {
                Integer holder = joint.first().group();
                ServerGroup freed =
                        group != null || holder == null ? group : host.index().find(holder);
                require(player, click);
                if (group == null && freed != null) {
                    new Access(freed).requireMove(player);
                }
                if (library().unlink(joint.id())) {
                    if (holder != null) {
                        cut.put(joint.id(), player.eye().minus(new Vec3(0, 1, 0)));
                    }
                    player.wearHeld(offHand);
                    Logbook.of(Objects.requireNonNull(freed)).note(player, "cut %s loose");
                }
            });
        }
        return !found.isEmpty();
    }

    private void require(PlayerPort player, Click click) throws Refusal {
        ServerGroup group = click.group();
        if (group == null) {
            Protection.require(player, click.block(), host.level().state(click.block()));
        } else if (group.isActive()) {
            new Access(group).requireMove(player);
        }
    }

    private @Nullable Errand errandOf(PlayerPort player) {
        errands.values().removeIf(errand -> errand.isOver(now()));
        return errands.get(player.uuid());
    }

    private static void attempt(PlayerPort player, Step step) {
        try {
            step.run();
        } catch (Refusal refusal) {
            player.tell(refusal.reason());
        } catch (BridgeException.Refused refused) {
            player.tell(Text.LIBRARY_REFUSED.with(refused.getMessage()));
        }
    }

    private long now() {
        return host.level().gameTime();
    }

    private JointsCalls library() {
        return host.server().joints();
    }

    private interface Step {
        void run() throws Refusal;
    }

    /** With neither a kind nor a click, it stands for a lead that has just been tied. */
    private record Errand(@Nullable LinkKind kind, @Nullable Click first, long since) {
        boolean isEcho(long now) {
            return kind == null && first == null && now - since < REPEAT_TICKS;
        }

        boolean isOver(long now) {
            return Math.abs(now - since) > PATIENCE_TICKS || (first != null && !first.isThere());
        }
    }
}
