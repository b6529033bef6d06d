package dev.zarith.sigtool;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A class that a table declares: a {@code C} line and the members that follow it. */
record Type(
        String name,
        List<String> flags,
        String superclass,
        List<String> interfaces,
        String signature,
        String side,
        Map<String, String> keys,
        List<Member> members) {

    static Type parse(String[] columns) {
        return new Type(
                columns[1],
                Columns.list(columns[2]),
                columns[3],
                Columns.list(columns[4]),
                columns[5],
                columns[6],
                Columns.keys(columns, 7),
                new ArrayList<>());
    }

    String line() {
        return Columns.line(
                keys, "C", name, Columns.spell(flags), superclass, Columns.spell(interfaces), signature, side);
    }

    Type withMembers(List<Member> chosen) {
        return new Type(name, flags, superclass, interfaces, signature, side, keys, chosen);
    }

    Group group() {
        return Group.of(name)
                .orElseThrow(() -> new IllegalArgumentException(name + " is of no game or loader package"));
    }

    List<String> list(String key) {
        return Columns.list(keys.getOrDefault(key, Columns.EMPTY));
    }

    List<String> parents() {
        List<String> parents = new ArrayList<>(Columns.list(superclass));
        parents.addAll(interfaces);
        return parents;
    }

    /** The classes that the class line names. */
    List<String> mentions() {
        List<String> names = parents();
        List.of("outer", "permits", "repeatable").forEach(key -> names.addAll(list(key)));
        names.addAll(Mentions.in(signature).keySet());
        return names;
    }
}
