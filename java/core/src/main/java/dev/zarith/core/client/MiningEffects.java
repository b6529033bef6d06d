package dev.zarith.core.client;

import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.EffectsPort;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;

/** Places the sounds and particles of mining, turned with the group. */
record MiningEffects(NativeClient client, BlockSource blocks, EffectsPort port) {
    private static final double CHIP_GAP = 0.1;
    private static final int DEBRIS_PER_BLOCK = 4;

    void knock(Hit hit) {
        port.playHitSound(hit.state(), pose(hit).centreOf(hit.position()));
    }

    void chip(Hit hit) {
        Vec3 clear = hit.localPoint().plus(hit.side().step().corner().times(CHIP_GAP));
        port.addChip(hit.state(), pose(hit).toWorld(clear));
    }

    void shatter(Hit hit) {
        Pose pose = pose(hit);
        port.playBreakSound(hit.state(), pose.centreOf(hit.position()));
        for (GridBox box : blocks.facts(hit.state()).outline()) {
            scatter(hit, box, pose);
        }
    }

    /** Fills a box with a lattice of particles that fly away from its middle. */
    private void scatter(Hit hit, GridBox box, Pose pose) {
        Vec3 size = box.size();
        Vec3 middle = hit.position().corner().plus(box.centre());
        for (double x : shares(size.x())) {
            for (double y : shares(size.y())) {
                for (double z : shares(size.z())) {
                    Vec3 local = middle.plus(new Vec3(x * size.x(), y * size.y(), z * size.z()));
                    port.addDebris(
                            hit.state(), pose.toWorld(local), pose.rotation().apply(new Vec3(x, y, z)));
                }
            }
        }
    }

    /** Evenly spread between -0.5 and 0.5. */
    private static double[] shares(double length) {
        double[] shares = new double[Math.clamp((long) Math.ceil(length * DEBRIS_PER_BLOCK), 2, DEBRIS_PER_BLOCK)];
        for (int i = 0; i < shares.length; i++) {
            shares[i] = (i + 0.5) / shares.length - 0.5;
        }
        return shares;
    }

    private Pose pose(Hit hit) {
        GroupView view = client.view(hit.group(), 1);
        // A panic may have cost the group since the pick.
        return view == null
                ? new Pose(hit.point().minus(hit.localPoint()), Rotation.NONE)
                : view.pose().toPose();
    }
}
