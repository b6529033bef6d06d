package dev.zarith.sigtool;

import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_INTERFACE;
import static java.lang.classfile.ClassFile.ACC_NATIVE;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.FieldBuilder;
import java.lang.classfile.MethodBuilder;
import java.lang.classfile.TypeAnnotation;
import java.lang.classfile.TypeAnnotation.TargetInfo;
import java.lang.classfile.attribute.AnnotationDefaultAttribute;
import java.lang.classfile.attribute.ConstantValueAttribute;
import java.lang.classfile.attribute.DeprecatedAttribute;
import java.lang.classfile.attribute.ExceptionsAttribute;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.attribute.InnerClassesAttribute;
import java.lang.classfile.attribute.PermittedSubclassesAttribute;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeVisibleTypeAnnotationsAttribute;
import java.lang.classfile.attribute.SignatureAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes class files that declare what the tables declare; their methods only throw.
 *
 * <p>Records get no {@code Record} attribute. That keeps record patterns from compiling, which would break on
 * NeoForge, where some of the game's records have more components.
 */
final class Stubs {
    private static final ClassFile FORMAT = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
    private static final Annotation NULLABLE = Annotation.of(ClassDesc.of("org.jspecify.annotations.Nullable"));
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Api api;
    /** For each class, the nested classes it must list: its own members, and itself if it is one. */
    private final Map<String, List<InnerClassInfo>> nesting = new HashMap<>();

    Stubs(Api api) {
        this.api = api;
        for (Type type : api.types().values()) {
            for (String outer : type.list("outer")) {
                InnerClassInfo entry = InnerClassInfo.of(
                        ClassDesc.ofInternalName(type.name()),
                        Optional.of(ClassDesc.ofInternalName(outer)),
                        Optional.of(type.name().substring(outer.length() + 1)),
                        Flags.bits(type.flags()));
                nesting.computeIfAbsent(outer, _ -> new ArrayList<>()).add(entry);
                nesting.computeIfAbsent(type.name(), _ -> new ArrayList<>()).add(entry);
            }
        }
    }

    /** Writes two jars per group: what a dedicated server has, and what only a client has. */
    void write(Path folder, Predicate<String> inLibraries) throws IOException {
        Files.createDirectories(folder);
        for (Group group : Group.values()) {
            try (ZipOutputStream common = open(folder.resolve(group.fileName(".jar")));
                    ZipOutputStream client = open(folder.resolve(group.fileName("-client.jar")))) {
                for (Type type : api.typesOf(group)) {
                    add(type.side().equals("client") ? client : common, type.name(), declared(type));
                }
                for (Outside type : api.outsideOf(group)) {
                    if (!inLibraries.test(type.name())) {
                        add(common, type.name(), empty(type));
                    }
                }
            }
        }
    }

