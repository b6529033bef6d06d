package dev.zarith.sigtool;

import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A field or method: an {@code F} or {@code M} line. */
record Member(
        String owner, String name, String descriptor, List<String> flags, String signature, Map<String, String> keys) {

    static Member parse(String[] columns) {
        return new Member(
                columns[1], columns[2], columns[3], Columns.list(columns[4]), columns[5], Columns.keys(columns, 6));
    }

    String line() {
        return Columns.line(keys, isMethod() ? "M" : "F", owner, name, descriptor, Columns.spell(flags), signature);
    }

    boolean isMethod() {
        return descriptor.startsWith("(");
    }

    boolean isAbstract() {
        return flags.contains("abstract");
    }

    /** Whether one may override the other. Generic types make descriptors differ, so only their length is compared. */
    boolean resembles(Member other) {
        return isMethod() && other.isMethod() && name.equals(other.name) && arity() == other.arity();
    }

    private int arity() {
        return MethodTypeDesc.ofDescriptor(descriptor).parameterCount();
    }

    List<String> list(String key) {
        return Columns.list(keys.getOrDefault(key, Columns.EMPTY));
    }

    List<String> mentions() {
        List<String> names = new ArrayList<>(list("throws"));
        names.addAll(Mentions.in(descriptor).keySet());
        names.addAll(Mentions.in(signature).keySet());
        return names;
    }
}
