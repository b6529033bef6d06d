package dev.zarith.game.server;

import static net.minecraft.world.level.block.Block.stateById;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LooksPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.game.Convert;
import dev.zarith.game.Facts;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.NbtOps;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.Style;
import net.minecraft.network.chat.contents.PlainTextContents;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.SignBlock;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.entity.SignBlockEntity;
import net.minecraft.world.level.block.entity.SignText;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** Its block entities are given no level, so that none can touch the world. */
record LooksAdapter(ServerLevel level) implements LooksPort {
    @Override
    public boolean hasLooks(int state) {
        return Facts.isFitting(BlockData.detached(stateById(state), BlockPos.ZERO));
    }

    @Override
    public byte[] updateTag(Block block) {
        CompoundTag tag = load(block).getUpdateTag(level.registryAccess());
        return tag.isEmpty() ? new byte[0] : BlockData.encode(tag);
    }

    @Override
    public @Nullable Sign sign(Block block) {
        BlockState state = stateById(block.state());
        if (!(state.getBlock() instanceof SignBlock kind) || !(load(block) instanceof SignBlockEntity sign)) {
            return null;
        }
        double yaw = Math.toRadians(kind.getYRotationDegrees(state));
        return new Sign(
                sign.isWaxed(),
                isPlain(sign.getFrontText()),
                isPlain(sign.getBackText()),
                Convert.toCore(kind.getSignHitboxCenterPosition(state)),
                new Vec3(-Math.sin(yaw), 0, Math.cos(yaw)));
    }

    @Override
    public void filter(PlayerPort author, List<String> lines, Consumer<List<Line>> then) {
        ServerPlayer player = ((PlayerAdapter) author).player();
        player.resetLastActionTime();
        // A filter that fails never answers, and the sign then keeps its text.
        var _ = player.getTextFilter()
                .processMessageBundle(lines)
                .thenAcceptAsync(
                        checked -> then.accept(checked.stream()
                                .map(line -> new Line(line.raw(), line.filteredOrEmpty()))
                                .toList()),
                        level.getServer());
    }

    /** It edits the tag, since the block entity's own setters need a level. */
    @Override
    public byte[] write(Block block, boolean isFront, List<Line> lines, PlayerPort author) {
        boolean filters = ((PlayerAdapter) author).player().isTextFilteringEnabled();
        SignBlockEntity sign = (SignBlockEntity) load(block);
        SignText text = sign.getText(isFront);
        for (int row = 0; row < lines.size(); row++) {
            Line line = lines.get(row);
            Style style = text.getMessage(row, filters).getStyle();
            text = text.setMessage(
                    row,
                    Component.literal(filters ? line.filtered() : line.raw()).setStyle(style),
                    Component.literal(line.filtered()).setStyle(style));
        }
        CompoundTag tag = Objects.requireNonNull(BlockData.decode(BlockData.save(level, sign)));
        tag.store(
                isFront ? "front_text" : "back_text",
                SignText.DIRECT_CODEC,
                level.registryAccess().createSerializationContext(NbtOps.INSTANCE),
                text);
        return BlockData.encode(tag);
    }

    private BlockEntity load(Block block) {
        BlockEntity entity = Objects.requireNonNull(BlockData.detached(stateById(block.state()), BlockPos.ZERO));
        BlockData.load(level, entity, BlockData.decode(block.data()));
        return entity;
    }

    private static boolean isPlain(SignText text) {
        return Stream.of(text.getMessages(false)).allMatch(line -> line.getContents() instanceof PlainTextContents);
    }
}
