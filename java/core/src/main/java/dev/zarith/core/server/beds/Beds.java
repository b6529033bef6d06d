package dev.zarith.core.server.beds;

import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.BedPort;
import dev.zarith.core.server.port.BedPort.Notice;
import dev.zarith.core.server.port.BedPort.Rule;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.text.Log;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's rules for beds, in a group's frame. What throws in them costs that click or respawn, and no more. */
public final class Beds implements GroupFeature {
    /** How far from the bottom of either half a player may stand, and from that of the head a monster must be. */
    private static final Vec3 RANGE = new Vec3(3, 2, 3);

    private static final Vec3 MONSTER_RANGE = new Vec3(8, 5, 8);

    private final GroupHost host;
    private final Sleepers sleepers;
    private final Homes homes;
    private final Arrivals arrivals;
    private boolean hasFailed;

    public Beds(GroupHost host) {
        this.host = host;
        sleepers = new Sleepers(host);
        homes = new Homes(host);
        arrivals = new Arrivals(host, homes);
    }

    /** A click on a block. Returns whether that is a bed, whose own logic must then not run. */
    public boolean use(PlayerPort player, ServerGroup group, Pos position) {
        Block block = group.block(position);
        if (block == null || !Bed.isBed(host.states(), block.state())) {
            return false;
        }
        Pos there = group.pose().worldBlockOf(position);
        if (new Access(group).mayUse(Actor.of(player), there, block.state())) {
            guard(() -> {
                Bed bed = Bed.at(host.states(), group, position);
                Notice refusal = bed == null ? null : tryToSleep(player, bed);
                if (refusal != null) {
                    host.level().beds().tell(player, refusal, there);
                }
            });
        }
        return true;
    }

    /** Call it before the game looks for the player's respawn point, if that is in this level. */
    public Respawn respawn(PlayerPort player) {
        return ask(() -> arrivals.respawn(player), Respawn.AS_USUAL);
    }

    /** Call it after the groups have moved, and before their riders follow. */
    public void tick(List<ViewerPort> players) {
        guard(() -> {
            sleepers.tick();
            arrivals.tick(players);
            homes.tick(players);
        });
    }

    public void close() {
        homes.save();
    }

    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        guard(() -> {
            pieces.forEach(piece -> sleepers.split(parent, piece));
            homes.split(parent, pieces);
        });
    }

    @Override
    public void launching(ServerGroup group, Pos origin) {
        guard(() -> homes.launching(group, origin));
    }

    @Override
    public void docking(ServerGroup group, Landing landing) {
        guard(() -> homes.docking(group, landing));
    }

    @Override
    public void restored(ServerGroup group, UUID lost) {
        guard(() -> homes.restored(group, lost));
    }

    /** Returns why not, if there is anything to say. */
    private @Nullable Notice tryToSleep(PlayerPort player, Bed bed) {
        BedPort port = host.level().beds();
        Rule rule = port.rule(bed.inWorld());
        if (rule.explodes()) {
            explode(player, bed);
            return Notice.RULE;
        } else if (port.isDrowsy(player)) {
            return null;
        } else if (sleepers.isOccupied(bed)) {
            return Notice.OCCUPIED;
        } else if (!rule.canSleep() && !rule.canSetSpawn()) {
            return Notice.RULE;
        } else if (!isInRange(player, bed)) {
            return Notice.TOO_FAR;
        } else if (!bed.isUpright() || isCovered(bed, bed.head()) || isCovered(bed, bed.foot())) {
            return Notice.OBSTRUCTED;
        }
        if (rule.canSetSpawn() && port.passesSpawnEvent(player, bed.inWorld()) && homes.choose(player, bed)) {
            port.tell(player, Notice.SPAWN_SET, bed.inWorld());
        }
        if (!rule.canSleep()) {
            return Notice.RULE;
        }
        Vec3 bottom = bed.group().pose().toWorld(bottomOf(bed.head()));
        if (!player.isCreative() && port.hasMonsters(player, WorldBox.around(bottom, MONSTER_RANGE))) {
            return Notice.NOT_SAFE;
        }
        if (port.passesSleepEvent(player, bed.inWorld(), bed.state())
                && bed.group().isActive()) {
            sleepers.lieDown(player, bed);
        }
        return null;
    }

    private void explode(PlayerPort player, Bed bed) {
        Vec3 place = bed.group().pose().centreOf(bed.head());
        if (new Access(bed.group()).mayDamage(Actor.of(player), bed.inWorld(), bed.state())
                && bed.group().isActive()) {
            BlockEdit edit = new BlockEdit(bed.group());
            edit.whole(bed.head()).keySet().forEach(half -> edit.remove(half, new Cause.Other()));
            if (edit.apply()) {
                host.level().beds().explode(place);
            }
        }
    }

    private boolean isInRange(PlayerPort player, Bed bed) {
        Rider rider = host.level().riding().rider(player.id());
        if (rider == null) {
            return false;
        }
        Vec3 feet = bed.group().pose().toLocal(rider.body().feet());
        return Stream.of(bed.head(), bed.foot())
                .map(half -> feet.minus(bottomOf(half)))
                .anyMatch(way -> Math.abs(way.x()) <= RANGE.x()
                        && Math.abs(way.y()) <= RANGE.y()
                        && Math.abs(way.z()) <= RANGE.z());
    }

    private boolean isCovered(Bed bed, Pos half) {
        Block own = bed.group().block(half.beside(Side.UP));
        Pos there = bed.group().pose().worldBlockOf(half.beside(Side.UP));
        BedPort port = host.level().beds();
        return (own != null && port.suffocates(own.state()))
                || (host.level().isReadable(there)
                        && port.suffocates(host.level().state(there)));
    }

    private static Vec3 bottomOf(Pos cell) {
        return cell.corner().plus(new Vec3(0.5, 0, 0.5));
    }

    private void guard(Runnable step) {
        ask(
                () -> {
                    step.run();
                    return true;
                },
                false);
    }

    private <T> T ask(Supplier<T> question, T otherwise) {
        try {
            return question.get();
        } catch (RuntimeException | LinkageError thrown) {
            if (!hasFailed) {
                hasFailed = true;
                Log.error("Beds in groups have failed in " + host.level().name(), thrown);
            }
            return otherwise;
        }
    }
}
