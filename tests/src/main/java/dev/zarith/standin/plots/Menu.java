package dev.zarith.standin.plots;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Gear;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A screen, with a stack on the cursor. A container's holds the block entity itself, as the game's does. That of a
 * crafting table or an anvil has slots of its own, which it empties as it closes.
 */
public final class Menu implements PlotPort.Screen {
    private static final double EXTRA_REACH = 4;

    private final HiddenLevel level;
    private final Pos position;
    private final String block;
    private final Inventory entity;
    private final Gear gear;
    private final Supplier<Vec3> eye;
    private Stack carried = Stack.EMPTY;
    private boolean isOpen = true;

    Menu(HiddenLevel level, Pos position, Gear gear, Supplier<Vec3> eye) {
        this.level = level;
        this.position = position;
        this.gear = gear;
        this.eye = eye;
        block = level.state(position).path();
        entity = ownsSlots()
                ? new Inventory(block.equals("anvil") ? 2 : 9)
                : Objects.requireNonNull(level.entities.get(position));
        level.sound("open", position);
        countOpeners(1);
    }

    /** The filled slots, in order. */
    public List<Stack> shown() {
        return Stream.of(entity.slots).filter(stack -> !stack.isEmpty()).toList();
    }

    public Stack carried() {
        return carried;
    }

    /** Whether what {@link #shown} gives is in no block. */
    public boolean ownsSlots() {
        return block.matches("crafting_table|anvil");
    }

    /** Takes the player's last stack onto an empty cursor. */
    public void takeFromPockets() {
        if (isOpen && isValid() && carried.isEmpty()) {
            carried = gear.pockets.removeLast();
        }
    }

    /** What the game's side does when a screen's code throws. */
    public void fail(Throwable cause) {
        Objects.requireNonNull(level.tenantAt(position)).fail(cause);
    }

    /** Takes a slot's stack onto an empty cursor, or else puts down as much as fits. */
    public void click(int slot) {
        if (isOpen && isValid() && slot < entity.slots.length) {
            if (carried.isEmpty()) {
                carried = entity.slots[slot];
                entity.slots[slot] = Stack.EMPTY;
            } else {
                carried = entity.add(slot, carried);
            }
        }
    }

    /** The game closes a screen whose block has gone or is out of reach. */
    public void tick() {
        if (isOpen && !isValid()) {
            close();
        }
    }

    @Override
    public boolean isOpen() {
        return isOpen;
    }

    @Override
    public void close() {
        if (!carried.isEmpty()) {
            gear.pockets.add(carried);
        }
        if (ownsSlots()) {
            gear.pockets.addAll(shown());
            Arrays.fill(entity.slots, Stack.EMPTY);
        }
        if (isOpen) {
            countOpeners(-1);
        }
        carried = Stack.EMPTY;
        isOpen = false;
    }

    private void countOpeners(int change) {
        entity.openers += change;
        Tenant tenant = level.tenantAt(position);
        if (tenant != null && entity.equals(level.entities.get(position))) {
            tenant.blockEvent(position, 1, entity.openers);
        }
    }

    private boolean isValid() {
        Tenant tenant = level.tenantAt(position);
        boolean stands =
                ownsSlots() ? level.state(position).path().equals(block) : entity.equals(level.entities.get(position));
        if (tenant == null || !stands) {
            return false;
        }
        Vec3 way = tenant.deck().pose().toLocal(eye.get()).minus(position.centre());
        return new Vec3(outside(way.x()), outside(way.y()), outside(way.z())).length() < gear.reach() + EXTRA_REACH;
    }

    private static double outside(double fromMiddle) {
        return Math.max(Math.abs(fromMiddle) - 0.5, 0);
    }
}
