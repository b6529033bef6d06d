package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.server.port.Permission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The names that a server's settings, data packs and permission mod hold. Add to these lists, and remove nothing. */
class ServerNamesTest {
    @Test
    void aReleasedSettingStays(@TempDir Path folder) throws IOException {
        ServerConfig.load(folder, Assertions::fail);
        assertHasAll(
                Files.readString(folder.resolve("config/zarith-server.properties"))
                        .lines()
                        .map(line -> line.replaceFirst(" = .*", "")),
                """
                players_may_launch max_launch_blocks ships_per_player max_speed physics_budget_percent trim_ships
                currents rider_weight projectile_push splashes locks impact_damage impact_injuries blast_wear
                blast_shielding fire_passes projectile_fire debris_crumbles collapse living_blocks max_living_groups
                """);
    }

    @Test
    void aReleasedTagStays() {
        assertHasAll(Stream.of(BlockTag.values()).map(BlockTag::path), """
                helms terrain garden forbidden seats wakes triggers inert usable posts cloth burners wheels flimsy
                frozen
                """);
        Stream.concat(
                        Stream.of(BlockTag.values()).map(tag -> "tags/block/" + tag.path()),
                        Stream.of("tags/item/helm_keys", "advancement/launch"))
                .forEach(file -> assertNotNull(BlockTag.class.getResource("/data/zarith/" + file + ".json"), file));
    }

    @Test
    void aReleasedPermissionStaysWithItsDefault() {
        assertHasAll(nodes(true), """
                launch command.name command.share command.unshare command.crew command.lock command.unlock command.give
                command.accept command.evict command.ships
                """);
        assertHasAll(nodes(false), """
                bypass_locks bypass_limits command.assemble command.disassemble command.spawn command.car
                command.vehicle command.helm command.load command.save command.list command.info command.tp
                command.fetch command.freeze command.unfreeze command.clear command.restore command.journal command.drag
                command.link command.unlink command.rope command.cloth command.pause command.resume command.stats
                command.reload command.selftest
                """);
    }

    private static Stream<String> nodes(boolean isForAll) {
        return Permission.ALL.stream().filter(one -> one.isForAll() == isForAll).map(Permission::node);
    }

    private static void assertHasAll(Stream<String> present, String released) {
        Set<String> missing = new TreeSet<>(Set.of(released.strip().split("\\s+")));
        present.forEach(missing::remove);
        assertEquals(Set.of(), missing);
    }
}
