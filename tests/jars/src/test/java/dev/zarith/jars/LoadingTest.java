package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LoadingTest {

    @ParameterizedTest
    @EnumSource
    void everyClassLoadsAndVerifiesOnAClient(ModJar jar) throws Exception {
        assertTrue(jar.classes().containsKey("dev/zarith/game/Payload"));
        try (URLClassLoader loader = jar.loader("jar", "server", "client")) {
            for (String name : jar.classes().keySet()) {
                verify(name, loader);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void commonClassesLoadAndVerifyWithNoClientClassPresent(ModJar jar) throws Exception {
        try (URLClassLoader loader = jar.loader("jar", "server")) {
            for (String name : jar.classes().keySet()) {
                if (!ModJar.isOurClientClass(name)) {
                    verify(name, loader);
                }
            }
        }
    }

    /** Loading resolves only some references; a call in a method's body would fail when a server first ran it. */
    @ParameterizedTest
    @EnumSource
    void commonClassesNameNoClientClass(ModJar jar) {
        Set<String> clientFiles = ModJar.read(jar.paths("client")).keySet();
        List<String> leaks = new ArrayList<>();
        jar.classes().forEach((name, model) -> {
            for (String mentioned : ModJar.mentions(model)) {
                boolean client = clientFiles.contains(mentioned + ".class") || ModJar.isOurClientClass(mentioned);
                if (client && !ModJar.isOurClientClass(name)) {
                    leaks.add(name + " names " + mentioned);
                }
            }
        });
        assertEquals(List.of(), leaks);
    }

    @Test
    void verifyingRefusesBadBytecode() {
        MethodTypeDesc returnsString = MethodTypeDesc.of(ConstantDescs.CD_String);
        byte[] bytes = ClassFile.of()
                .build(
                        ClassDesc.of("Bad"),
                        type -> type.withMethodBody(
                                "text", returnsString, 0, code -> code.aload(0).areturn()));
        ClassLoader loader = new ClassLoader() {
            @Override
            protected Class<?> findClass(String name) {
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        assertThrows(VerifyError.class, () -> verify("Bad", loader));
    }

    /** Listing members makes the JVM link the class, and so verify it, without running its initialiser. */
    private static void verify(String name, ClassLoader loader) throws ClassNotFoundException {
        Class<?> type = Class.forName(name.replace('/', '.'), false, loader);
        type.getDeclaredMethods();
        type.getDeclaredFields();
        type.getDeclaredConstructors();
    }
}
