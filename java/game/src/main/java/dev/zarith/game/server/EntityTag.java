package dev.zarith.game.server;

import com.mojang.serialization.Codec;
import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.game.Convert;
import dev.zarith.game.Zarith;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.ListTag;
import net.minecraft.nbt.NbtUtils;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.ProblemReporter;
import net.minecraft.util.datafix.DataFixTypes;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.storage.TagValueInput;
import net.minecraft.world.level.storage.TagValueOutput;
import net.minecraft.world.level.storage.ValueInput;
import net.minecraft.world.level.storage.ValueOutput;
import org.jspecify.annotations.Nullable;

/** Zarith's part of a group's entity's tag, and the whole tag as a record keeps it. */
public final class EntityTag {
    private static final String SAVE = "zarith:group";
    private static final String MARK = "zarith:mark";
    private static final String MISSING = "zarith:missing";
    private static final String ID = "id";
    private static final String DATA_VERSION = "DataVersion";
    private static final String CHUNK_ENTITIES = "Entities";

    private final BlockGroupEntity entity;
    private final ServerLevel level;
    private final ServerGroup group;

    /** The id and the fields of a type whose mod is missing, for which the entity stands in. */
    private @Nullable CompoundTag missing;

    private boolean omitsBlocks;

    EntityTag(BlockGroupEntity entity, ServerLevel level, ServerGroup group) {
        this.entity = entity;
        this.level = level;
        this.group = group;
    }

    public void read(ValueInput input) {
        input.read(SAVE, Codec.BYTE_BUFFER).ifPresent(saved -> group.load(Convert.toBytes(saved)));
        input.read(MARK, Codec.BYTE_BUFFER)
                .ifPresent(saved -> group.membership().loadMark(Convert.toBytes(saved)));
        input.read(MISSING, CompoundTag.CODEC).ifPresent(fields -> missing = fields);
    }

    public void write(ValueOutput output) {
        if (!omitsBlocks) {
            output.store(SAVE, Codec.BYTE_BUFFER, ByteBuffer.wrap(group.save()));
        }
        byte[] mark = group.membership().savedMark();
        if (mark != null) {
            output.store(MARK, Codec.BYTE_BUFFER, ByteBuffer.wrap(mark));
        }
        if (missing != null) {
            output.store(MISSING, CompoundTag.CODEC, missing.copy());
        }
    }

    String type() {
        return missing == null ? ownType() : missing.getStringOr(ID, ownType());
    }

    boolean lacksType() {
        return missing != null;
    }

    byte[] toRecord() {
        return encode(saveOwn());
    }

    byte[] toFields() {
        omitsBlocks = true;
        try {
            CompoundTag tag = saveOwn();
            List.of("UUID", "Pos", "Motion").forEach(tag::remove);
            return encode(tag);
        } finally {
            omitsBlocks = false;
        }
    }

    private byte[] encode(CompoundTag tag) {
        if (missing != null) {
            tag.merge(missing);
        }
        tag.putString(ID, type());
        return BlockData.encode(NbtUtils.addCurrentDataVersion(tag));
    }

    void loadRecord(byte[] bytes) {
        CompoundTag tag = upgraded(Objects.requireNonNull(BlockData.decode(bytes), "the record holds no tag"));
        missing = null;
        try (ProblemReporter.ScopedCollector problems = new ProblemReporter.ScopedCollector(Zarith.LOG)) {
            entity.load(TagValueInput.create(problems, level.registryAccess(), tag));
        }
        if (!tag.getStringOr(ID, ownType()).equals(ownType())) {
            saveOwn().keySet().forEach(tag::remove);
            tag.remove(DATA_VERSION);
            missing = tag;
        }
    }

    private String ownType() {
        return EntityType.getKey(entity.getType()).toString();
    }

    private CompoundTag saveOwn() {
        TagValueOutput output = TagValueOutput.createWithContext(ProblemReporter.DISCARDING, level.registryAccess());
        entity.saveWithoutId(output);
        CompoundTag tag = output.buildResult();
        List.of("Passengers", MARK, MISSING).forEach(tag::remove);
        return tag;
    }

    /** As the game upgrades the entities of a chunk. */
    private CompoundTag upgraded(CompoundTag tag) {
        int version = tag.getIntOr(DATA_VERSION, Integer.MAX_VALUE);
        if (version >= new StateAdapter().dataVersion()) {
            return tag;
        }
        ListTag entities = new ListTag();
        entities.add(tag);
        CompoundTag chunk = new CompoundTag();
        chunk.put(CHUNK_ENTITIES, entities);
        return DataFixTypes.ENTITY_CHUNK
                .updateToCurrentVersion(level.getServer().getFixerUpper(), chunk, version)
                .getListOrEmpty(CHUNK_ENTITIES)
                .getCompound(0)
                .orElse(tag);
    }
}
