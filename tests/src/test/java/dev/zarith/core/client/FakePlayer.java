package dev.zarith.core.client;

import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.EffectsPort;
import dev.zarith.core.client.port.LocalPlayerPort;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A player whose every answer is a field, and who writes down what is done with the hands. */
final class FakePlayer implements LocalPlayerPort, EffectsPort {
    final List<String> deeds = new ArrayList<>();
    final List<Vec3> hitSounds = new ArrayList<>();
    final List<Vec3> breakSounds = new ArrayList<>();
    final List<Vec3> chips = new ArrayList<>();
    final List<Vec3> debris = new ArrayList<>();
    final List<Vec3> smoke = new ArrayList<>();
    int groupWithNoEntity = -1;
    int door = -1;
    int log = -1;
    int crackles;
    boolean spectator;
    boolean creative;
    boolean sneaking;
    boolean rowing;
    boolean usingItem;
    boolean adventure;
    boolean spear;
    boolean sword;
    boolean entityTakesClicks;
    boolean itemsHaveUses;
    float progress = 0.125f;
    int delay;
    int slotSyncs;
    String tool = "pickaxe";
    Held mainHand = Held.NOTHING;
    Held otherHand = Held.NOTHING;
    private String remembered = "";

    @Override
    public boolean knowsGroup(int group) {
        return group != groupWithNoEntity;
    }

    @Override
    public boolean isSpectator() {
        return spectator;
    }

    @Override
    public boolean isCreative() {
        return creative;
    }

    @Override
    public boolean isSneaking() {
        return sneaking;
    }

    @Override
    public boolean isRowing() {
        return rowing;
    }

    @Override
    public boolean isUsingItem() {
        return usingItem;
    }

    @Override
    public boolean mayBuild(Hit hit) {
        return !adventure;
    }

    @Override
    public boolean holdsSpear() {
        return spear;
    }

    @Override
    public boolean canBreak(Hit hit) {
        return !(sword && creative);
    }

    @Override
    public float breakProgress(Hit hit) {
        return progress;
    }

    @Override
    public int breakDelay() {
        return delay;
    }

    @Override
    public void setBreakDelay(int ticks) {
        delay = ticks;
    }

    @Override
    public void rememberTool() {
        remembered = tool;
    }

    @Override
    public boolean holdsRememberedTool() {
        return remembered.equals(tool);
    }

    @Override
    public boolean opensByHand(int state) {
        return state == door;
    }

    @Override
    public Held held(boolean offHand) {
        return offHand ? otherHand : mainHand;
    }

    @Override
    public boolean interact(Hit hit, boolean offHand) {
        return entityTakesClicks && did("interact", offHand);
    }

    @Override
    public boolean useItem(boolean offHand) {
        return did("item", offHand) && itemsHaveUses;
    }

    @Override
    public void sendSelectedSlot() {
        slotSyncs++;
    }

    @Override
    public void swing(boolean offHand) {
        did("swing", offHand);
    }

    @Override
    public void playHitSound(int state, Vec3 place) {
        hitSounds.add(place);
    }

    @Override
    public void playBreakSound(int state, Vec3 place) {
        breakSounds.add(place);
    }

    @Override
    public void addChip(int state, Vec3 place) {
        chips.add(place);
    }

    @Override
    public void addDebris(int state, Vec3 place, Vec3 outward) {
        debris.add(place);
    }

    @Override
    public boolean yieldsToAxe(int state) {
        return state == log;
    }

    @Override
    public void addSmoke(Vec3 place) {
        smoke.add(place);
    }

    @Override
    public void playCrackle(Vec3 place) {
        crackles++;
    }

    boolean did(String what, boolean offHand) {
        return deeds.add(what + (offHand ? " off" : " main"));
    }
}
