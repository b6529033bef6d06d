package dev.zarith.core.server.storage;

import dev.zarith.core.server.storage.Copy.Label;
import dev.zarith.core.text.Log;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * An entry of the journal: a zip of saves, each with its label as its comment and followed by its entity's fields.
 * Damage is a {@link ZipException}.
 */
final class EntryFile {
    /** Of all the saves in one entry. */
    private static final int UNPACKED_MIB = 512;

    private static final String SAVE = ".zgroup";
    private static final String FIELDS = ".fields";

    private EntryFile() {}

    static byte[] pack(List<Copy> copies) throws IOException {
        if (copies.stream()
                        .mapToLong(copy -> (long) copy.save().length + copy.fields().length)
                        .sum()
                > UNPACKED_MIB << 20) {
            throw new ZipException("an entry can hold at most " + UNPACKED_MIB + " MiB");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            // The server waits for it.
            zip.setLevel(Deflater.BEST_SPEED);
            for (int i = 0; i < copies.size(); i++) {
                Label label = copies.get(i).label();
                ZipEntry member = new ZipEntry(i + SAVE);
                member.setComment(label == null ? null : label.text());
                zip.putNextEntry(member);
                zip.write(copies.get(i).save());
                if (copies.get(i).fields().length > 0) {
                    zip.putNextEntry(new ZipEntry(i + FIELDS));
                    zip.write(copies.get(i).fields());
                }
            }
        }
        return bytes.toByteArray();
    }

    /** Unless it {@code unpacks}, the saves are left empty. */
    static List<Copy> read(Path file, boolean unpacks) throws IOException {
        List<Copy> copies = new ArrayList<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry member : members(zip)) {
                String label = member.getComment();
                copies.add(new Copy(
                        unpacks ? unpack(zip, member) : new byte[0],
                        label == null ? null : Label.parse(label),
                        unpacks ? fieldsOf(zip, member) : new byte[0]));
            }
        } catch (IllegalArgumentException damaged) {
            throw new ZipException(damaged.getMessage());
        }
        return copies;
    }

    /** Damaged ones are left out, and cost the group none of its blocks. */
    private static byte[] fieldsOf(ZipFile zip, ZipEntry save) {
        String name = save.getName();
        ZipEntry member = name.endsWith(SAVE) ? zip.getEntry(name.replace(SAVE, FIELDS)) : null;
        try {
            if (member != null) {
                // A save has a checksum of its own, and ZipFile checks none.
                byte[] fields = unpack(zip, member);
                CRC32 checksum = new CRC32();
                checksum.update(fields);
                if (checksum.getValue() != member.getCrc()) {
                    throw new ZipException("their checksum does not match");
                }
                return fields;
            }
        } catch (IOException damaged) {
            Log.warn("Leaving out the name and fields of " + name + " in " + zip.getName() + ": " + damaged);
        }
        return new byte[0];
    }

    private static byte[] unpack(ZipFile zip, ZipEntry member) throws IOException {
        try (InputStream bytes = zip.getInputStream(member)) {
            return bytes.readNBytes((int) member.getSize());
        }
    }

    /** Those that hold a save. */
    private static List<? extends ZipEntry> members(ZipFile zip) throws ZipException {
        List<? extends ZipEntry> members = Collections.list(zip.entries());
        if (members.stream().mapToDouble(ZipEntry::getSize).sum() > UNPACKED_MIB << 20) {
            throw new ZipException("it unpacks to over the limit of " + UNPACKED_MIB + " MiB");
        }
        members.removeIf(member -> member.getName().endsWith(FIELDS));
        if (members.isEmpty()) {
            throw new ZipException("it holds no group");
        }
        return members;
    }
}
