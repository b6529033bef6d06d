package dev.zarith.core.bytes;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Copies of a file with a few bytes changed, added or dropped: the same ones in every run. */
public final class Damage {
    private Damage() {}

    public static List<byte[]> of(byte[] file, int copies) {
        Random random = new Random(26);
        List<byte[]> damaged = new ArrayList<>();
        while (damaged.size() < copies) {
            damaged.add(of(file, random));
        }
        return damaged;
    }

    static byte[] of(byte[] file, Random random) {
        byte[] bytes = file;
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            bytes = edited(bytes, random);
        }
        return bytes;
    }

    private static byte[] edited(byte[] bytes, Random random) {
        int at = random.nextInt(bytes.length);
        int dropped = random.nextInt(4) == 0 ? 0 : 1;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, at);
        if (random.nextInt(4) > 0) {
            // A byte from elsewhere in the file is likelier to mean something.
            out.write(random.nextBoolean() ? random.nextInt(256) : bytes[random.nextInt(bytes.length)]);
        }
        out.write(bytes, at + dropped, bytes.length - at - dropped);
        return out.toByteArray();
    }
}
