package dev.zarith.core.server.store;

import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.store.files.Frame;
import dev.zarith.core.server.store.files.StoreFiles;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Text;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The groups that are alive and the tombstones of others, in memory and as files. */
final class Records {
    private static final String RECORDS = "records";
    private static final Pattern UUID_NAME = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    private final StoreFiles files;
    private final Map<UUID, Slot> slots = new LinkedHashMap<>();

    /** By dimension: those that have a record and no entity. */
    private final Map<String, SequencedSet<Slot>> unloaded = new HashMap<>();

    Records(StoreFiles files) {
        this.files = files;
    }

    /** Reads the head of each record, several at a time, since a cold disk makes each one wait. */
    void readAll() throws IOException {
        List<String> names = files.names(RECORDS).stream()
                .filter(UUID_NAME.asMatchPredicate())
                .toList();
        for (Slot slot :
                names.parallelStream().map(name -> read(UUID.fromString(name))).toList()) {
            slots.put(slot.uuid, slot);
            park(slot);
        }
    }

    Collection<Slot> all() {
        return slots.values();
    }

    @Nullable
    Slot find(UUID uuid) {
        return slots.get(uuid);
    }

    /** Null unless this entity is the one of its group. */
    @Nullable
    Slot of(Member member) {
        Slot slot = slots.get(member.entity().uuid());
        return slot != null && member.equals(slot.live) ? slot : null;
    }

    SequencedSet<Slot> unloadedIn(String dimension) {
        return unloaded.computeIfAbsent(dimension, _ -> new LinkedHashSet<>());
    }

    /** Makes an entity the one of its group. */
    void seat(Slot slot, Member member, String dimension) {
        if (slot.head != null) {
            unloadedIn(slot.head.record().dimension()).remove(slot);
        }
        slots.put(slot.uuid, slot);
        slot.live = member;
        slot.dimension = dimension;
    }

    /** The group has no entity now. */
    void park(Slot slot) {
        slot.live = null;
        if (slot.head != null) {
            unloadedIn(slot.head.record().dimension()).add(slot);
        } else if (slot.damage == null) {
            slots.remove(slot.uuid);
        }
    }

    /** Null if the record cannot be read, which the slot then says. */
    byte @Nullable [] tag(Slot slot) {
        try {
            byte[] tag = require(slot.uuid, Head::readTag);
            slot.damage = null;
            return tag;
        } catch (IOException failure) {
            noteDamage(slot, failure);
            return null;
        }
    }

    /** Has the record say what the entity is now. Returns false if the entity cannot be saved. */
    boolean capture(Slot slot, Member member) {
        Head old = slot.head;
        if (slot.damage != null) {
            return true;
        }
        try {
            EntityPort entity = member.entity();
            Member.Outline outline = member.outline(old == null);
            byte[] tag = entity.tag();
            long digest = Frame.digestOf(tag);
            if (old == null
                    || slot.isEdited
                    || old.digest() != digest
                    || !old.record().dimension().equals(slot.dimension)) {
                if (outline == null) {
                    outline = old == null
                            ? new Member.Outline(
                                    null,
                                    List.of(),
                                    false,
                                    false,
                                    0,
                                    new WorldBox(entity.position(), entity.position()))
                            : new Member.Outline(
                                    old.record().owner(),
                                    old.record().crew(),
                                    old.record().isShip(),
                                    old.record().hasHadSeat(),
                                    old.record().blocks(),
                                    old.record().bounds());
                }
                GroupRecord record = new GroupRecord(
                        slot.uuid,
                        slot.dimension,
                        entity.position(),
                        outline.bounds(),
                        outline.owner(),
                        entity.customName(),
                        outline.blocks(),
                        entity.type(),
                        slot.revision(),
                        outline.crew(),
                        outline.isShip(),
                        outline.hasSeat() || (old != null && old.record().hasHadSeat()));
                Head head = new Head(record, digest, slot.isAdopted);
                files.put(recordKey(slot.uuid), head.write(tag));
                slot.head = head;
                slot.isEdited = false;
            }
            return true;
        } catch (RuntimeException failure) {
            // A subclass saves its own fields, and may throw anything.
            Log.error("Cannot save the entity of group " + slot.uuid + "; its previous record is kept", failure);
            member.saveFailed();
            return false;
        }
    }

    /** A group that ends before its first snapshot, as most debris does, never touches the disk. */
    void end(Slot slot, boolean isDisassembled) {
        slots.remove(slot.uuid);
        slot.live = null;
        if (slot.damage != null) {
            files.setAside(recordKey(slot.uuid));
        } else if (slot.head != null) {
            files.put(recordKey(slot.uuid), null);
        }
        if (isDisassembled || slot.isAdopted || slot.damage != null) {
            files.put(tombstoneKey(slot.uuid), new Tombstone(isDisassembled, slot.revision()).write());
        }
    }

    void dropTombstone(UUID uuid) {
        files.put(tombstoneKey(uuid), null);
    }

    /** Tombstones are read only when asked for, so their number costs a start nothing. */
    @Nullable
    Tombstone tombstone(UUID uuid) {
        try {
            return files.read(tombstoneKey(uuid), Tombstone::read);
        } catch (IOException failure) {
            Log.warn("Cannot read a file of the store of groups: " + failure.getMessage());
            return Tombstone.UNREADABLE;
        }
    }

    private Slot read(UUID uuid) {
        Slot slot = new Slot(uuid);
        try {
            Head head = require(uuid, Head::read);
            if (!head.record().uuid().equals(uuid)) {
                throw new IOException(recordKey(uuid) + ": it is the record of "
                        + head.record().uuid());
            }
            slot.head = head;
            slot.isAdopted = head.isAdopted();
        } catch (IOException failure) {
            noteDamage(slot, failure);
        }
        return slot;
    }

    private <T> T require(UUID uuid, StoreFiles.Parser<T> parser) throws IOException {
        T content = files.read(recordKey(uuid), parser);
        if (content == null) {
            throw new IOException(recordKey(uuid) + ": it has vanished");
        }
        return content;
    }

    private static void noteDamage(Slot slot, IOException failure) {
        if (slot.damage == null) {
            Log.error(Text.STORE_UNREADABLE.with(failure.getMessage()).toString(), null);
        }
        slot.damage = String.valueOf(failure.getMessage());
    }

    private static String recordKey(UUID uuid) {
        return RECORDS + "/" + uuid;
    }

    private static String tombstoneKey(UUID uuid) {
        return "ended/" + uuid;
    }
}
