package dev.zarith.mixins;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A stub's methods only throw. This gives them what mixins aim at: the calls that the game makes, and a return. */
final class Bodies {
    private Bodies() {}

    static byte[] fill(byte[] stub, GameCalls calls) {
        ClassNode type = new ClassNode();
        new ClassReader(stub).accept(type, 0);
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                fill(type, method, calls);
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void fill(ClassNode type, MethodNode method, GameCalls calls) {
        method.instructions.clear();
        method.tryCatchBlocks.clear();
        method.localVariables = null;
        if (method.name.equals("<init>")) {
            // The verifier asks for such a call, but not that this constructor exists.
            method.visitVarInsn(Opcodes.ALOAD, 0);
            method.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "<init>", "()V", false);
        }
        calls.in(type.name, method.name, method.desc).forEach(call -> call(method, call));
        Type result = Type.getReturnType(method.desc);
        pushZero(method, result);
        method.visitInsn(result.getOpcode(Opcodes.IRETURN));
    }

    private static void call(MethodNode method, GameCalls.Call call) {
        if (call.opcode() != Opcodes.INVOKESTATIC) {
            method.visitInsn(Opcodes.ACONST_NULL);
        }
        for (Type argument : Type.getArgumentTypes(call.descriptor())) {
            pushZero(method, argument);
        }

        method.visitMethodInsn(call.opcode(), call.owner(), call.name(), call.descriptor(), call.isOnInterface());
        int slots = Type.getReturnType(call.descriptor()).getSize();
        if (slots > 0) {
            method.visitInsn(slots == 1 ? Opcodes.POP : Opcodes.POP2);
        }
    }

    private static void pushZero(MethodNode method, Type type) {
        method.visitInsn(
                switch (type.getSort()) {
                    case Type.VOID -> Opcodes.NOP;
                    case Type.LONG -> Opcodes.LCONST_0;
                    case Type.FLOAT -> Opcodes.FCONST_0;
                    case Type.DOUBLE -> Opcodes.DCONST_0;
                    case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
                    default -> Opcodes.ICONST_0;
                });
    }
}
