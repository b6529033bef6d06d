package dev.zarith.standin.client;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.call.Answer;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.InventoryPort;
import dev.zarith.core.client.port.LocalPlayerPort;
import dev.zarith.core.math.Pos;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.block.Items;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.ItemAim;
import dev.zarith.standin.plots.Clicks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player at a client, as Zarith's clicks meet them. */
public final class Hands implements LocalPlayerPort {
    /** What has been done with the hands: {@code swing main}, {@code item off}, {@code interact main}. */
    public final List<String> deeds = new ArrayList<>();

    public boolean isRowing;
    public boolean isUsingItem;

    /** As when a mod's entity takes right clicks. */
    public boolean entityTakesClicks;

    /** Whether using an item by itself does anything, as eating does. */
    public boolean itemsHaveUses;

    public int slotSyncs;

    /** What the last item that aims by itself has found. */
    public @Nullable Pos itemTarget;

    private final Client client;
    private int breakDelay;
    private String rememberedTool = "";

    Hands(Client client) {
        this.client = client;
    }

    @Override
    public boolean knowsGroup(int group) {
        return client.level().hasGroup(group);
    }

    @Override
    public boolean isSpectator() {
        return client.gear.mode == Gear.Mode.SPECTATOR;
    }

    @Override
    public boolean isCreative() {
        return client.gear.mode == Gear.Mode.CREATIVE;
    }

    @Override
    public boolean isSneaking() {
        return client.player().isSneaking();
    }

    @Override
    public boolean isRowing() {
        return isRowing;
    }

    @Override
    public boolean isUsingItem() {
        return isUsingItem;
    }

    @Override
    public boolean mayBuild() {
        return client.gear.mayBuild();
    }

    @Override
    public boolean mayBuild(Hit hit) {
        return mayBuild() && Math.max(Math.abs(hit.point(0)), Math.abs(hit.point(2))) < client.level().source.border;
    }

    @Override
    public boolean holdsSpear() {
        return client.gear.mainHand.item().endsWith("spear");
    }

    @Override
    public boolean canBreak(Hit hit) {
        return client.gear.toolCanBreak() && client.gear.mayHandle(states().get(hit.state()));
    }

    @Override
    public float breakProgress(Hit hit) {
        return client.player().breakProgress(states().get(hit.state()));
    }

    @Override
    public int breakDelay() {
        return breakDelay;
    }

    @Override
    public void setBreakDelay(int ticks) {
        breakDelay = ticks;
    }

    @Override
    public void rememberTool() {
        rememberedTool = client.gear.mainHand.item();
    }

    @Override
    public boolean holdsRememberedTool() {
        return rememberedTool.equals(client.gear.mainHand.item());
    }

    @Override
    public boolean opensByHand(int state) {
        return states().opensByHand(state);
    }

    @Override
    public boolean isBed(int state) {
        return states().get(state).path().endsWith("_bed");
    }

    @Override
    public Answer answerOf(int state) {
        return Clicks.isTakenBy(states().get(state)) ? Answer.ALL : Answer.NONE;
    }

    @Override
    public boolean isIn(int state, BlockTag tag) {
        return states().isIn(state, tag);
    }

    @Override
    public boolean yieldsToAxe(int state) {
        return states().axed(state) != null;
    }

    @Override
    public Held held(boolean offHand) {
        return Items.held(client.gear.hand(offHand), states());
    }

    @Override
    public InventoryPort inventory() {
        return client.inventory;
    }

    @Override
    public boolean interact(Hit hit, boolean offHand) {
        if (entityTakesClicks) {
            note("interact", offHand);
        }
        return entityTakesClicks;
    }

    @Override
    public boolean useItem(boolean offHand) {
        note("item", offHand);
        String item = client.gear.hand(offHand).item();
        if (ItemAim.isUsedBy(item)) {
            itemTarget = ItemAim.target(client.player(), item);
            double yaw = client.player().yaw;
            double pitch = client.player().pitch;
            client.send(server -> server.useItem(item, yaw, pitch));
            return itemsHaveUses || itemTarget != null;
        }
        return itemsHaveUses;
    }

    @Override
    public void sendSelectedSlot() {
        slotSyncs++;
    }

    @Override
    public void swing(boolean offHand) {
        note("swing", offHand);
    }

    private void note(String deed, boolean offHand) {
        deeds.add(deed + (offHand ? " off" : " main"));
    }

    private BlockStates states() {
        return client.level().source.states();
    }
}
