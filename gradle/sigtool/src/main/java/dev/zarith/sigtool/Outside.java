package dev.zarith.sigtool;

/** A library class that declarations mention and no table describes: an {@code X} line. */
record Outside(String name, String kind, int typeParameters) {
    static Outside parse(String[] columns) {
        return new Outside(columns[1], columns[2], Integer.parseInt(columns[3]));
    }

    String line() {
        return String.join("\t", "X", name, kind, Integer.toString(typeParameters));
    }
}
