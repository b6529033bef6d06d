package dev.zarith.core.server.physics;

import dev.zarith.core.constants.Limits;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.PlainText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The densities that data packs give to blocks, with tags such as {@code zarith:density/7800}. */
final class Densities {
    private static final String FOLDER = "density/";

    private Densities() {}

    /** By block name, in kg/m³. Of several tags the smallest counts, so that a pack can make an exception. */
    static Map<String, Double> read(StatePort game) {
        List<Tag> tags = new ArrayList<>();
        game.tagsIn(FOLDER).forEach((name, blocks) -> {
            int density = name.matches("[0-9]{1,9}") ? Integer.parseInt(name) : 0;
            if (density >= Limits.LEAST_DENSITY && density <= Limits.MOST_DENSITY) {
                tags.add(new Tag(density, blocks));
            } else {
                Log.warn("The block tag zarith:" + FOLDER + PlainText.excerpt(name)
                        + " is ignored: its name must be a whole number of kg per block, from "
                        + Limits.LEAST_DENSITY + " to " + Limits.MOST_DENSITY);
            }
        });
        tags.sort(Comparator.comparingInt((Tag tag) -> tag.blocks().size()).thenComparingInt(tag -> -tag.density()));
        Map<String, Double> densities = new HashMap<>();
        tags.forEach(tag -> tag.blocks().forEach(block -> densities.putIfAbsent(block, (double) tag.density())));
        return densities;
    }

    private record Tag(int density, List<String> blocks) {}
}
