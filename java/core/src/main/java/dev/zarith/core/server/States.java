package dev.zarith.core.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockTag;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.text.Log;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the rules read off a state's name and facts. It asks the game once for each state. */
public final class States {
    private static final Set<String> AIRS = Set.of("minecraft:air", "minecraft:cave_air", "minecraft:void_air");

    private static final Set<String> HANDED = Set.of("type", "shape", "hinge", "side_chain");

    private final StatePort game;
    private final Map<Integer, StateName> names = new HashMap<>();
    private final Map<Integer, BlockFacts> facts = new HashMap<>();

    public States(StatePort game) {
        this.game = game;
    }

    public StatePort game() {
        return game;
    }

    public void forget() {
        facts.clear();
    }

    public StateName name(int state) {
        return names.computeIfAbsent(state, _ -> StateName.parse(game.name(state)));
    }

    public BlockFacts facts(int state) {
        return facts.computeIfAbsent(state, this::askFacts);
    }

    public OptionalInt find(StateName name) {
        return game.find(name.block(), name.properties());
    }

    /** A state that every game has. */
    public int vanilla(String name) {
        return find(StateName.parse("minecraft:" + name)).orElseThrow();
    }

    public String get(int state, String property) {
        return name(state).get(property);
    }

    public boolean has(int state, String property) {
        return name(state).properties().containsKey(property);
    }

    /** The state with one property changed. It stays as it is if it lacks the property or the value. */
    public int with(int state, String property, Object value) {
        if (!has(state, property)) {
            return state;
        }
        String word = value instanceof Side side ? side.word() : value.toString();
        Map<String, String> properties = new HashMap<>(name(state).properties());
        properties.put(property, word);
        int changed = game.find(name(state).block(), properties).orElse(state);
        return get(changed, property).equals(word) ? changed : state;
    }

    /** East for west. The game forgets that a chest's half, and some stairs' corners, then change hands. */
    public int mirror(int state) {
        int mirrored = game.mirror(state);
        for (String property : HANDED) {
            String hand = get(state, property);
            if (hand.endsWith("left") || hand.endsWith("right")) {
                String other = hand.endsWith("left") ? hand.replace("left", "right") : hand.replace("right", "left");
                mirrored = with(mirrored, property, other);
            }
        }
        return mirrored;
    }

    public boolean isMovedByPiston(int state) {
        return name(state).block().equals("minecraft:moving_piston");
    }

    public boolean isSameBlock(int state, int other) {
        return name(state).block().equals(name(other).block());
    }

    public boolean isAir(int state) {
        return AIRS.contains(name(state).block());
    }

    public boolean isIn(int state, BlockTag tag) {
        return game.isIn(state, tag);
    }

    public boolean isTnt(int state) {
        return name(state).block().equals("minecraft:tnt");
    }

    public boolean isReplaceable(int state) {
        return isAir(state) || facts(state).has(BlockFlags.REPLACEABLE);
    }

    /** What it is to the rules for the sea. */
    public Site site(int state) {
        BlockFacts block = facts(state);
        if (block.fluid() == FluidIds.NONE) {
            return isAir(state) ? Site.AIR : Site.BLOCK;
        }
        if (get(state, "waterlogged").equals("true")) {
            return Site.WATERLOGGED;
        }
        if (!block.collision().isEmpty()) {
            return Site.BLOCK;
        }
        return switch (block.fluidLevel() == 0 ? block.fluid() : FluidIds.NONE) {
            case FluidIds.WATER -> Site.WATER;
            case FluidIds.LAVA -> Site.LAVA;
            default -> Site.FLOW;
        };
    }

    /** North if it faces nowhere. */
    public Side facing(int state) {
        String word = get(state, "facing");
        return Side.ALL.stream()
                .filter(side -> side.word().equals(word))
                .findAny()
                .orElse(Side.NORTH);
    }

    /** Where the other half of a door, a bed, a tall plant or an extended piston is. */
    public @Nullable Side otherHalf(int state) {
        StateName name = name(state);
        if (name.get("half").equals("lower") || name.get("half").equals("upper")) {
            return name.get("half").equals("lower") ? Side.UP : Side.DOWN;
        }
        if (name.get("part").equals("foot") || name.get("extended").equals("true")) {
            return facing(state);
        }
        return name.get("part").equals("head") || isPistonHead(state)
                ? facing(state).opposite()
                : null;
    }

    /** Where the other half of a double chest is. */
    public @Nullable Side otherChest(int state) {
        return switch (get(state, "type")) {
            case "left" -> facing(state).clockwise();
            case "right" -> facing(state).clockwise().opposite();
            default -> null;
        };
    }

    /** Whether {@code other}, which lies on that side of {@code state}, is its {@link #otherHalf}. */
    public boolean areHalves(int state, Side side, int other) {
        return otherHalf(other) == side.opposite()
                && (isSameBlock(state, other) || isPistonHead(state) || isPistonHead(other));
    }

    /** Some mods' blocks expect a real level, or their block entity. */
    private BlockFacts askFacts(int state) {
        try {
            return game.facts(state);
        } catch (RuntimeException thrown) {
            Log.warn(name(state) + " gives no shape, so it is a plain cube in groups", thrown);
            return BlockFacts.cube(name(state).block());
        }
    }

    private boolean isPistonHead(int state) {
        return name(state).block().equals("minecraft:piston_head");
    }
}
