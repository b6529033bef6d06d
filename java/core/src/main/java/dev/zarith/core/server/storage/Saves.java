package dev.zarith.core.server.storage;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.BuildsCalls;
import dev.zarith.core.bridge.generated.BuildsCalls.Imported;
import dev.zarith.core.bridge.generated.BuildsCalls.Inspection;
import dev.zarith.core.bridge.generated.BuildsCalls.Resolved;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Between a save's names and the running game's states. */
public record Saves(Library library, States states) {
    /** What a block of a missing mod looks like. */
    private static final String STAND_IN = "magenta_concrete";

    public byte[] write(int group, Vec3 anchor) {
        Map<Integer, String> names = new HashMap<>();
        for (int state : builds().states(group)) {
            names.put(state, states.name(state).toString());
        }
        return builds().save(group, states.game().dataVersion(), anchor, names);
    }

    /** Reads a group's own save. One of a newer game is refused: saving it back would stamp it as older than it is. */
    public Contents read(byte[] save) throws Refusal {
        int version = states.game().dataVersion();
        try {
            Reoriented placed = Reoriented.read(save);
            byte[] own = placed.isAsSaved()
                    ? placed.save()
                    : builds().reorient(placed.save(), placed.mirrors(), placed.quarterTurns());
            Contents contents = new Contents(own, builds().inspect(own, version), placed.mirrors());
            if (contents.about().dataVersion() > version) {
                throw Text.NEWER_GAME.refusal(contents.about().dataVersion(), version);
            }
            return contents;
        } catch (BridgeException damaged) {
            throw Text.SAVE_UNREADABLE.refusal(damaged.getMessage());
        }
    }

    /** The blocks of a structure file. One of a newer game is taken as it is, since the file itself stays. */
    public Contents readStructure(Imported file) {
        return new Contents(
                file.save(), builds().inspect(file.save(), states.game().dataVersion()), false);
    }

    public void load(int group, Contents contents, Pose pose) throws Refusal {
        StatePort game = states.game();
        int version = contents.about().dataVersion();
        try {
            List<Resolved> palette = contents.about().palette().stream()
                    .map(StateName::parse)
                    .map(name -> version < game.dataVersion() ? game.upgradeState(name, version) : name)
                    .map(name -> contents.isMirrored() ? mirror(name) : name)
                    .map(name -> new Resolved(
                            name.toString(),
                            states.find(name).stream().boxed().findAny().orElse(null)))
                    .toList();
            List<byte[]> data = contents.about().oldData().stream()
                    .map(old -> game.upgradeData(old, version))
                    .toList();
            builds().load(group, contents.save(), pose, states.vanilla(STAND_IN), palette, data);
        } catch (RuntimeException failure) {
            // The data fixers and the blocks of other mods may throw anything.
            throw Text.SAVE_UNREADABLE.refusal(failure instanceof BridgeException ? failure.getMessage() : failure);
        }
    }

    private StateName mirror(StateName name) {
        OptionalInt state = states.find(name);
        return state.isEmpty() ? name : states.name(states.mirror(state.getAsInt()));
    }

    private BuildsCalls builds() {
        return library.server().builds();
    }

    /** A save that has been checked. If {@code isMirrored}, its states have yet to be. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Contents(byte[] save, Inspection about, boolean isMirrored) {}
}
