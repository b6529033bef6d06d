package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.standin.block.BlockState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Spawn protection, and a claim mod that listens to the loader's events. */
public final class Claims {
    public final Set<Pos> spawnProtected = new HashSet<>();

    /** Each break event that was fired, as its position and block. */
    public final List<String> breakEvents = new ArrayList<>();

    /** Asked in each break event. It may change the world, as a listener can. */
    public BiPredicate<ServerPlayer, Pos> allowsBreak = (_, _) -> true;

    /** Asked in NeoForge's place event. */
    public BiPredicate<ServerPlayer, Pos> allowsPlace = (_, _) -> true;

    public Predicate<Pos> allowsBlast = _ -> true;

    /** Keeps explosions, and all players but its owner, from the blocks in a box. */
    public void claim(String owner, Pos corner, Pos opposite) {
        Pos min = corner.min(opposite);
        Pos max = corner.max(opposite);
        Predicate<Pos> isOutside = position -> !position.max(min).min(max).equals(position);
        allowsBreak = allowsBreak.and((player, position) -> player.name.equals(owner) || isOutside.test(position));
        allowsBlast = allowsBlast.and(isOutside);
    }

    boolean passesBreakEvent(ServerPlayer player, Pos position, BlockState state) {
        breakEvents.add(position + " " + state);
        return allowsBreak.test(player, position);
    }
}
