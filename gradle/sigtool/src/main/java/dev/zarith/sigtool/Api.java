package dev.zarith.sigtool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.GZIPInputStream;

/** The declarations of the game, the loaders and Mixin, by class name. */
record Api(Map<String, Type> types, Map<String, Outside> outside) {
    Api() {
        this(new TreeMap<>(), new TreeMap<>());
    }

    /** Reads jars and tables. A group that the jars supply is taken from them alone, so versions never mix. */
    static Api read(List<Path> sources) throws IOException {
        Api api = new Api();
        Api tables = new Api();
        for (Path source : sources) {
            if (source.toString().endsWith(".jar")) {
                JarDeclarations.read(source, api);
            } else {
                tables.readTable(source);
            }
        }
        Set<Group> supplied = EnumSet.noneOf(Group.class);
        api.types.values().forEach(type -> supplied.add(type.group()));
        tables.types.values().removeIf(type -> supplied.contains(type.group()));
        api.types.putAll(tables.types);
        api.outside.putAll(tables.outside);
        api.outside.keySet().removeAll(api.types.keySet());
        return api;
    }

    private void readTable(Path table) throws IOException {
        try (InputStream file = Files.newInputStream(table);
                InputStream text = table.toString().endsWith(".gz") ? new GZIPInputStream(file) : file;
                BufferedReader reader = new BufferedReader(new InputStreamReader(text, UTF_8))) {
            int number = 1;
            for (String line = reader.readLine(); line != null; line = reader.readLine(), number++) {
                try {
                    readLine(line);
                } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                    throw new IOException(table + ":" + number + ": not a table line (" + e.getMessage() + ")", e);
                }
            }
        }
    }

    private void readLine(String line) {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        String[] columns = line.split("\t", -1);
        switch (columns[0]) {
            case "C" -> types.put(columns[1], Type.parse(columns));
            case "X" -> outside.putIfAbsent(columns[1], Outside.parse(columns));
            case "F", "M" -> {
                Type owner = types.get(columns[1]);
                if (owner == null) {
                    throw new IllegalArgumentException("a member before its class");
                }
                owner.members().add(Member.parse(columns));
            }
            default -> throw new IllegalArgumentException("it starts with '" + columns[0] + "'");
        }
    }

    List<Type> typesOf(Group group) {
        return types.values().stream().filter(type -> type.group() == group).toList();
    }

    /** The library classes that a group's declarations mention. */
    List<Outside> outsideOf(Group group) {
        Set<String> names = new TreeSet<>();
        for (Type type : typesOf(group)) {
            names.addAll(type.mentions());
            type.members().forEach(member -> names.addAll(member.mentions()));
        }
        return names.stream().map(outside::get).filter(Objects::nonNull).toList();
    }

    /** The members of a class and of all its declared supertypes. */
    List<Member> visibleMembers(String name) {
        Set<String> lineage = new LinkedHashSet<>();
        List<Member> members = new ArrayList<>();
        collect(name, lineage, members);
        return members;
    }

    private void collect(String name, Set<String> seen, List<Member> members) {
        Type type = types.get(name);
        if (type != null && seen.add(name)) {
            members.addAll(type.members());
            type.parents().forEach(parent -> collect(parent, seen, members));
        }
    }

    /** Writes one table per group, sorted so that a refresh shows only real changes. */
    void writeTables(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Group group : Group.values()) {
            List<String> lines = new ArrayList<>();
            lines.add("# Written by the refreshSignatures task; do not edit. See docs/dev/game.md.");
            for (Type type : typesOf(group)) {
                lines.add(type.line());
                type.members().stream()
                        .map(Member::line)
                        .sorted(Comparator.naturalOrder())
                        .forEach(lines::add);
            }
            outsideOf(group).forEach(type -> lines.add(type.line()));
            Files.writeString(folder.resolve(group.fileName(".sig")), String.join("\n", lines) + "\n");
        }
    }
}
