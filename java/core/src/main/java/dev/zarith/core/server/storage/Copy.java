package dev.zarith.core.server.storage;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.text.Log;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A group's save in the journal. Those of 0.1.0 have no label, nor do blocks that were no group's.
 *
 * @param fields as {@link EntityPort#fields}, or empty
 */
@SuppressWarnings("ArrayRecordComponent")
public record Copy(byte[] save, @Nullable Label label, byte[] fields) {
    public Copy(byte[] save, @Nullable Label label) {
        this(save, label, new byte[0]);
    }

    /** With the fields that the entity has now. */
    public Copy with(EntityPort entity) {
        try {
            return new Copy(save, label, entity.fields());
        } catch (RuntimeException thrown) {
            // A subclass saves its own fields, and may throw anything.
            Log.error("Cannot copy the fields of group " + entity.uuid(), thrown);
            return this;
        }
    }

    /**
     * Whose copy it is.
     *
     * @param blocks 0 if the group was inactive
     */
    public record Label(UUID group, String type, int blocks, Pos place) {
        public static Label of(EntityPort entity, int blocks) {
            return new Label(entity.uuid(), entity.type(), blocks, Pos.containing(entity.position()));
        }

        /** Throws an {@link IllegalArgumentException} for anything but what {@link #text} gives. */
        static Label parse(String text) {
            String[] words = text.split(" ", -1);
            if (words.length != 6) {
                throw new IllegalArgumentException("a label has " + words.length + " words, not 6");
            }
            Pos place = new Pos(Integer.parseInt(words[3]), Integer.parseInt(words[4]), Integer.parseInt(words[5]));
            return new Label(UUID.fromString(words[0]), words[1], Integer.parseInt(words[2]), place);
        }

        String text() {
            return group + " " + type + " " + blocks + " " + place.x() + " " + place.y() + " " + place.z();
        }
    }
}
