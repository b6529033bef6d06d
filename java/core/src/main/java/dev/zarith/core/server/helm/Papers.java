package dev.zarith.core.server.helm;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.Title;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a docked ship keeps of its {@link Title}, in a file named after its helm's place, until its next launch. */
record Papers(UUID owner, List<UUID> crew, boolean isUnlocked, String name) {
    /** Null for a group that nobody owns. */
    static @Nullable Papers of(ServerGroup group) {
        Title title = group.membership().title();
        UUID owner = title.owner();
        return owner == null
                ? null
                : new Papers(
                        owner, title.crew(), title.isUnlocked(), group.entity().customName());
    }

    /** Those of the ship that was docked there if the player is of its crew, or else new ones. */
    static Papers forLaunch(LevelPort level, Pos helm, UUID player) {
        try {
            ByteReader in = new ByteReader(Files.readAllBytes(fileOf(level, helm)));
            Papers kept = new Papers(in.uuid(), in.list(ByteReader::uuid), in.bool(), in.string());
            if (kept.owner.equals(player) || kept.crew.contains(player)) {
                return kept;
            }
        } catch (NoSuchFileException neverDocked) {
            // It is a new ship.
        } catch (IOException | IllegalArgumentException damaged) {
            Log.warn("Cannot read " + fileOf(level, helm) + ", so the ship starts with no name and no crew", damaged);
        }
        return new Papers(player, List.of(), false, "");
    }

    static void discard(LevelPort level, Pos helm) {
        try {
            Files.deleteIfExists(fileOf(level, helm));
        } catch (IOException failure) {
            Log.warn("Cannot delete " + fileOf(level, helm), failure);
        }
    }

    void keep(LevelPort level, Pos helm) {
        ByteWriter out = new ByteWriter();
        out.uuid(owner)
                .list(crew, (member, to) -> to.uuid(member))
                .bool(isUnlocked)
                .string(name);

        try {
            AtomicFiles.write(Journal.pathOf("docked", level).resolve(nameOf(helm)), out.toArray());
        } catch (IOException failure) {
            Log.warn("Cannot write " + fileOf(level, helm) + ", so the ship loses its name and its crew", failure);
        }
    }

    void issueTo(ServerGroup group) {
        Title title = group.membership().title();
        title.giveTo(owner);
        title.setCrew(crew);
        title.setUnlocked(isUnlocked);
        title.rename(name);
    }

    private static Path fileOf(LevelPort level, Pos helm) {
        return Journal.pathOf("docked", level).resolve(nameOf(helm));
    }

    private static String nameOf(Pos helm) {
        return helm.x() + "_" + helm.y() + "_" + helm.z();
    }
}
