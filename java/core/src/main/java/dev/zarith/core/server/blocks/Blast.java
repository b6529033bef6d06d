package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.PhysicsCalls.Blasted;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.blocks.Removal.Part;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Breaks the blocks that one explosion has reached, as far as protection allows. */
public final class Blast implements Removal.Reason {
    private final ExplosionPort explosion;
    private Set<Pos> permitted = Set.of();

    public Blast(ExplosionPort explosion) {
        this.explosion = explosion;
    }

    public void shatter(GroupHost host, List<Blasted> reached) {
        Removal removal = new Removal(host);
        reached.forEach(blasted -> removal.add(blasted.group(), blasted.position(), new Cause.Other()));
        removal.run(this);
    }

    @Override
    public void announce(List<Part> parts) {
        if (!parts.isEmpty()) {
            permitted = explosion.permitted(parts.stream().map(Part::there).collect(Collectors.toSet()));
        }
    }

    /** A stand-in's real block may be blast-proof, and could drop nothing of what it holds. */
    @Override
    public boolean allows(List<Part> whole) {
        PlayerPort culprit = explosion.culprit();
        return whole.stream()
                .allMatch(part -> !part.isStandIn()
                        && permitted.contains(part.there())
                        && part.group().entity().mayBlast(explosion, part.position(), part.state())
                        && (culprit == null || Protection.mayUse(culprit, part.there(), part.state())));
    }

    @Override
    public void drop(Part part, byte @Nullable [] data) {
        explosion.shatter(new Block(part.state(), data), part.place());
    }
}
