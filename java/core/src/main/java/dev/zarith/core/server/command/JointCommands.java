package dev.zarith.core.server.command;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointKind;
import dev.zarith.core.bridge.generated.JointsCalls.JointState;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.joints.LinkKind;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The commands that make and end joints. Each answers the sender, and returns 0 for a failure. */
public record JointCommands(Commands commands, LevelGroups groups, SenderPort sender) {
    /** How far away the block may be that a rope or a bridge is tied to. */
    private static final int SIGHT = 32;

    private static final int ROPE_LENGTH = 5;
    /** Between the middles of two slabs or carpets. The gap lets them bend. */
    private static final double PITCH = 1.15;
    /** What a bridge's rope has beyond its gap. */
    private static final double SLACK = 0.01;

    private static final int CLOTH_SIZE = 6;
    private static final Vec3 UP = new Vec3(0, 1, 0);
    /** The middle of a bottom slab's top. */
    private static final Vec3 TREAD = new Vec3(0.5, 0.5, 0.5);

    public int link(LinkKind kind) {
        return commands.withLibrary(() -> {
            PlayerPort player = sender.player();
            if (player == null) {
                throw Text.LINK_NEEDS_PLAYER.refusal();
            }
            groups.links().leads().prepare(player, kind);
            sender.reply(Text.LINK_READY.with(kind.word()));
            return 1;
        });
    }

    public int unlink() {
        return commands.withLibrary(() -> {
            ServerGroup group = commands.target();
            PlayerPort player = sender.player();
            if (player != null) {
                new Access(group).requireMove(player);
            }
            List<JointState> joints = groups.server().joints().joints(group.id());
            if (joints.isEmpty()) {
                throw Text.NO_JOINTS.refusal(group.id());
            }
            joints.forEach(joint -> groups.server().joints().unlink(joint.id()));
            sender.reply(Text.UNLINKED.with(joints.size(), group.id()));
            return joints.size();
        });
    }

    /** Hangs a block from the one that the sender looks at. */
    public int rope() {
        return commands.withLibrary(() -> {
            Pos hook = blockInSight();
            int length = 0;
            while (length < ROPE_LENGTH && isFree(hook.centre().minus(UP.times(length + 1)))) {
                length++;
            }
            if (length < 2) {
                throw Text.NO_ROOM_FOR_ROPE.refusal();
            }
            Pose pose = new Pose(hook.corner().minus(UP.times(length)), Rotation.NONE);
            ServerGroup load = spawn("oak_planks", List.of(pose)).getFirst();
            link(on(load, Pos.ZERO.centre()), new JointEnd(null, hook, hook.centre()), new JointKind.Rope(length));
            sender.reply(Text.SPAWNED.with(load.id()));
            return 1;
        });
    }

    /** Spans the gap between the sender's feet and the block that they look at. */
    public int bridge() {
        return commands.withLibrary(() -> {
            Vec3 from = sender.position();
            Vec3 span = blockInSight().centre().plus(UP.times(0.5)).minus(from);
            Vec3 along = span.times(1 / span.length());
            Rotation turn = Rotation.about(UP, Math.atan2(along.x(), along.z()))
                    .after(Rotation.about(new Vec3(1, 0, 0), -Math.asin(along.y())));
            List<Vec3> line = IntStream.rangeClosed(0, (int) (span.length() * 10))
                    .mapToObj(tenth -> from.plus(along.times(tenth / 10.0)).minus(UP.times(0.25)))
                    .toList();
            int start = (int) line.stream().takeWhile(point -> !isFree(point)).count();
            int end = start
                    + (int) line.stream().skip(start).takeWhile(this::isFree).count();
            double gap = (end - start + 1) / 10.0;
            int count = (int) ((gap - 0.4) / PITCH);
            if (start == 0 || end == line.size() || count < 1 || Math.abs(along.y()) > 0.5) {
                throw Text.NO_GAP_FOR_BRIDGE.refusal();
            }
            Vec3 bank = line.get(start - 1).plus(UP.times(0.25));
            double margin = (gap - count * PITCH) / 2;
            List<Pose> poses = IntStream.range(0, count)
                    .mapToObj(slab -> bank.plus(along.times(margin + (slab + 0.5) * PITCH)))
                    .map(tread -> new Pose(tread.minus(turn.apply(TREAD)), turn))
                    .toList();
            Pos near = anchor(line.get(start - 1));
            Pos far = anchor(line.get(end));
            List<ServerGroup> slabs = spawn("oak_slab", poses);
            double reach = margin + (PITCH - 1) / 2;
            for (int side = 0; side < 2; side++) {
                Vec3 back = new Vec3(side, 0.5, 0);
                Vec3 front = new Vec3(side, 0.5, 1);
                Vec3 behind = poses.getFirst().toWorld(back).minus(along.times(reach));
                Vec3 ahead = poses.getLast().toWorld(front).plus(along.times(reach));
                link(on(slabs.getFirst(), back), new JointEnd(null, near, behind), new JointKind.Rope(reach + SLACK));
                link(on(slabs.getLast(), front), new JointEnd(null, far, ahead), new JointKind.Rope(reach + SLACK));
                for (int slab = 1; slab < count; slab++) {
                    link(
                            on(slabs.get(slab), back),
                            on(slabs.get(slab - 1), front),
                            new JointKind.Rope(PITCH - 1 + SLACK));
                }
            }
            sender.reply(Text.BRIDGE_SPAWNED.with(count));
            return count;
        });
    }

