package dev.zarith.scene;

import java.io.IOException;

/** The scenes' sea, and real builds on it. */
public final class Sea {
    public static final double SURFACE = 62 + 8 / 9.0;
    /** The first steps of a scene there. */
    public static final String START = "world sea\njoin Ann op\n";

    private Sea() {}

    /** A build as group 1, at the draught that it floats at. */
    public static Scene afloat(Scenes scenes, String name) throws IOException {
        return scenes.playReal(START + "/zarith load " + name + "\nwait 300");
    }
}
