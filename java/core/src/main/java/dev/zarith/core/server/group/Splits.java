package dev.zarith.core.server.group;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.PhysicsCalls;
import dev.zarith.core.bridge.generated.PhysicsCalls.Split;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.text.Log;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Gives the parts that have come off groups entities of their own. */
public record Splits(GroupHost host, Function<EntityPort, ServerGroup> groupOf) {
    public void commitAll() {
        PhysicsCalls physics = host.server().physics();
        // A mod that edits the group whenever it is asked for a piece would be asked for ever.
        Set<Integer> failed = new HashSet<>();
        for (Split split = physics.pollSplit(); split != null; split = physics.pollSplit()) {
            ServerGroup parent = host.index().find(split.group());
            if (parent != null && !failed.contains(split.group()) && !commit(parent, split)) {
                failed.add(split.group());
            }
        }
    }

    /** Returns false if the parts stay together. */
    private boolean commit(ServerGroup parent, Split split) {
        List<ServerGroup> pieces = new ArrayList<>();
        while (pieces.size() < split.pieces()) {
            EntityPort entity = parent.entity().newPiece();
            if (entity == null) {
                return false;
            }
            ServerGroup piece = groupOf.apply(entity);
            piece.checkNew();
            pieces.add(piece);
        }
        int[] ids = pieces.stream().mapToInt(piece -> piece.entity().id()).toArray();
        try {
            host.features().forEach(feature -> feature.splitting(parent));
            host.server().physics().commitSplit(split.group(), ids);
        } catch (BridgeException refused) {
            Log.warn("A group stays in one piece: " + refused.getMessage());
            return false;
        }
        parent.edited();
        // All have their blocks before the first is added, where other mods hear of it.
        pieces.forEach(piece -> piece.beginAsPiece(parent));
        host.features().forEach(feature -> feature.split(parent, pieces));
        // A snapshot that a mod causes on hearing of one piece must hold them all.
        pieces.forEach(piece -> piece.membership().join());
        for (ServerGroup piece : pieces) {
            if (!piece.entity().addToLevel()) {
                piece.removed(true);
                piece.entity().discard();
            }
        }
        return true;
    }
}
