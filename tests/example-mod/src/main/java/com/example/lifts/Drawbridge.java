package com.example.lifts;

import dev.zarith.api.BlockGroupBuilder;
import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.BlockGroups;
import dev.zarith.api.GroupHit;
import dev.zarith.api.GroupJoint;
import dev.zarith.api.JointBuilder;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;

/** A ramp on a hinge. Aim at the deck of a group to fit one, and at the ramp to raise or lower it. */
final class Drawbridge {
    private static final String TAG = "lifts.drawbridge";
    private static final double RAISED = 1.4;

    private Drawbridge() {}

    static void use(ServerPlayer player) {
        Vec3 eye = player.getEyePosition();
        List<GroupHit> hits = BlockGroups.raycast(
                player.level(), eye, eye.add(player.getLookAngle().scale(16)));
        if (hits.isEmpty()) {
            return;
        }
        GroupHit hit = hits.getFirst();
        if (hit.group().entityTags().contains(TAG)) {
            GroupJoint.of(hit.group()).forEach(Drawbridge::toggle);
        } else {
            fit(player.level(), hit.group(), hit.position());
        }
    }

    private static void fit(ServerLevel level, BlockGroupEntity ship, BlockPos edge) {
        Vec3 pivot = Vec3.atLowerCornerOf(edge).add(1, 0.5, 0.5);
        BlockGroupEntity ramp = new BlockGroupBuilder()
                .fill(new BlockPos(0, 0, -1), new BlockPos(4, 0, 1), Blocks.OAK_PLANKS.defaultBlockState())
                .rotation(ship.rotation())
                .simulated(true)
                .spawn(level, ship.toWorld(pivot.add(0, -0.5, -0.5)));
        ramp.addTag(TAG);
        // As it rises, the ramp's heel turns through the deck.
        GroupJoint hinge = JointBuilder.hinge(new Vec3(0, 0, 1))
                .limits(0, RAISED)
                .passingThrough()
                .link(ramp, BlockPos.ZERO, new Vec3(0, 0.5, 0.5), ship, edge, pivot);
        toggle(hinge);
    }

    private static void toggle(GroupJoint hinge) {
        hinge.moveTo(hinge.position() < RAISED / 2 ? RAISED : 0, 0.5, 1e6);
    }
}
