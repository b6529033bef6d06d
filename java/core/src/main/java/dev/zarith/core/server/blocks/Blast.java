package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.CoverCalls.Scorched;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.ImpactsCalls.Blow;
import dev.zarith.core.bridge.generated.PhysicsCalls.Blasted;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.blocks.Removal.Part;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.Consents.Way;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.ExplosionPort;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one explosion does to the groups that it has reached, as far as locks and claims allow. */
public final class Blast implements Removal.Reason {
    private final ExplosionPort explosion;
    private final GroupHost host;
    private final Actor culprit;
    private Set<Pos> permitted = Set.of();

    public Blast(GroupHost host, ExplosionPort explosion) {
        this.host = host;
        culprit = Actor.orNobody(host.level(), explosion.culprit());
        this.explosion = explosion;
    }

    /** Keeps it from throwing the groups that its culprit may not move, or that a claim keeps explosions from. */
    public void limitPush() {
        int[] blown = host.server().rights().blown();
        if (blown.length == 0) {
            return;
        }
        Set<Integer> thrown = new HashSet<>();
        Map<ServerGroup, List<Pos>> extents = new LinkedHashMap<>();
        for (int id : blown) {
            ServerGroup group = host.index().find(id);
            if (group != null && new Access(group).isOpenTo(culprit)) {
                Boolean known = group.membership().consents().known(Way.BLAST, culprit);
                if (known == null) {
                    // One whose blocks cannot be read is spared.
                    host.library().survive(() -> extents.put(group, new Access(group).extent()));
                } else if (known) {
                    thrown.add(id);
                }
            }
        }
        Set<Pos> asked = extents.values().stream()
                .flatMap(List::stream)
                .filter(host.level()::isLoaded)
                .collect(Collectors.toSet());
        Set<Pos> open = asked.isEmpty() ? asked : explosion.permitted(asked);
        extents.forEach((group, cells) -> {
            boolean mayThrow = cells.stream().filter(asked::contains).allMatch(open::contains)
                    && new Access(group).mayMove(culprit, cells);
            group.membership().consents().note(Way.BLAST, culprit, mayThrow);
            if (mayThrow) {
                thrown.add(group.id());
            }
        });
        int[] spared = Arrays.stream(blown).filter(id -> !thrown.contains(id)).toArray();
        host.server().rights().spareFromBlast(spared, culprit.idOrUnknown());
    }

    /** Where it would leave fire. Ask before it breaks anything. */
    public List<Scorched> scorched(double power) {
        return explosion.startsFire() && host.setting(ServerConfig.PROJECTILE_FIRE)
                ? host.server().cover().scorched(explosion.centre(), power, explosion.seed())
                : List.of();
    }

    public void light(List<Scorched> spots) {
        for (Scorched scorched : spots) {
            ServerGroup group = host.index().find(scorched.group());
            if (group != null) {
                new Igniting(host).light(group, scorched.spot(), culprit);
            }
        }
    }

    /** Ask before anything can set off another explosion, since the library keeps only the last one's. */
    public List<Blow> nearMisses() {
        return explosion.breaksBlocks() && host.setting(ServerConfig.BLAST_WEAR)
                ? host.server().impacts().nearMisses()
                : List.of();
    }

    public void shatter(List<Blasted> reached, List<Blow> nearMisses) {
        Removal removal = new Removal(host);
        reached.forEach(blasted -> removal.add(blasted.group(), blasted.position(), new Cause.Other()));
        wear(new Blows(host, nearMisses), removal);
        removal.run(this);
    }

    /** Blocks that earlier blasts have worn may break now. */
    private void wear(Blows missed, Removal removal) {
        missed.addBroken(removal);
        Map<Blow, Part> worn = missed.find();
        worn.entrySet()
                .removeIf(blow -> blow.getKey().wear() >= 1
                        || !host.level().isLoaded(blow.getValue().there()));
        announce(List.copyOf(worn.values()));
        worn.values().removeIf(part -> !part.group().isActive() || !allows(List.of(part)));
        if (!worn.isEmpty()) {
            host.server().impacts().wear(List.copyOf(worn.keySet()));
        }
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
        return whole.stream()
                .allMatch(part -> !part.isStandIn()
                        && permitted.contains(part.there())
                        && part.group().entity().mayBlast(explosion, part.position(), part.state())
                        && new Access(part.group()).mayDamage(culprit, part.there(), part.state()));
    }

    @Override
    public void drop(Part part, byte @Nullable [] data) {
        explosion.shatter(new Block(part.state(), data), part.place());
    }
}
