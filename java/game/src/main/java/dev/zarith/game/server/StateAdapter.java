package dev.zarith.game.server;

import com.mojang.datafixers.DSL;
import com.mojang.serialization.Dynamic;
import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockTag;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.game.Axes;
import dev.zarith.game.Facts;
import dev.zarith.game.Tags;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import net.minecraft.SharedConstants;
import net.minecraft.commands.arguments.blocks.BlockStateParser;
import net.minecraft.core.Direction;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.NbtOps;
import net.minecraft.nbt.NbtUtils;
import net.minecraft.nbt.Tag;
import net.minecraft.resources.Identifier;
import net.minecraft.util.datafix.DataFixers;
import net.minecraft.util.datafix.fixes.References;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Mirror;
import net.minecraft.world.level.block.Rotation;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** The game's block states and data fixers. */
public final class StateAdapter implements StatePort {
    private static final String NAME = "Name";
    private static final String PROPERTIES = "Properties";
    public static final List<Rotation> QUARTER_TURNS =
            List.of(Rotation.NONE, Rotation.CLOCKWISE_90, Rotation.CLOCKWISE_180, Rotation.COUNTERCLOCKWISE_90);

    @Override
    public int dataVersion() {
        return SharedConstants.getCurrentVersion().dataVersion().version();
    }

    @Override
    public BlockFacts facts(int state) {
        return Facts.of(Block.stateById(state));
    }

    @Override
    public String name(int state) {
        return BlockStateParser.serialize(Block.stateById(state));
    }

    @Override
    public OptionalInt find(String block, Map<String, String> properties) {
        Identifier id = Identifier.tryParse(block);
        // The game would read an unknown block as air.
        if (id == null || !BuiltInRegistries.BLOCK.containsKey(id)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(Block.getId(NbtUtils.readBlockState(BuiltInRegistries.BLOCK, tag(block, properties))));
    }

    @Override
    public @Nullable Axed axed(int state) {
        return Axes.axed(Block.stateById(state));
    }

    @Override
    public int turn(int state, int quarterTurns) {
        return Block.getId(Block.stateById(state).rotate(QUARTER_TURNS.get(quarterTurns)));
    }

    @Override
    public byte[] turnMoving(byte[] data, int quarterTurns) {
        CompoundTag tag = BlockData.decode(data);
        if (tag == null) {
            return data;
        }
        Rotation turn = QUARTER_TURNS.get(quarterTurns);
        tag.read("blockState", BlockState.CODEC)
                .ifPresent(moved -> tag.store("blockState", BlockState.CODEC, moved.rotate(turn)));
        Direction facing = turn.rotate(Direction.from3DDataValue(tag.getByteOr("facing", (byte) 0)));
        tag.putByte("facing", (byte) facing.get3DDataValue());
        return BlockData.encode(tag);
    }

    @Override
    public int mirror(int state) {
        return Block.getId(Block.stateById(state).mirror(Mirror.FRONT_BACK));
    }

    @Override
    public boolean isIn(int state, BlockTag tag) {
        return Tags.isIn(Block.stateById(state), tag);
    }

    @Override
    public Map<String, List<String>> tagsIn(String folder) {
        return Tags.blocksByTag(folder);
    }

    @Override
    public boolean hasBlockEntity(int state) {
        return Block.stateById(state).hasBlockEntity();
    }

    @Override
    public boolean opensByHand(int state) {
        return Facts.opensByHand(Block.stateById(state));
    }

    @Override
    public StateName upgradeState(StateName state, int fromVersion) {
        CompoundTag fixed = fix(References.BLOCK_STATE, tag(state.block(), state.properties()), fromVersion);
        CompoundTag values = fixed.getCompoundOrEmpty(PROPERTIES);
        Map<String, String> properties = new HashMap<>();
        values.keySet().forEach(key -> properties.put(key, values.getStringOr(key, "")));
        return new StateName(fixed.getStringOr(NAME, state.block()), properties);
    }

    @Override
    public byte[] upgradeData(byte[] data, int fromVersion) {
        CompoundTag tag = BlockData.decode(data);
        return tag == null ? data : BlockData.encode(fix(References.BLOCK_ENTITY, tag, fromVersion));
    }

    /** What a fixer throws must reach the core, which then keeps the save instead of stamping it as upgraded. */
    CompoundTag fix(DSL.TypeReference type, CompoundTag tag, int fromVersion) {
        Dynamic<Tag> old = new Dynamic<>(NbtOps.INSTANCE, tag.copy());
        Dynamic<Tag> fixed = DataFixers.getDataFixer().update(type, old, fromVersion, dataVersion());
        return fixed.getValue() instanceof CompoundTag compound ? compound : tag;
    }

    private static CompoundTag tag(String block, Map<String, String> properties) {
        CompoundTag tag = new CompoundTag();
        tag.putString(NAME, block);
        if (!properties.isEmpty()) {
            CompoundTag values = new CompoundTag();
            properties.forEach(values::putString);
            tag.put(PROPERTIES, values);
        }
        return tag;
    }
}
