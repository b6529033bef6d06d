package dev.zarith.core.server.port;

import java.util.List;
import java.util.stream.Stream;

/**
 * Something that a permission mod can grant or deny.
 *
 * @param node what follows {@code zarith.} in its name
 * @param isForAll whether everybody has it by default, and not only operators
 */
public record Permission(String node, boolean isForAll) {
    public static final Permission LAUNCH = new Permission("launch", true);
    public static final Permission BYPASS_LOCKS = new Permission("bypass_locks", false);

    public static final Permission BYPASS_LIMITS = new Permission("bypass_limits", false);

    private static final List<String> FOR_ALL =
            List.of("name", "share", "unshare", "crew", "lock", "unlock", "give", "accept", "evict", "ships");
    private static final List<String> FOR_OPERATORS = List.of(
            "assemble",
            "disassemble",
            "spawn",
            "car",
            "vehicle",
            "load",
            "save",
            "helm",
            "list",
            "clear",
            "restore",
            "journal",
            "drag",
            "link",
            "unlink",
            "rope",
            "cloth",
            "pause",
            "resume",
            "stats",
            "selftest",
            "info",
            "tp",
            "fetch",
            "freeze",
            "unfreeze",
            "reload");

    /** NeoForge must know every node at the start. */
    public static final List<Permission> ALL = Stream.concat(
                    Stream.of(LAUNCH, BYPASS_LOCKS, BYPASS_LIMITS),
                    Stream.concat(FOR_ALL.stream(), FOR_OPERATORS.stream()).map(Permission::command))
            .toList();

    /** For the word that follows {@code /zarith}. */
    public static Permission command(String word) {
        return new Permission("command." + word, FOR_ALL.contains(word));
    }
}
