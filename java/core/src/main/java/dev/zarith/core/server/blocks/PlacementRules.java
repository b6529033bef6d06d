package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.port.StateName;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which states a click with a block in hand puts where, in the grid's frame. The game's own placement reads the world,
 * where a group's blocks are not, so this goes by the properties that a block has.
 */
final class PlacementRules {
    /** These face the way the player looks. Most blocks face the player. */
    private static final Pattern FACES_AWAY = Pattern.compile(
            ".*(_stairs|_door|_fence_gate|_bed|campfire|:observer|:decorated_pot|:calibrated_sculk_sensor)");
    /** These point out of the side that was clicked. */
    private static final Pattern FACES_OUT =
            Pattern.compile(".*(:ladder|:tripwire_hook|_rod|shulker_box|_amethyst_bud|:amethyst_cluster|_trapdoor)");
    /** Finds where {@code wall_} goes in the name of a block's twin for walls. */
    private static final Pattern BEFORE_WALL_TWIN =
            Pattern.compile("(?=(torch|hanging_sign|sign|banner|head|skull|fan)$)");

    private final States states;
    private final BlockEdit edit;
    private final Pos against;
    private final Side side;
    private final Vec3 point;
    private final Vec3 look;
    private final Side heading;

    PlacementRules(States states, BlockEdit edit, Intent.Place click, Vec3 look) {
        this.states = states;
        this.edit = edit;
        this.look = look;
        against = click.against();
        side = click.side();
        point = click.point();
        heading = Side.nearest(look, Side.AROUND);
    }

    /** The clicked part comes first. Empty if a cell is taken. */
    Map<Pos, Integer> plan(int held) {
        Found clicked = edit.find(against);
        if (clicked == null) {
            return Map.of();
        }
        if (isSlabOf(clicked, held)
                && side == (states.get(clicked.state(), "type").equals("top") ? Side.DOWN : Side.UP)) {
            return Map.of(against, doubled(held));
        }
        boolean replacesClicked = states.isReplaceable(clicked.state()) && !states.isSameBlock(clicked.state(), held);
        Pos target = replacesClicked ? against : against.beside(side);
        Found occupant = edit.find(target);
        if (occupant != null && isSlabOf(occupant, held)) {
            return Map.of(target, doubled(held));
        }

        Map<Pos, Integer> parts = new LinkedHashMap<>();
        int state = hinged(orient(held), target);
        parts.put(target, state);
        Side other = states.otherHalf(state);
        if (other != null) {
            parts.put(target.beside(other), states.with(states.with(state, "half", "upper"), "part", "head"));
        }
        for (Map.Entry<Pos, Integer> part : parts.entrySet()) {
            Found there = edit.find(part.getKey());
            if (there != null && !states.isReplaceable(there.state())) {
                return Map.of();
            }
            boolean isWet = there != null && states.site(there.state()) == Site.WATER;
            part.setValue(states.with(part.getValue(), "waterlogged", isWet));
        }
        return parts;
    }

    private int orient(int held) {
        String block = states.name(held).block();
        OptionalInt twin = side.isUpright() ? wallTwin(block) : OptionalInt.empty();
        if (twin.isPresent()) {
            return states.with(twin.getAsInt(), "facing", block.endsWith("hanging_sign") ? side.clockwise() : side);
        }
        String half = side == Side.DOWN || (side != Side.UP && point.y() > 0.5) ? "top" : "bottom";
        int state = face(held, block);
        state = states.with(state, "half", half);
        state = states.with(state, "type", half);
        state = states.with(state, "axis", side.step().x() != 0 ? "x" : side.isUpright() ? "z" : "y");
        state = states.with(state, "hanging", side == Side.DOWN && block.endsWith("lantern"));
        state = states.with(state, "persistent", true);
        // Sixteenths, clockwise from south. Signs and banners face the player; a head's model is turned about.
        double yaw = Math.atan2(-look.x(), look.z()) / Math.TAU * 16;
        boolean isHead = block.endsWith("_head") || block.endsWith("_skull");
        return states.with(state, "rotation", Math.floorMod(Math.round(yaw) + (isHead ? 0 : 8), 16));
    }

    private int face(int state, String block) {
        if (states.has(state, "face")) {
            String face = side.isUpright() ? "wall" : side == Side.UP ? "floor" : "ceiling";
            return states.with(states.with(state, "face", face), "facing", side.isUpright() ? side : heading);
        }
        Side nearest = Side.nearest(look, Side.ALL);
        Stream<Side> choices;
        if (FACES_AWAY.matcher(block).matches()) {
            choices = Stream.of(nearest, heading);
        } else if (FACES_OUT.matcher(block).matches()) {
            choices = Stream.of(side, heading.opposite());
        } else if (block.endsWith(":hopper")) {
            choices = Stream.of(side.opposite(), Side.DOWN);
        } else if (block.endsWith("anvil")) {
            choices = Stream.of(heading.clockwise());
        } else {
            choices = Stream.of(nearest.opposite(), heading.opposite());
        }
        // Many blocks cannot face up or down, and take the second choice.
        return choices.filter(choice -> states.get(states.with(state, "facing", choice), "facing")
                        .equals(choice.word()))
                .findFirst()
                .map(choice -> states.with(state, "facing", choice))
                .orElse(state);
    }

    /** A door pairs up with one beside it, or else hinges on the side that was aimed at. */
    private int hinged(int state, Pos target) {
        if (!states.has(state, "hinge")) {
            return state;
        }
        Side right = heading.clockwise();
        boolean hasLeft = isDoor(target.beside(right.opposite()));
        boolean hasRight = isDoor(target.beside(right));
        boolean aimsRight = against.corner()
                        .plus(point)
                        .minus(target.centre())
                        .dot(right.step().corner())
                > 0;
        return states.with(state, "hinge", (hasLeft == hasRight ? aimsRight : hasLeft) ? "right" : "left");
    }

    private boolean isDoor(Pos position) {
        Found block = edit.find(position);
        return block != null && states.has(block.state(), "hinge");
    }

    private OptionalInt wallTwin(String block) {
        String twin = BEFORE_WALL_TWIN.matcher(block).replaceFirst("wall_");
        return twin.equals(block) ? OptionalInt.empty() : states.find(new StateName(twin, Map.of()));
    }

    private boolean isSlabOf(Found block, int held) {
        String type = states.get(block.state(), "type");
        return states.isSameBlock(block.state(), held) && (type.equals("top") || type.equals("bottom"));
    }

    private int doubled(int slab) {
        return states.with(slab, "type", "double");
    }
}
