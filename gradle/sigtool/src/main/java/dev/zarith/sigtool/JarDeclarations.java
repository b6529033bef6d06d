package dev.zarith.sigtool;

import java.io.IOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeAnnotation;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Reads declarations from real jars, and from the jars nested in them, as Fabric API's modules are. */
final class JarDeclarations {
    private static final Pattern CLIENT_PACKAGE = Pattern.compile("/(client|blaze3d|realmsclient)/");
    private static final BinaryOperator<Outside> BETTER_KNOWN = BinaryOperator.maxBy(
            Comparator.comparing((Outside type) -> type.kind().equals("interface"))
                    .thenComparingInt(Outside::typeParameters));

    private JarDeclarations() {}

    static void read(Path jar, Api api) throws IOException {
        int before = api.types().size();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(jar))) {
            read(zip, api);
        }
        if (api.types().size() == before) {
            System.err.println("sigtool: " + jar + " adds no class of the game, a loader or Mixin");
        }
    }

    private static void read(ZipInputStream zip, Api api) throws IOException {
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            String name = entry.getName();
            if (name.endsWith(".jar")) {
                read(new ZipInputStream(zip), api);
            } else if (name.endsWith(".class") && Group.of(name).isPresent()) {
                ClassModel model = ClassFile.of().parse(zip.readAllBytes());
                if (model.findAttribute(Attributes.enclosingMethod()).isEmpty()) {
                    add(type(model), api);
                }
            }
        }
    }

    private static void add(Type type, Api api) {
        api.types().put(type.name(), type);
        List<String> signatures = new ArrayList<>(List.of(type.signature()));
        List<String> names = type.mentions();
        for (Member member : type.members()) {
            signatures.add(member.signature());
            names.addAll(member.mentions());
        }
        Map<String, Integer> typeArguments = new LinkedHashMap<>();
        signatures.forEach(text -> Mentions.in(text).forEach((name, n) -> typeArguments.merge(name, n, Math::max)));
        for (String name : names) {
            if (!name.startsWith("java/") && !name.startsWith("javax/") && !name.startsWith("jdk/")) {
                String kind = type.interfaces().contains(name) ? "interface" : "unknown";
                api.outside().merge(name, new Outside(name, kind, typeArguments.getOrDefault(name, 0)), BETTER_KNOWN);
            }
        }
    }

    private static Type type(ClassModel model) {
        String name = model.thisClass().asInternalName();
        Optional<InnerClassInfo> nested = model.findAttribute(Attributes.innerClasses()).stream()
                .flatMap(attribute -> attribute.classes().stream())
                .filter(entry -> entry.innerClass().equals(model.thisClass()))
                .findFirst();
        List<String> flags = flags(
                model, nested.map(InnerClassInfo::flags).orElse(model.flags().flags()));
        Map<String, String> keys = new LinkedHashMap<>();
        nested.flatMap(InnerClassInfo::outerClass).ifPresent(outer -> keys.put("outer", outer.asInternalName()));
        // An enum's permitted subclasses are anonymous, so no table holds them.
        model.findAttribute(Attributes.permittedSubclasses())
                .filter(_ -> !flags.contains("enum"))
                .ifPresent(permitted -> {
                    flags.add("sealed");
                    keys.put("permits", Columns.spell(names(permitted.permittedSubclasses())));
                });
        model.findAttribute(Attributes.runtimeVisibleAnnotations())
                .ifPresent(attribute -> attribute.annotations().forEach(annotation -> meta(annotation, keys)));

        List<Member> members = new ArrayList<>();
        model.fields().forEach(field -> members.add(field(name, field)));
        model.methods().forEach(method -> members.add(method(name, method)));
        members.removeIf(member -> member.name().equals("<clinit>")
                || (member.flags().contains("synthetic") && !member.flags().contains("bridge")));
        return new Type(
                name,
                flags,
                model.superclass().map(ClassEntry::asInternalName).orElse(Columns.EMPTY),
                names(model.interfaces()),
                signature(model),
                CLIENT_PACKAGE.matcher(name).find() ? "client" : "common",
                keys,
                members);
    }

    private static void meta(Annotation annotation, Map<String, String> keys) {
        String key = switch (annotation.className().stringValue()) {
            case "Ljava/lang/annotation/Retention;" -> "retention";
            case "Ljava/lang/annotation/Target;" -> "target";
            case "Ljava/lang/annotation/Repeatable;" -> "repeatable";
            default -> "";
        };
        if (!key.isEmpty()) {
            keys.put(key, metaValue(annotation.elements().getFirst().value()));
        }
    }

    private static String metaValue(AnnotationValue value) {
        return switch (value) {
            case AnnotationValue.OfArray array ->
                Columns.spell(
                        array.values().stream().map(JarDeclarations::metaValue).toList());
            case AnnotationValue.OfClass type ->
                Mentions.in(type.className().stringValue()).keySet().iterator().next();
            default -> Values.json(value).getAsString();
        };
    }

    private static Member field(String owner, FieldModel field) {
        Map<String, String> keys = new LinkedHashMap<>();
        field.findAttribute(Attributes.constantValue())
                .ifPresent(
                        value -> keys.put("const", Values.spell(value.constant().constantValue())));
        if (isNullable(field, TypeAnnotation.TargetType.FIELD)) {
            keys.put("nullable", "value");
        }
        String name = field.fieldName().stringValue();
        List<String> flags = flags(field, field.flags().flags());
        return new Member(owner, name, field.fieldType().stringValue(), flags, signature(field), keys);
    }

    private static Member method(String owner, MethodModel method) {
        Map<String, String> keys = new LinkedHashMap<>();
        method.findAttribute(Attributes.exceptions())
                .ifPresent(thrown -> keys.put("throws", Columns.spell(names(thrown.exceptions()))));
        if (isNullable(method, TypeAnnotation.TargetType.METHOD_RETURN)) {
            keys.put("nullable", "return");
        }
        method.findAttribute(Attributes.annotationDefault())
                .ifPresent(value ->
                        keys.put("default", Values.json(value.defaultValue()).toString()));
        String name = method.methodName().stringValue();
        List<String> flags = flags(method, method.flags().flags());
        return new Member(owner, name, method.methodType().stringValue(), flags, signature(method), keys);
    }

    private static boolean isNullable(AttributedElement member, TypeAnnotation.TargetType target) {
        return member.findAttribute(Attributes.runtimeVisibleTypeAnnotations()).stream()
                .flatMap(attribute -> attribute.annotations().stream())
                .anyMatch(use -> use.targetInfo().targetType() == target
                        && use.targetPath().isEmpty()
                        && use.annotation().className().stringValue().endsWith("/Nullable;"));
    }

    private static List<String> flags(AttributedElement element, Set<AccessFlag> access) {
        List<String> words = Flags.words(access);
        element.findAttribute(Attributes.deprecated()).ifPresent(_ -> words.add("deprecated"));
        return words;
    }

    private static String signature(AttributedElement element) {
        return element.findAttribute(Attributes.signature())
                .map(attribute -> attribute.signature().stringValue())
                .orElse(Columns.EMPTY);
    }

    private static List<String> names(List<ClassEntry> classes) {
        return classes.stream().map(ClassEntry::asInternalName).toList();
    }
}
