package dev.zarith.standin.client;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.client.Mining;
import dev.zarith.core.client.Session;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.ItemAim;
import dev.zarith.standin.entity.Ray;
import org.jspecify.annotations.Nullable;

/** The crosshair and the mouse buttons. Zarith has the first word on each click, and the world the second. */
public final class Buttons {
    private static final int BREAK_PAUSE_TICKS = 5;
    private static final int MISS_PAUSE_TICKS = 10;

    /** How many blocks this client has broken, in the world and in groups. */
    public int blocksBroken;

    private final Client client;
    private Ray.@Nullable Struck worldHit;
    private boolean isAttackDown;
    private boolean hasJustBroken;
    private int missTicks;
    private @Nullable Pos mined;
    private float progress;

    Buttons(Client client) {
        this.client = client;
    }

    /** One right click, at what the player looks at now. */
    public void use() {
        pick(1);
        Session session = client.sessionIfAny();
        Ray.Struck hit = worldHit;
        if (session != null && session.using().press()) {
            return;
        }
        if (hit != null) {
            client.send(server -> server.useBlock(hit.cell(), hit.side()));
        }
        if (ItemAim.isUsedBy(client.gear.mainHand.item())) {
            client.hands.useItem(false);
        }
    }

    /** One middle click. The world's blocks are not picked. */
    public void pickBlock() {
        pick(1);
        client.session().picking().press();
    }

    /** Presses the attack button, which stays down. */
    public void pressAttack() {
        isAttackDown = true;
        pick(1);
        Session session = client.sessionIfAny();
        if (missTicks > 0) {
            return;
        }
        Mining.Click click =
                session == null ? Mining.Click.NOT_OURS : session.mining().press();
        hasJustBroken = click == Mining.Click.BROKE;
        if (click == Mining.Click.THREW) {
            missTicks = Integer.MAX_VALUE;
        } else if (click == Mining.Click.NOT_OURS && worldHit != null) {
            hasJustBroken = startMining(worldHit.cell());
        } else if (click == Mining.Click.NOT_OURS && !client.hands.isCreative()) {
            missTicks = MISS_PAUSE_TICKS;
        }
    }

    public void releaseAttack() {
        isAttackDown = false;
        hold(false);
    }

    void tick() {
        pick(1);
        hold(isAttackDown && !hasJustBroken);
        hasJustBroken = false;
        missTicks = Math.max(0, missTicks - 1);
    }

    void pick(double partialTick) {
        LocalPlayer player = client.player();
        Vec3 eye = player.eye().plus(player.drawnFrom.minus(player.feet()).times(1 - partialTick));
        Vec3 look = player.look();
        double reach = client.gear.reach();
        worldHit = new Ray(eye, look, reach).cast(client.level(), BlockFacts::outline);
        Session session = client.sessionIfAny();
        if (session != null) {
            session.scenery().placeArrows(partialTick);
            double gameHit = worldHit == null ? Double.POSITIVE_INFINITY : worldHit.distance();
            if (session.aim().pick(eye.x(), eye.y(), eye.z(), look.x(), look.y(), look.z(), reach, gameHit, partialTick)
                    != null) {
                worldHit = null;
            }
        }
    }

    private void hold(boolean isDown) {
        Session session = client.sessionIfAny();
        if (session != null) {
            session.mining().hold(isDown && missTicks <= 0);
        }
        missTicks = isDown ? missTicks : 0;
        if (!isDown || worldHit == null || missTicks > 0) {
            mined = null;
        } else if (client.hands.breakDelay() > 0) {
            client.hands.setBreakDelay(client.hands.breakDelay() - 1);
        } else if (worldHit.cell().equals(mined)) {
            progress += speedAt(worldHit.cell());
            if (progress >= 1) {
                client.hands.setBreakDelay(BREAK_PAUSE_TICKS);
                finishMining(worldHit.cell());
            }
        } else {
            startMining(worldHit.cell());
        }
    }

    /** Returns whether the block broke at once. */
    private boolean startMining(Pos cell) {
        mined = client.gear.mayBuild() ? cell : null;
        progress = 0;
        boolean breaks = mined != null && (client.hands.isCreative() || speedAt(cell) >= 1);
        if (breaks) {
            client.hands.setBreakDelay(client.hands.isCreative() ? BREAK_PAUSE_TICKS : 0);
            finishMining(cell);
        }
        return breaks;
    }

    private void finishMining(Pos cell) {
        mined = null;
        blocksBroken++;
        client.send(server -> server.breakBlock(cell));
    }

    private float speedAt(Pos cell) {
        return client.player().breakProgress(client.level().blockAt(cell));
    }
}
