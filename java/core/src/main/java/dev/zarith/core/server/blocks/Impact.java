package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.ImpactsCalls;
import dev.zarith.core.bridge.generated.ImpactsCalls.Blame;
import dev.zarith.core.bridge.generated.ImpactsCalls.Blow;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.blocks.Removal.Part;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one hard contact does to the blocks on both sides, as far as locks and claims allow each of its culprits. */
public final class Impact implements Removal.Reason {
    private final GroupHost host;
    private final List<Blame> culprits;

    /** Claim mods are asked once about each block. */
    private final Map<Map.Entry<ServerGroup, Pos>, Boolean> answers = new HashMap<>();

    public Impact(GroupHost host, List<Blame> culprits) {
        this.host = host;
        this.culprits = culprits;
    }

    /** A group with one block that may not be harmed is spared whole, and is as firm as terrain to the other. */
    public void strike(Contact contact) {
        ImpactsCalls calls = host.server().impacts();
        int id = contact.group().id();
        Integer other = contact.other() == null ? null : contact.other().id();
        Set<Integer> spared = new HashSet<>();
        ImpactsCalls.Impact impact;
        do {
            impact = calls.assess(
                    id, other, spared.stream().mapToInt(Integer::intValue).toArray());
        } while (impact != null && spared.addAll(refused(impact.blows())));
        if (impact == null) {
            return;
        }
        Removal removal = new Removal(host);
        int breaking = new Blows(host, impact.blows()).addBroken(removal);
        calls.wear(impact.blows());
        if (breaking > 0 && removal.run(this).size() >= breaking) {
            calls.followThrough(id, other, impact.followThrough());
        }
    }

    /** The first group that has a block which may not be harmed, if any. */
    private List<Integer> refused(List<Blow> blows) {
        return new Blows(host, blows)
                .find().values().stream()
                        .filter(part -> !mayHarm(part))
                        .limit(1)
                        .map(part -> part.group().id())
                        .toList();
    }

    private boolean mayHarm(Part part) {
        return answers.computeIfAbsent(Map.entry(part.group(), part.position()), _ -> {
            Access access = new Access(part.group());
            return culprits.stream()
                    .flatMap(culprit -> Actor.answerable(host.level(), culprit))
                    .allMatch(actor -> part.group().isActive() && access.mayDamage(actor, part.there(), part.state()));
        });
    }

    /** A stand-in's real block may be unbreakable, and could drop nothing of what it holds. */
    @Override
    public boolean allows(List<Part> whole) {
        return whole.stream().allMatch(part -> !part.isStandIn() && mayHarm(part));
    }

    @Override
    public void show(Part part) {
        host.level().showBreak(part.state(), part.place(), null);
    }

    @Override
    public void drop(Part part, byte @Nullable [] data) {
        if (data != null) {
            host.level().fire().smokeOut(part.state(), data, part.place());
        }
        host.level().people().nobody().dropLoot(part.state(), data, part.place());
    }
}
