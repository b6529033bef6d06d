package dev.zarith.core.server.helm;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.Logbook;
import dev.zarith.core.server.group.Quota;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Permission;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What players do at the helms of one level. */
public final class Helms {
    /** About as long as a particle lasts. */
    private static final int OUTLINE_TICKS = 15;

    /** Long enough to fall from the clouds. */
    private static final int SETTLING_TICKS = 200;

    private final GroupHost host;
    private final Assembly assembly;

    private final Map<UUID, Helmsman> helmsmen = new HashMap<>();
    private final Set<Helmsman> previewing = new LinkedHashSet<>();

    /** The groups that have just been launched, and when. */
    private final Map<ServerGroup, Long> launches = new HashMap<>();

    public Helms(GroupHost host, Assembly assembly) {
        this.host = host;
        this.assembly = assembly;
    }

    /** A right click on a block of the world. Returns whether it was for a helm, so that the game must ignore it. */
    public boolean useInWorld(PlayerPort player, Pos position, boolean offHand) {
        if (!host.level().isReadable(position)
                || !host.states().isIn(host.level().state(position), BlockTag.HELMS)
                || !player.mayBuild(position)) {
            return false;
        }
        Helmsman helmsman = helmsmanOf(player);
        if (player.held(offHand) != Held.HELM_KEY && (offHand || !standsInForOffHand(player, position))) {
            if (!helmsman.hasHadHint && !holdsKey(player) && mayLaunch(player)) {
                helmsman.hasHadHint = true;
                player.tell(Text.HELM_HINT.with());
            }
            return false;
        }
        if (!(offHand && player.held(false) == Held.HELM_KEY) && helmsman.click(now())) {
            attempt(player, () -> previewOrLaunch(player, helmsman, position));
        }
        return true;
    }

    /** A right click on a block of a group. Returns whether it was for a helm. */
    public boolean useAboard(PlayerPort player, ServerGroup group, Pos position) {
        ServerVehicle vehicle = new ServerVehicle(group);
        boolean hasKey = holdsKey(player);
        if (position.equals(vehicle.helm())) {
            if (!player.isSneaking()) {
                attempt(player, () -> new Access(group).requireOpen(player));
                vehicle.offerHelm(player);
            } else if (hasKey && helmsmanOf(player).click(now())) {
                attempt(player, () -> dock(player, group, position));
            }
            return hasKey || !player.isSneaking();
        }
        Block block = hasKey && vehicle.helm() == null ? group.block(position) : null;
        if (block == null
                || !host.states().isIn(block.state(), BlockTag.HELMS)
                || !group.body().isSimulated()) {
            return false;
        }
        if (helmsmanOf(player).click(now())) {
            attempt(player, () -> refit(player, group, position, block.state()));
        }
        return true;
    }

    /** Makes any block of a group its helm, and returns what to tell whoever did it. */
    public List<Message> fit(ServerGroup group, Pos helm, Side facing) throws Refusal {
        try {
            return fitting().fit(group, helm, facing, null);
        } catch (IllegalArgumentException | IllegalStateException unfit) {
            throw Text.LIBRARY_REFUSED.refusal(unfit.getMessage());
        }
    }

    /** Starts the pause that follows a launch, for another step that is as costly. Throws during that pause. */
    public void requireRested(PlayerPort player) throws Refusal {
        helmsmanOf(player).requireRested(now());
        helmsmanOf(player).startCoolDown(now());
    }

    /** Throws unless the player could take that block of the world along in a launch. It fires no event. */
    public void requireMovable(PlayerPort player, Pos cell, int state) throws Refusal {
        Draft.requireMovable(host.states(), player, cell, state);
    }

    /** Whether it may still be falling from where it was built. */
    public boolean hasJustLaunched(ServerGroup group) {
        return launches.containsKey(group);
    }

    /** Docks any group that has blocks where it is. A player may wall nobody in, and must be able to build there. */
    public void dockInPlace(ServerGroup group, @Nullable PlayerPort player) throws Refusal {
        if (player == null) {
            host.rest(group);
            Docking.putDown(group, host.server().builds().landing(group.id()), null);
        } else {
            new Docking(host, group, player).land(Pos.ZERO);
        }
    }

    /** Keeps the outlines of previews in sight. */
    public void tick() {
        launches.values().removeIf(time -> Math.abs(now() - time) > SETTLING_TICKS);
        previewing.removeIf(helmsman -> {
            Helmsman.Preview shown = helmsman.preview;
            long age = shown == null ? 0 : now() - shown.since();
            if (shown == null || age > Helmsman.PREVIEW_TICKS || !shown.player().isPresent()) {
                helmsman.preview = null;
                return true;
            } else if (age > 0 && age % OUTLINE_TICKS == 0 && !host.level().isFrozen()) {
                shown.player().showOutline(shown.outline());
            }
            return false;
        });
    }

