package dev.zarith.sigtool;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the part of an API that our code uses, with what javac needs to compile it the same way again. */
final class Usage {
    private static final Pattern DESCRIBED_CLASS = Pattern.compile("L([\\w/$]+)[;<]");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (?:static )?([\\w.]+);");
    private static final Pattern WORD = Pattern.compile("\\w+");

    private final Api api;
    private final Map<String, ClassModel> ours = new HashMap<>();
    private final Set<String> sourceWords = new HashSet<>();
    private final Set<String> types = new HashSet<>();
    private final Set<Member> members = new HashSet<>();
    /** Types that we extend or write lambdas for. */
    private final Set<String> implemented = new HashSet<>();

    private Usage(Api api) {
        this.api = api;
    }

    /** The folders hold our class files and their sources. */
    static Api select(Api api, List<Path> folders) throws IOException {
        Usage usage = new Usage(api);
        for (Path folder : folders) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.toList()) {
                    usage.read(file);
                }
            }
        }
        usage.ours.values().forEach(usage::scan);
        usage.implemented.forEach(usage::keepImplementations);
        return usage.selection();
    }

    private void read(Path file) throws IOException {
        if (file.toString().endsWith(".class")) {
            ClassModel model = ClassFile.of().parse(file);
            ours.put(model.thisClass().asInternalName(), model);
        } else if (file.toString().endsWith(".java")) {
            String source = Files.readString(file);
            WORD.matcher(source).results().map(MatchResult::group).forEach(sourceWords::add);
            // A class named only in Javadoc, or an annotation with source retention, leaves no trace in a class file.
            IMPORT.matcher(source).results().forEach(found -> keepImport(found.group(1)));
        }
    }

    private void keepImport(String dotted) {
        String name = "";
        for (String part : dotted.split("\\.", -1)) {
            name = name.isEmpty() ? part : name + (api.types().containsKey(name) ? "$" : "/") + part;
            keepType(name);
        }
    }

    private void scan(ClassModel model) {
        for (PoolEntry entry : model.constantPool()) {
            switch (entry) {
                case ClassEntry type -> keepType(type.asInternalName());
                case Utf8Entry text ->
                    DESCRIBED_CLASS.matcher(text.stringValue()).results().forEach(found -> keepType(found.group(1)));
                case MemberRefEntry use -> keep(use.owner().asInternalName(), named(use.name(), use.type()));
                case InvokeDynamicEntry site
                when site.typeSymbol().returnType().isClassOrInterface() -> {
                    String made = site.typeSymbol().returnType().descriptorString();
                    String functional = made.substring(1, made.length() - 1);
                    keep(functional, Member::isAbstract);
                    implemented.add(functional);
                }
                default -> {}
            }
        }
        String name = model.thisClass().asInternalName();
        implemented.add(name);
        model.methods().stream()
                .filter(method -> !method.methodName().equalsString("<init>"))
                .forEach(method -> keep(name, named(method.methodName(), method.methodType())));
    }

    private static Predicate<Member> named(Utf8Entry name, Utf8Entry descriptor) {
        return member -> name.equalsString(member.name()) && descriptor.equalsString(member.descriptor());
    }

    /** Without its implementation, a kept abstract method would look like one that we must write. */
    private void keepImplementations(String name) {
        for (Member declared : visibleMembers(name)) {
            if (declared.isAbstract() && members.contains(declared)) {
                keep(name, declared::resembles);
            }
        }
    }

    private List<Member> visibleMembers(String name) {
        ClassModel own = ours.get(name);
        if (own == null) {
            return api.visibleMembers(name);
        }
        List<Member> inherited = new ArrayList<>();
        Stream.concat(own.superclass().stream(), own.interfaces().stream())
                .forEach(parent -> inherited.addAll(visibleMembers(parent.asInternalName())));
        return inherited;
    }

    private void keep(String owner, Predicate<Member> wanted) {
        visibleMembers(owner).stream()
                .filter(member ->
                        !member.name().equals("<init>") || member.owner().equals(owner))
                .filter(wanted)
                .forEach(this::keepMember);
    }

    private void keepMember(Member member) {
        if (members.add(member)) {
            keepType(member.owner());
            member.mentions().forEach(this::keepType);
        }
    }

    private void keepType(String name) {
        Type type = api.types().get(name);
        if (type != null && types.add(name)) {
            type.mentions().forEach(this::keepType);
            if (type.flags().contains("annotation")) {
                type.members().forEach(this::keepMember);
            }
        }
    }

    private Api selection() {
        // Annotation defaults name enum constants too.
        members.forEach(member -> WORD.matcher(member.keys().getOrDefault("default", ""))
                .results()
                .forEach(word -> sourceWords.add(word.group())));
        Api selected = new Api();
        for (Type type : api.types().values()) {
            if (types.contains(type.name())) {
                List<Member> kept = type.members().stream()
                        .filter(member -> members.contains(member) || isNamedConstant(member))
                        .toList();
                selected.types().put(type.name(), type.withMembers(kept));
            }
        }
        selected.outside().putAll(api.outside());
        return selected;
    }

    /** javac copies constants, and writes enum constants in annotations as text, so only the source shows these. */
    private boolean isNamedConstant(Member member) {
        boolean constant = member.keys().containsKey("const") || member.flags().contains("enum");
        return constant && !member.flags().contains("private") && sourceWords.contains(member.name());
    }
}
