package dev.zarith.reference;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Edit;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import java.util.List;
import java.util.Objects;

/** Edits of single blocks, for code that has a server and no game. */
public final class Edits {
    private Edits() {}

    public static void set(NativeServer server, int group, int x, int y, int z, int state) {
        server.edits().apply(group, List.of(new Edit.Set(new Pos(x, y, z), state, null)));
    }

    public static void remove(NativeServer server, int group, Pos position) {
        server.edits().apply(group, List.of(new Edit.Remove(position, new Cause.Other())));
    }

    public static void commit(NativeServer server, Intent.Mine mine) {
        Pos position =
                Pos.containing(Objects.requireNonNull(server.pose(mine.group())).toLocal(mine.worldPosition()));
        server.edits().apply(mine.group(), List.of(new Edit.Remove(position, new Cause.Mined(mine.player()))));
    }
}