    /** An empty lectern ends a click of the main hand with no effect, and the game then never tries the other. */
    private boolean standsInForOffHand(PlayerPort player, Pos helm) {
        return player.held(true) == Held.HELM_KEY
                && player.held(false) != Held.NOTHING
                && player.held(false) != Held.BOOK
                && !player.isSneaking()
                && host.states().get(host.level().state(helm), "has_book").equals("false");
    }

    private void previewOrLaunch(PlayerPort player, Helmsman helmsman, Pos helm) throws Refusal {
        Helmsman.Preview shown = helmsman.preview;
        helmsman.preview = null;
        host.library().require();
        requireMayLaunch(player);
        Protection.require(player, helm, host.level().state(helm));
        Draft draft = Draft.of(
                host,
                player,
                helm,
                host.setting(ServerConfig.MAX_LAUNCH_BLOCKS),
                cells -> helmsman.charge(now(), cells));
        // Only what they have seen is launched.
        if (shown != null
                && shown.draft().helm().equals(helm)
                && shown.draft().cells().equals(draft.cells())) {
            helmsman.preview = shown;
            helmsman.requireRested(now());
            launches.put(new Launch(host, assembly, fitting()).run(draft, player), now());
            helmsman.startCoolDown(now());
        } else {
            Verdict.preview(draft, draft.survey(host)).forEach(player::tell);
            List<Vec3> outline = Outline.of(draft.cells());
            player.showOutline(outline);
            helmsman.preview = new Helmsman.Preview(player, draft, outline, now());
            previewing.add(helmsman);
        }
    }

    private void dock(PlayerPort player, ServerGroup group, Pos helm) throws Refusal {
        Helmsman helmsman = helmsmanOf(player);
        helmsman.requireRested(now());
        new Access(group).requireUnfrozen(player);
        new Access(group).requireMove(player);
        helmsman.charge(now(), group.blockCount() * Joints.STEPS.size());
        Logbook logbook = Logbook.of(group);
        int blocks = new Docking(host, group, player).run(helm);
        logbook.note(player, "docked %s");
        player.tell(Text.HELM_DOCKED.with(blocks));
        helmsman.startCoolDown(now());
    }

    /** Whoever may move it and build there may replace a lost helm. A first one is for the group's owner to fit. */
    private void refit(PlayerPort player, ServerGroup group, Pos helm, int state) throws Refusal {
        new Access(group).requireMove(player);
        if (!host.server().floating().isTrimmed(group.id())) {
            requireMayLaunch(player);
            if (!player.uuid().equals(group.body().owner()) && !player.has(Permission.BYPASS_LOCKS)) {
                throw Text.NOT_YOURS.refusal(group.id());
            }
        }
        Pos there = group.pose().worldBlockOf(helm);
        if (!host.level().isLoaded(there) || !Protection.mayChange(player, there, state)) {
            throw Text.PROTECTED.refusal(there);
        }
        UUID owner = group.body().owner();
        if (owner != null && !host.store().isVehicleOf(group.entity().uuid(), owner)) {
            new Quota(host).requireRoom(player, owner);
        }
        new Quota(host).requireSize(player, group.blockCount());
        Vec3 look = group.pose().directionToLocal(player.look());
        fit(group, helm, Draft.facingOf(host.states(), state, look)).forEach(player::tell);
    }

    private void requireMayLaunch(PlayerPort player) throws Refusal {
        if (!player.has(Permission.LAUNCH)) {
            throw Text.HELM_NOT_PERMITTED.refusal();
        } else if (!mayLaunch(player)) {
            throw Text.HELM_SWITCHED_OFF.refusal();
        } else if (!host.level().viewer(player.id()).map(ViewerPort::hasMod).orElse(true)) {
            throw Text.HELM_NEEDS_MOD.refusal();
        }
    }

    private boolean mayLaunch(PlayerPort player) {
        return player.has(Permission.LAUNCH) && (host.setting(ServerConfig.PLAYERS_MAY_LAUNCH) || player.isOperator());
    }

    private Fitting fitting() {
        return new Fitting(host, host.setting(ServerConfig.TRIM_SHIPS));
    }

    private Helmsman helmsmanOf(PlayerPort player) {
        return helmsmen.computeIfAbsent(player.uuid(), _ -> new Helmsman());
    }

    private long now() {
        return host.level().gameTime();
    }

    private static boolean holdsKey(PlayerPort player) {
        return player.held(false) == Held.HELM_KEY || player.held(true) == Held.HELM_KEY;
    }

    private static void attempt(PlayerPort player, Deed deed) {
        try {
            deed.run();
        } catch (Refusal refusal) {
            player.tell(refusal.reason());
        } catch (BridgeException | IllegalArgumentException | IllegalStateException refused) {
            Log.warn("A helm has failed", refused);
            player.tell(Text.LIBRARY_REFUSED.with(refused.getMessage()));
        }
    }

    private interface Deed {
        void run() throws Refusal;
    }
}
