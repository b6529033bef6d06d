package dev.zarith.sigtool;

import java.lang.classfile.ClassSignature;
import java.lang.classfile.MethodSignature;
import java.lang.classfile.Signature;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the classes in a descriptor or generic signature. */
final class Mentions {
    private final Map<String, Integer> typeArguments = new HashMap<>();

    private Mentions() {}

    /** Returns each class with the number of type arguments it is given. */
    static Map<String, Integer> in(String signature) {
        Mentions found = new Mentions();
        if (signature.contains("(")) {
            MethodSignature method = MethodSignature.parseFrom(signature);
            found.addBounds(method.typeParameters());
            method.arguments().forEach(found::add);
            method.throwableSignatures().forEach(found::add);
            found.add(method.result());
        } else if (signature.startsWith("<") || signature.startsWith("L")) {
            ClassSignature type = ClassSignature.parseFrom(signature);
            found.addBounds(type.typeParameters());
            found.add(type.superclassSignature());
            type.superinterfaceSignatures().forEach(found::add);
        } else if (!signature.equals(Columns.EMPTY)) {
            found.add(Signature.parseFrom(signature));
        }
        return found.typeArguments;
    }

    private void addBounds(List<Signature.TypeParam> parameters) {
        for (Signature.TypeParam parameter : parameters) {
            parameter.classBound().ifPresent(this::add);
            parameter.interfaceBounds().forEach(this::add);
        }
    }

    private void add(Signature signature) {
        if (signature instanceof Signature.ArrayTypeSig array) {
            add(array.componentSignature());
        } else if (signature instanceof Signature.ClassTypeSig type) {
            String descriptor = type.classDesc().descriptorString();
            typeArguments.merge(
                    descriptor.substring(1, descriptor.length() - 1),
                    type.typeArgs().size(),
                    Math::max);
            type.outerType().ifPresent(this::add);
            for (Signature.TypeArg argument : type.typeArgs()) {
                if (argument instanceof Signature.TypeArg.Bounded bounded) {
                    add(bounded.boundType());
                }
            }
        }
    }
}
