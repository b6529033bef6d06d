package dev.zarith.sigtool;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Who supplies a class at run time. Each group has its own table and its own stub jar. */
enum Group {
    MINECRAFT("net/minecraft/", "com/mojang/"),
    MIXIN("org/spongepowered/", "com/llamalad7/"),
    FABRIC("net/fabricmc/"),
    NEOFORGE("net/neoforged/"),
    /** Iris and Sodium, which may be absent. */
    OPTIONAL("net/irisshaders/", "net/caffeinemc/");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> packages;

    Group(String... packages) {
        this.packages = List.of(packages);
    }

    static Optional<Group> of(String className) {
        return Arrays.stream(values())
                .filter(group -> group.packages.stream().anyMatch(className::startsWith))
                .findFirst();
    }

    String fileName(String extension) {
        return name().toLowerCase(Locale.ROOT) + extension;
    }
}
