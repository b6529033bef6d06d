package dev.zarith.scene;

import java.util.Map;
import java.util.TreeMap;

/** Every step but {@code world}, by its name. */
final class Steps {
    private static final Map<String, Step> ALL = new TreeMap<>(Map.ofEntries(
            step("join", PlayerSteps::join),
            step("as", PlayerSteps::as),
            step("leave", (stage, _) -> stage.player()::leave),
            step("/zarith", ZarithCommands::read),
            step("/setblock", WorldSteps::setBlock),
            step("/fill", WorldSteps::fill),
            step("/tp", PlayerSteps::teleport),
            step("/give", PlayerSteps::give),
            step("stock", WorldSteps::stock),
            step("look", PlayerSteps::look),
            step("stand", PlayerSteps::stand),
            step("use", PlayerSteps::use),
            step("place", BuildSteps::place),
            step("mine", PlayerSteps::mine),
            step("keys", PlayerSteps::keys),
            step("pin", GroupSteps::pin),
            step("release", GroupSteps::release),
            step("wait", TimeSteps::pass),
            step("stall", TimeSteps::stall),
            step("lag", TimeSteps::lag),
            step("save", (stage, _) -> stage.game.server()::saveAndFlush),
            step("restart", (stage, _) -> () -> TimeSteps.startAgain(stage, stage.game::restart)),
            step("crash", (stage, _) -> () -> TimeSteps.startAgain(stage, stage.game::crash)),
            step("report", (stage, _) -> stage::report),
            step("picture", PictureSteps::picture),
            step("view", PictureSteps::view),
            step("vertices", PictureSteps::vertices),
            step("film", PictureSteps::film)));

    private Steps() {}

    static Step named(String name) {
        Step step = ALL.get(name);
        if (step == null) {
            throw new IllegalArgumentException(
                    "there is no step '" + name + "'; the steps are world, " + String.join(", ", ALL.keySet()));
        }
        return step;
    }

    private static Map.Entry<String, Step> step(String name, Step step) {
        return Map.entry(name, step);
    }
}
