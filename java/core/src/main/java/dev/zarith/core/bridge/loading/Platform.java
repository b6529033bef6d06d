package dev.zarith.core.bridge.loading;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** An operating system and a processor, named as the folders under {@code natives/} are. */
public record Platform(String os, String arch) {
    public static Platform current() {
        return of(System.getProperty("os.name", ""), System.getProperty("os.arch", ""), runsOnMusl());
    }

    /** Names that we ship no library for stay as they are, for the message. */
    public static Platform of(String osName, String osArch, boolean musl) {
        String os = osName.toLowerCase(Locale.ROOT);
        if (os.startsWith("windows")) {
            os = "windows";
        } else if (os.startsWith("mac") || os.equals("darwin")) {
            os = "macos";
        } else if (os.equals("linux") && musl) {
            os = "linux-musl";
        }
        String arch = osArch.toLowerCase(Locale.ROOT);
        return new Platform(
                os,
                switch (arch) {
                    case "amd64", "x64" -> "x86_64";
                    case "arm64" -> "aarch64";
                    default -> arch;
                });
    }

    public String fileName() {
        return switch (os) {
            case "windows" -> "zarith_bridge.dll";
            case "macos" -> "libzarith_bridge.dylib";
            default -> "libzarith_bridge.so";
        };
    }

    public String resource() {
        return "/natives/" + this + "/" + fileName() + ".xz";
    }

    @Override
    public String toString() {
        return os + "-" + arch;
    }

    /** Alpine's musl is the file {@code ld-musl-*}. Elsewhere that links to {@code libc.so}, a name glibc never has. */
    public static boolean isMusl(String mappedFiles) {
        return mappedFiles.contains("/ld-musl-") || mappedFiles.contains("/libc.so\n");
    }

    /** Asks what this process has loaded: a glibc system may have musl installed too. */
    private static boolean runsOnMusl() {
        try {
            return isMusl(Files.readString(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1));
        } catch (IOException notLinux) {
            return false;
        }
    }
}
