package dev.zarith.jars;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What other code can see of some classes, as a line for each type and member: "Type: declaration". */
record ApiListing(SortedSet<String> lines) {
    private static final int VISIBLE = Modifier.PUBLIC | Modifier.PROTECTED;
    private static final int LISTED = VISIBLE | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

    static ApiListing parse(String text) {
        return new ApiListing(
                text.lines().filter(line -> !line.startsWith("#")).collect(Collectors.toCollection(TreeSet::new)));
    }

    static ApiListing of(Collection<Class<?>> types) {
        SortedSet<String> lines = new TreeSet<>();
        types.stream()
                .filter(ApiListing::isVisible)
                .forEach(type -> declarations(type)
                        .map(line -> type.getName() + ": " + line)
                        .map(line -> line.replace(type.getPackageName() + ".", "")
                                .replace("@org.jspecify.annotations.Nullable()", "@Nullable")
                                .replaceAll("java\\.lang\\.(?=[A-Z])", ""))
                        .forEach(lines::add));
        return new ApiListing(lines);
    }

    static boolean isVisible(Class<?> type) {
        return (type.getModifiers() & VISIBLE) != 0;
    }

    /** What would break code that was written for {@code released}: a lost line, or a new demand on subclasses. */
    List<String> breaks(ApiListing released) {
        Stream<String> lost =
                released.lines.stream().filter(line -> !lines.contains(line)).map(line -> "lost " + line);
        Stream<String> demanded = lines.stream()
                .filter(line -> !released.lines.contains(line) && line.matches(".* (abstract|final) .*\\(.*"))
                .filter(line -> released.declares(line.substring(0, line.indexOf(' '))))
                .map(line -> "binds subclasses: " + line);
        return Stream.concat(lost, demanded).toList();
    }

    private boolean declares(String type) {
        return lines.stream().anyMatch(line -> line.startsWith(type));
    }

    private static Stream<String> declarations(Class<?> type) {
        String kind = type.isInterface() ? " interface" : type.isEnum() ? " enum" : " class";
        Stream<String> heading = Stream.of(modifiers(type.getModifiers())
                + (type.isSealed() ? " sealed" : "")
                + kind
                + variables(type.getTypeParameters()));
        Stream<String> parents = Stream.concat(
                        Stream.ofNullable(type.getAnnotatedSuperclass()), Stream.of(type.getAnnotatedInterfaces()))
                .filter(parent -> parent.getType() != Object.class)
                .map(parent -> "extends " + parent);
        Stream<String> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> (field.getModifiers() & VISIBLE) != 0)
                .map(ApiListing::describe);
        Stream<String> calls = Stream.concat(
                        Stream.<Executable>of(type.getDeclaredConstructors()),
                        Stream.of(type.getDeclaredMethods()).filter(ApiListing::isOurPromise))
                .filter(call -> (call.getModifiers() & VISIBLE) != 0 && !call.isSynthetic())
                .map(ApiListing::describe);
        return Stream.of(heading, parents, fields, calls).flatMap(lines -> lines);
    }

    /** An override may come and go unnoticed, unless it is final or narrows the return type. */
    private static boolean isOurPromise(Method method) {
        return Modifier.isFinal(method.getModifiers())
                || Stream.<Class<?>>iterate(
                                method.getDeclaringClass().getSuperclass(), type -> type != null, Class::getSuperclass)
                        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                        .noneMatch(other -> other.getName().equals(method.getName())
                                && other.getReturnType() == method.getReturnType()
                                && Arrays.equals(other.getParameterTypes(), method.getParameterTypes()));
    }

    private static String describe(Field field) {
        return modifiers(field.getModifiers()) + " " + field.getAnnotatedType() + " " + field.getName();
    }

    private static String describe(Executable call) {
        String name = call instanceof Method ? call.getAnnotatedReturnType() + " " + call.getName() : "new";
        String parameters = join(call.getAnnotatedParameterTypes(), ", ");
        String thrown = join(call.getAnnotatedExceptionTypes(), ", ");
        return modifiers(call.getModifiers())
                + variables(call.getTypeParameters())
                + " " + name + "(" + (call.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String modifiers(int all) {
        return Modifier.toString(all & LISTED);
    }

    private static String variables(TypeVariable<?>[] all) {
        return all.length == 0
                ? ""
                : Stream.of(all)
                        .map(one -> one.getName() + " extends " + join(one.getAnnotatedBounds(), " & "))
                        .collect(Collectors.joining(", ", " <", ">"));
    }

    private static String join(AnnotatedType[] types, String separator) {
        return Stream.of(types).map(Object::toString).collect(Collectors.joining(separator));
    }
}
