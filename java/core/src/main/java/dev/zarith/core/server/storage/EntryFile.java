package dev.zarith.core.server.storage;

import dev.zarith.core.server.storage.Copy.Label;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
                ZipEntry member = new ZipEntry(i + ".zgroup");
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
                try (InputStream save = unpacks ? zip.getInputStream(member) : InputStream.nullInputStream()) {
                    String label = member.getComment();
                    byte[] bytes = save.readNBytes((int) member.getSize());
                    if (member.getName().endsWith(FIELDS) && !copies.isEmpty()) {
                        Copy last = copies.removeLast();
                        copies.add(new Copy(last.save(), last.label(), bytes));
                    } else {
                        copies.add(new Copy(bytes, label == null ? null : Label.parse(label)));
                    }
                }
            }
        } catch (IllegalArgumentException damaged) {
            throw new ZipException(damaged.getMessage());
        }
        return copies;
    }

    private static List<? extends ZipEntry> members(ZipFile zip) throws ZipException {
        List<? extends ZipEntry> members = Collections.list(zip.entries());
        if (members.isEmpty()) {
            throw new ZipException("it holds no group");
        }
        if (members.stream().mapToDouble(ZipEntry::getSize).sum() > UNPACKED_MIB << 20) {
            throw new ZipException("it unpacks to over the limit of " + UNPACKED_MIB + " MiB");
        }
        return members;
    }
}
