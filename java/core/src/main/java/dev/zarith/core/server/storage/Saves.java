package dev.zarith.core.server.storage;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeBuilds;
import dev.zarith.core.bridge.NativeBuilds.Contents;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.List;

/** Between a save's names and the running game's states. */
public record Saves(Library library, States states) {
    /** What a block of a missing mod looks like. */
    private static final String STAND_IN = "magenta_concrete";

    public byte[] write(int group, Vec3 anchor) {
        return builds().save(
                        group,
                        states.game().dataVersion(),
                        anchor,
                        state -> states.name(state).toString());
    }

    /** Reads a group's own save. One of a newer game is refused: saving it back would stamp it as older than it is. */
    public Contents read(byte[] save) throws Refusal {
        int version = states.game().dataVersion();
        try {
            Contents contents = builds().inspect(save, version);
            if (contents.dataVersion() > version) {
                throw Text.NEWER_GAME.refusal(contents.dataVersion(), version);
            }
            return contents;
        } catch (BridgeException damaged) {
            throw Text.SAVE_UNREADABLE.refusal(damaged.getMessage());
        }
    }

    /** Reads a structure file. One of a newer game is taken as it is, since the file itself stays. */
    public Contents readStructure(byte[] file) {
        return builds().inspect(builds().importStructure(file), states.game().dataVersion());
    }

    public void load(int group, Contents contents, Pose pose) throws Refusal {
        StatePort game = states.game();
        int version = contents.dataVersion();
        try {
            List<NativeBuilds.Resolved> palette = contents.palette().stream()
                    .map(StateName::parse)
                    .map(name -> version < game.dataVersion() ? game.upgradeState(name, version) : name)
                    .map(name -> new NativeBuilds.Resolved(name.toString(), states.find(name)))
                    .toList();
            List<byte[]> data = contents.oldData().stream()
                    .map(old -> game.upgradeData(old, version))
                    .toList();
            builds().load(group, contents.save(), pose, states.vanilla(STAND_IN), palette, data);
        } catch (RuntimeException failure) {
            // The data fixers and the blocks of other mods may throw anything.
            throw Text.SAVE_UNREADABLE.refusal(failure instanceof BridgeException ? failure.getMessage() : failure);
        }
    }

    private NativeBuilds builds() {
        return library.server().builds();
    }
}
