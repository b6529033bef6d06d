package com.example.lifts;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.BlockGroups;
import dev.zarith.api.GroupHit;
import dev.zarith.api.RefusedException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.tags.BlockTags;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.joml.Quaterniond;

/** Fells the tree that stands on a block, stands it up again, and makes a loose one of a structure file. */
final class TreeFelling {
    private static final int MOST_BLOCKS = 2000;
    private static final int CROWN_RADIUS = 5;

    private TreeFelling() {}

    static void fell(ServerPlayer player, BlockPos foot) throws RefusedException {
        BlockGroupEntity tree = BlockGroups.assemble(player.level(), treeOn(player.level(), foot), player);
        Vec3 middle = tree.body().centreOfMass();
        tree.body().applyImpulse(player.getLookAngle().scale(2 * tree.body().mass()), middle.add(0, 2, 0));
    }

    static void standUp(ServerPlayer player) throws RefusedException {
        Vec3 eye = player.getEyePosition();
        List<GroupHit> hits = BlockGroups.raycast(
                player.level(), eye, eye.add(player.getLookAngle().scale(16)));
        if (!hits.isEmpty()) {
            BlockGroups.disassemble(hits.getFirst().group(), player);
        }
    }

    static void plant(ServerPlayer player, byte[] file) throws RefusedException {
        BlockGroups.load(player.level(), file, player.position().add(3, 0, 0), new Quaterniond(), player);
    }

    private static Set<BlockPos> treeOn(ServerLevel level, BlockPos foot) {
        Set<BlockPos> tree = new HashSet<>();
        Queue<BlockPos> open = new ArrayDeque<>(List.of(foot));
        while (!open.isEmpty() && tree.size() < MOST_BLOCKS) {
            BlockPos at = open.remove();
            BlockState state = level.getBlockState(at);
            boolean isNear = at.getY() >= foot.getY() && at.atY(foot.getY()).closerThan(foot, CROWN_RADIUS);
            if (isNear && (state.is(BlockTags.LOGS) || state.is(BlockTags.LEAVES)) && tree.add(at)) {
                Direction.stream().map(at::relative).forEach(open::add);
            }
        }
        return tree;
    }
}