    private static ZipOutputStream open(Path jar) throws IOException {
        return new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)));
    }

    private static void add(ZipOutputStream jar, String name, byte[] bytes) throws IOException {
        ZipEntry entry = new ZipEntry(name + ".class");
        entry.setTimeLocal(FIXED_TIME);
        jar.putNextEntry(entry);
        jar.write(bytes);
    }

    private static byte[] empty(Outside type) {
        return FORMAT.build(ClassDesc.ofInternalName(type.name()), out -> {
            out.withFlags(ACC_PUBLIC | (type.kind().equals("interface") ? ACC_INTERFACE | ACC_ABSTRACT : 0));
            if (type.typeParameters() > 0) {
                String signature = IntStream.range(0, type.typeParameters())
                        .mapToObj(index -> "T" + index + ":Ljava/lang/Object;")
                        .collect(Collectors.joining("", "<", ">Ljava/lang/Object;"));
                out.with(SignatureAttribute.of(out.constantPool().utf8Entry(signature)));
            }
        });
    }

    private byte[] declared(Type type) {
        return FORMAT.build(ClassDesc.ofInternalName(type.name()), out -> {
            int bits = Flags.bits(type.flags());
            int widened = (bits & ACC_PROTECTED) == 0 ? bits : bits | ACC_PUBLIC;
            out.withFlags(widened & ~(ACC_PROTECTED | ACC_PRIVATE | ACC_STATIC));
            out.withSuperclass(ClassDesc.ofInternalName(type.superclass()));
            out.withInterfaceSymbols(classes(type.interfaces()));
            classAttributes(type, out);
            for (Member member : type.members()) {
                if (member.isMethod()) {
                    MethodTypeDesc descriptor = MethodTypeDesc.ofDescriptor(member.descriptor());
                    out.withMethod(member.name(), descriptor, Flags.bits(member.flags()), m -> method(member, m));
                } else {
                    out.withField(member.name(), ClassDesc.ofDescriptor(member.descriptor()), f -> field(member, f));
                }
            }
        });
    }

    private void classAttributes(Type type, ClassBuilder out) {
        if (!type.signature().equals(Columns.EMPTY)) {
            out.with(SignatureAttribute.of(out.constantPool().utf8Entry(type.signature())));
        }
        if (type.flags().contains("deprecated")) {
            out.with(DeprecatedAttribute.of());
        }
        if (!type.list("permits").isEmpty()) {
            out.with(PermittedSubclassesAttribute.ofSymbols(classes(type.list("permits"))));
        }
        List<InnerClassInfo> nested = nesting.get(type.name());
        if (nested != null) {
            out.with(InnerClassesAttribute.of(nested));
        }
        if (type.flags().contains("annotation")) {
            out.with(RuntimeVisibleAnnotationsAttribute.of(metaAnnotations(type)));
        }
    }

    private static List<Annotation> metaAnnotations(Type type) {
        List<Annotation> annotations = new ArrayList<>();
        for (String policy : type.list("retention")) {
            annotations.add(meta("Retention", AnnotationValue.ofEnum(metaType("RetentionPolicy"), policy)));
        }
        for (ClassDesc container : classes(type.list("repeatable"))) {
            annotations.add(meta("Repeatable", AnnotationValue.ofClass(container)));
        }
        if (type.keys().containsKey("target")) {
            List<AnnotationValue> targets = type.list("target").stream()
                    .<AnnotationValue>map(target -> AnnotationValue.ofEnum(metaType("ElementType"), target))
                    .toList();
            annotations.add(meta("Target", AnnotationValue.ofArray(targets)));
        }
        return annotations;
    }

    private static Annotation meta(String name, AnnotationValue value) {
        return Annotation.of(metaType(name), AnnotationElement.of("value", value));
    }

    private static ClassDesc metaType(String name) {
        return ClassDesc.of("java.lang.annotation", name);
    }

    private static void field(Member field, FieldBuilder out) {
        out.withFlags(Flags.bits(field.flags()));
        if (!field.signature().equals(Columns.EMPTY)) {
            out.with(SignatureAttribute.of(out.constantPool().utf8Entry(field.signature())));
        }
        if (field.flags().contains("deprecated")) {
            out.with(DeprecatedAttribute.of());
        }
        String constant = field.keys().get("const");
        if (constant != null) {
            out.with(ConstantValueAttribute.of(Values.constant(field.descriptor(), constant)));
        }
        if (field.list("nullable").contains("value")) {
            out.with(nullable(TargetInfo.ofField()));
        }
    }

    private void method(Member method, MethodBuilder out) {
        if (!method.signature().equals(Columns.EMPTY)) {
            out.with(SignatureAttribute.of(out.constantPool().utf8Entry(method.signature())));
        }
        if (method.flags().contains("deprecated")) {
            out.with(DeprecatedAttribute.of());
        }
        if (!method.list("throws").isEmpty()) {
            out.with(ExceptionsAttribute.ofSymbols(classes(method.list("throws"))));
        }
        if (method.keys().containsKey("default")) {
            out.with(AnnotationDefaultAttribute.of(Values.defaultOf(method, api)));
        }
        if (method.list("nullable").contains("return")) {
            out.with(nullable(TargetInfo.ofMethodReturn()));
        }
        if ((Flags.bits(method.flags()) & (ACC_ABSTRACT | ACC_NATIVE)) == 0) {
            out.withCode(code -> code.aconst_null().athrow());
        }
    }

    /** Lets NullAway check what we do with the game's results. */
    private static RuntimeVisibleTypeAnnotationsAttribute nullable(TargetInfo target) {
        return RuntimeVisibleTypeAnnotationsAttribute.of(TypeAnnotation.of(target, List.of(), NULLABLE));
    }

    private static List<ClassDesc> classes(List<String> names) {
        return names.stream().map(ClassDesc::ofInternalName).toList();
    }
}
