package dev.zarith.core.server.store;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.server.port.DiskPort;
import dev.zarith.core.server.store.files.Frame;
import dev.zarith.core.server.store.files.StoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;

/** The parts of a store that has been read. */
record Ledger(StoreFiles files, Records records, Snapshots snapshots, DiskPort disk) {
    /** The longest that a player's action waits for the disk, each time. */
    static final Duration BRIEF_WAIT = Duration.ofSeconds(1);

    static Ledger open(Path folder, DiskPort disk) throws IOException {
        StoreFiles files = new StoreFiles(folder, disk);
        files.replay();
        UUID id = files.read("id", file -> Frame.ID.read(file, ByteReader::uuid));
        if (id == null) {
            UUID fresh = UUID.randomUUID();
            files.put("id", Frame.ID.write(out -> out.uuid(fresh)));
            id = fresh;
        }
        Records records = new Records(files);
        records.readAll();
        return new Ledger(files, records, new Snapshots(files, records, id), disk);
    }

    /** Takes a snapshot, and waits briefly. Returns whether it is safe. */
    boolean commitNow() {
        snapshots.stage(false);
        boolean isSafe = files.await(snapshots.commit(false), BRIEF_WAIT);
        snapshots.finishAdoptions();
        return isSafe;
    }
}