    /** Drops a sheet of carpets in front of the sender. */
    public int cloth() {
        return commands.withLibrary(() -> {
            float width = (float) (CLOTH_SIZE * PITCH);
            Vec3 corner = new Spawning(groups, sender)
                    .inFront(new GridBox(0, 0, 0, width, 1, width), 4)
                    .origin();
            List<Pose> poses = IntStream.range(0, CLOTH_SIZE * CLOTH_SIZE)
                    .mapToObj(tile -> new Vec3(tile % CLOTH_SIZE, 0, Math.floorDiv(tile, CLOTH_SIZE)))
                    .map(place -> new Pose(corner.plus(place.times(PITCH)), Rotation.NONE))
                    .toList();
            if (!poses.stream().allMatch(pose -> isFree(pose.centreOf(Pos.ZERO)))) {
                throw Text.NO_ROOM_FOR_CLOTH.refusal();
            }
            List<ServerGroup> tiles = spawn("white_carpet", poses);
            double seam = (1 - PITCH) / 2;
            for (int tile = 0; tile < tiles.size(); tile++) {
                ServerGroup own = tiles.get(tile);
                if (tile % CLOTH_SIZE > 0) {
                    link(on(own, new Vec3(seam, 0, 0.5)), on(tiles.get(tile - 1), Vec3.ZERO), new JointKind.Ball());
                }
                if (tile >= CLOTH_SIZE) {
                    link(
                            on(own, new Vec3(0.5, 0, seam)),
                            on(tiles.get(tile - CLOTH_SIZE), Vec3.ZERO),
                            new JointKind.Ball());
                }
            }
            sender.reply(Text.CLOTH_SPAWNED.with(tiles.size()));
            return tiles.size();
        });
    }

    private Pos blockInSight() throws Refusal {
        double distance = new Spawning(groups, sender).sightDistance(SIGHT);
        return anchor(sender.eye().plus(sender.look().times(distance + 0.01)));
    }

    private Pos anchor(Vec3 point) throws Refusal {
        Pos block = Pos.containing(point);
        if (!groups.links().holds(block)) {
            throw Text.NO_BLOCK_IN_SIGHT.refusal(SIGHT);
        }
        Protection.require(sender.player(), block, groups.level().state(block));
        return block;
    }

    private boolean isFree(Vec3 point) {
        Pos cell = Pos.containing(point);
        return groups.level().isReadable(cell)
                && groups.states().facts(groups.level().state(cell)).collision().isEmpty();
    }

    /** All or none. */
    private List<ServerGroup> spawn(String block, List<Pose> poses) throws Refusal {
        Spawning spawning = new Spawning(groups, sender);
        List<ServerGroup> made = new ArrayList<>();
        try {
            for (Pose pose : poses) {
                ServerGroup group = groups.newGroup();
                BlockList blocks = new BlockList().add(Pos.ZERO, groups.states().vanilla(block));
                group.build(blocks, Map.of(), pose, ServerGroup.AS_IN_THE_WORLD);
                made.add(group);
                spawning.release(group);
                spawning.requireWelcome(group, pose);
                group.membership().enterLevel();
            }
        } catch (Refusal | RuntimeException failure) {
            made.forEach(ServerGroup::discard);
            throw failure;
        }
        return made;
    }

    private void link(JointEnd first, JointEnd second, JointKind kind) {
        groups.server().joints().link(first, second, kind, null, null, true);
    }

    private static JointEnd on(ServerGroup group, Vec3 point) {
        return new JointEnd(group.id(), Pos.ZERO, point);
    }
}
