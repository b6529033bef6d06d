package dev.zarith.gl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.opengl.GL33C;

/** Links the mod's shaders, as they ship, with stand-ins for the game's. */
final class Program {
    /** By texture unit. */
    static final List<String> SAMPLERS =
            List.of("Sampler0", "Sampler2", "ZarithQuads", "ZarithTemplates", "ZarithTable", "ZarithPages");

    private static final Path SHIPPED =
            Path.of(System.getProperty("zarith.root", "."), "java/game/src/main/resources/assets/zarith/shaders");
    private static final Pattern IMPORT = Pattern.compile("#moj_import <(\\w+):([\\w.]+)>");
    private static final String VERSION = "#version 330\n";

    /** The floats of a {@link DrawnVertex}. */
    private static final String[] CAPTURED = {
        "capturedPosition", "texCoord0", "vertexColor", "capturedLight", "cylindricalVertexDistance"
    };

    private Program() {}

    static int link(Shader shader, boolean captures) {
        String defines = shader == Shader.SIMPLE ? "#define SIMPLE_LIGHT\n" : "";
        String vertex = shader == Shader.BAKED ? standIn("block.vsh") : shipped("core/group.vsh");
        int program = GL33C.glCreateProgram();
        GL33C.glAttachShader(program, compile(GL33C.GL_VERTEX_SHADER, defines + vertex));
        GL33C.glAttachShader(program, compile(GL33C.GL_FRAGMENT_SHADER, standIn("terrain.fsh")));
        if (captures) {
            GL33C.glTransformFeedbackVaryings(program, CAPTURED, GL33C.GL_INTERLEAVED_ATTRIBS);
        }
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == 0) {
            throw new AssertionError(GL33C.glGetProgramInfoLog(program));
        }
        GL33C.glUseProgram(program);
        SAMPLERS.forEach(name -> GL33C.glUniform1i(GL33C.glGetUniformLocation(program, name), SAMPLERS.indexOf(name)));
        return program;
    }

    /** A warning fails too, since another driver may make an error of it. */
    private static int compile(int stage, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, VERSION + expand(source));
        GL33C.glCompileShader(shader);
        String log = GL33C.glGetShaderInfoLog(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == 0 || !log.isEmpty()) {
            throw new AssertionError(log);
        }
        return shader;
    }

    private static String expand(String source) {
        return IMPORT.matcher(source.replace(VERSION, "")).replaceAll(found -> {
            String name = found.group(2);
            return Matcher.quoteReplacement(
                    expand(found.group(1).equals("zarith") ? shipped("include/" + name) : standIn(name)));
        });
    }

    private static String shipped(String name) {
        try {
            return Files.readString(SHIPPED.resolve(name));
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    private static String standIn(String name) {
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}
