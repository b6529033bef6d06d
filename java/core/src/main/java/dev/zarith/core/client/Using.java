package dev.zarith.core.client;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.generated.client.DrivingCalls.HelmView;
import dev.zarith.core.client.port.LocalPlayerPort;
import dev.zarith.core.client.port.LocalPlayerPort.Answer;
import dev.zarith.core.client.view.Ropes;
import dev.zarith.core.math.Pos;
import org.jspecify.annotations.Nullable;

/**
 * The use button on a group's block: using it, placing, sitting down, or else using the item, main hand first. In
 * drag mode it picks the group up or drops it.
 */
public final class Using {
    /** The game's pause before a held button acts again. */
    public static final int REPEAT_TICKS = 4;

    /** How long a server waits for a lead's second click. */
    private static final int LEAD_TICKS = 1200;

    private final NativeClient client;
    private final Aim aim;
    private final Mining mining;
    private final Driving driving;
    private final Ropes ropes;
    private final LocalPlayerPort player;
    private final Runnable send;
    /** Since the last press that dragged. */
    private int ticksSincePress = REPEAT_TICKS + 1;
    /** For how many more ticks a lead may hang from a group that was clicked with it. */
    private int leadTicks;

    Using(
            NativeClient client,
            Aim aim,
            Mining mining,
            Driving driving,
            Ropes ropes,
            LocalPlayerPort player,
            Runnable send) {
        this.client = client;
        this.aim = aim;
        this.mining = mining;
        this.driving = driving;
        this.ropes = ropes;
        this.player = player;
        this.send = send;
    }

    /** Returns whether a group is aimed at or held. If none is, the game deals with the click. */
    public boolean press() {
        Hit hit = aim.target();
        if (client.isInDragMode()) {
            return drag(hit);
        }
        if (hit != null && (player.held(false) == Held.LEAD || player.held(true) == Held.LEAD)) {
            leadTicks = LEAD_TICKS;
        }
        if (hit != null && !mining.isActive() && !player.isRowing() && !act(hit, false) && !act(hit, true)) {
            offer(hit);
        }
        return hit != null;
    }

    /**
     * Whether a click on a block of the world may launch, or tie or cut a lead. The game's client would go on to open a
     * book, or to use the other hand.
     */
    public boolean takesInWorld(Pos position, int state, boolean offHand) {
        return player.mayBuild()
                && switch (player.held(offHand)) {
                    case HELM_KEY -> player.isIn(state, BlockTag.HELMS);
                    case LEAD -> player.isIn(state, BlockTag.POSTS) && leadTicks > 0;
                    case SHEARS -> player.isIn(state, BlockTag.POSTS) && ropes.reach(position);
                    default -> false;
                };
    }

    void tick() {
        leadTicks = Math.max(leadTicks - 1, 0);
        ticksSincePress = Math.min(ticksSincePress + 1, REPEAT_TICKS + 1);
    }

    /** The game repeats a held button, which would drop what it has just picked up. */
    private boolean drag(@Nullable Hit hit) {
        if (ticksSincePress > REPEAT_TICKS) {
            if (!client.release(false)
                    && (hit == null || !client.useBlock(hit.group(), hit.cell(), hit.side(), false))) {
                return false;
            }
            send.run();
            player.swing(false);
        }
        ticksSincePress = 0;
        return true;
    }

    private boolean act(Hit hit, boolean offHand) {
        if (player.interact(hit, offHand)) {
            return true;
        } else if ((!offHand && (takeHelm(hit) || open(hit) || click(hit, Answer.ALL)))
                || place(hit, offHand)
                || useTool(hit, offHand)
                || (!offHand && click(hit, Answer.SOME))
                || (!offHand && sit(hit))) {
            send.run();
            player.swing(offHand);
            return true;
        }
        // The sea in front of a hull is the game's to scoop, so the item's own use comes first.
        return (player.held(offHand) != Held.NOTHING && player.useItem(offHand)) || work(hit, offHand);
    }

    /** To steer, or sneaking with a compass, to dock. */
    private boolean takeHelm(Hit hit) {
        HelmView helm = helmOf(hit);
        return helm != null
                && !hit.isFire()
                && hit.position().equals(helm.block())
                && (player.isSneaking() ? holdsKey() : !driving.isActive())
                && client.useBlock(hit.group(), hit.cell(), hit.side(), false);
    }

    /** A click that the hands have no use for may be for a seat or a new helm, which only the server knows. */
    private void offer(Hit hit) {
        if (!hit.isFire()
                && !player.isSneaking()
                && !driving.isActive()
                && (holdsKey() || helmOf(hit) != null)
                && client.useBlock(hit.group(), hit.cell(), hit.side(), false)) {
            send.run();
        }
    }

    private @Nullable HelmView helmOf(Hit hit) {
        return client.driving().helm(hit.group());
    }

    private boolean holdsKey() {
        return player.held(false) == Held.HELM_KEY || player.held(true) == Held.HELM_KEY;
    }

    private boolean clicksPastBlock() {
        return player.isSneaking() && (player.held(false) != Held.NOTHING || player.held(true) != Held.NOTHING);
    }

    private boolean open(Hit hit) {
        return !hit.isFire()
                && (player.opensByHand(hit.state()) || player.isBed(hit.state()))
                && !clicksPastBlock()
                && client.useBlock(hit.group(), hit.cell(), hit.side(), false);
    }

    /** The server has the block act, or else the item. A compass on a lectern is for a new helm. */
    private boolean click(Hit hit, Answer answer) {
        return !hit.isFire()
                && player.answerOf(hit.state()) == answer
                && !clicksPastBlock()
                && !(holdsKey() && player.isIn(hit.state(), BlockTag.HELMS))
                && client.placeBlock(hit.group(), hit.cell(), hit.side(), hit.localPoint(), false);
    }

    /** Only the server knows whether a shovel has found work, so a torch in the other hand has its turn too. */
    private boolean work(Hit hit, boolean offHand) {
        Held held = player.held(offHand);
        if (!held.worksOnBlocks()
                || hit.isFire()
                || !player.mayBuild(hit)
                || !client.placeBlock(hit.group(), hit.cell(), hit.side(), hit.localPoint(), offHand)) {
            return false;
        }
        send.run();
        player.swing(offHand);
        return offHand || held == Held.BUCKET || player.held(true) == Held.NOTHING;
    }

    private boolean sit(Hit hit) {
        GroupView group = client.view(hit.group(), 1);
        return group != null
                && group.isVehicle()
                && helmOf(hit) == null
                && !driving.isActive()
                && !player.isSneaking()
                && client.useBlock(hit.group(), hit.cell(), hit.side(), false);
    }

    /** Food is eaten unless the player sneaks: only the server knows whether it would grow there. */
    private boolean place(Hit hit, boolean offHand) {
        Held held = player.held(offHand);
        return (held == Held.BLOCK || (held == Held.EDIBLE_BLOCK && player.isSneaking()))
                && player.mayBuild(hit)
                && client.placeBlock(hit.group(), hit.cell(), hit.side(), hit.localPoint(), offHand);
    }

    /** As in the world, a shield in the off hand goes up in place of stripping, unless the player sneaks. */
    private boolean useTool(Hit hit, boolean offHand) {
        Held held = player.held(offHand);
        boolean blocks = player.held(true) == Held.SHIELD && !player.isSneaking();
        return (held.isLighter()
                        || held == Held.LEAD
                        || (held == Held.AXE && !blocks && player.yieldsToAxe(hit.state())))
                && !hit.isFire()
                && player.mayBuild(hit)
                && client.useBlock(hit.group(), hit.cell(), hit.side(), offHand);
    }
}
