package dev.zarith.core.server;

import dev.zarith.core.settings.Setting;
import dev.zarith.core.settings.SettingsFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The keys of {@code config/zarith-server.properties}. */
public final class ServerConfig {
    public static final Setting<Boolean> PLAYERS_MAY_LAUNCH = Setting.truth(
            "players_may_launch",
            true,
            "Whether players who are not operators may launch builds.  Steering and docking do not depend on it.");
    public static final Setting<Integer> MAX_LAUNCH_BLOCKS = Setting.whole(
            "max_launch_blocks",
            32_768,
            1,
            262_144,
            "The most blocks that a ship is launched with or grows to, from 1 to 262144.");
    public static final Setting<Boolean> TRIM_SHIPS = Setting.truth(
            "trim_ships",
            true,
            "Whether a helm makes its ship float level, as it was built. If false, the blocks' weights alone decide.");

    public static final Setting<Boolean> LOCKS =
            Setting.truth("locks", true, "Whether ships are locked, so that only their owners and crews may use them.");
    public static final Setting<Boolean> LIVING_BLOCKS = Setting.truth(
            "living_blocks",
            true,
            "Whether chests, furnaces and redstone work aboard. If false, they rest and keep what they hold.");
    public static final Setting<Integer> MAX_LIVING_GROUPS = Setting.whole(
            "max_living_groups", 32, 1, 1024, "On how many groups of a dimension they work at once, from 1 to 1024.");

    public static final Setting<Integer> SHIPS_PER_PLAYER = Setting.whole(
            "ships_per_player",
            16,
            0,
            100_000,
            "How many ships a player may own that are not docked. 0 means any number.");
    public static final Setting<Integer> MAX_SPEED = Setting.whole(
            "max_speed", 80, 1, 80, "The blocks a second that physics lets any group move, from 1 to 80.");
    public static final Setting<Integer> PHYSICS_BUDGET = Setting.whole(
            "physics_budget_percent",
            100,
            1,
            10_000,
            "How much work physics may do in each dimension before it slows the costliest groups, from 1 to 10000.");

    public static final Setting<Boolean> IMPACT_DAMAGE =
            Setting.truth("impact_damage", true, "Whether groups that collide hard wear and break their blocks.");
    public static final Setting<Boolean> IMPACT_INJURIES =
            Setting.truth("impact_injuries", true, "Whether fast groups hurt the players and mobs that they hit.");
    public static final Setting<Boolean> BLAST_WEAR =
            Setting.truth("blast_wear", true, "Whether explosions wear the blocks of groups that they do not break.");
    public static final Setting<Boolean> BLAST_SHIELDING = Setting.truth(
            "blast_shielding", true, "Whether groups shield entities and the world's blocks from explosions.");
    public static final Setting<Boolean> FIRE_PASSES = Setting.truth(
            "fire_passes", true, "Whether fire passes between groups and the world, and whether lava lights groups.");
    public static final Setting<Boolean> PROJECTILE_FIRE = Setting.truth(
            "projectile_fire", true, "Whether burning arrows, fireballs and fiery explosions light groups.");
    public static final Setting<Boolean> DEBRIS_CRUMBLES = Setting.truth(
            "debris_crumbles", true, "Whether small pieces that broke off become items after a minute at rest.");
    public static final Setting<Boolean> CURRENTS =
            Setting.truth("currents", true, "Whether flowing water and lava push groups.");
    public static final Setting<Boolean> RIDER_WEIGHT =
            Setting.truth("rider_weight", true, "Whether players and mobs weigh on the groups that carry them.");
    public static final Setting<Boolean> PROJECTILE_PUSH = Setting.truth(
            "projectile_push", true, "Whether arrows and other projectiles push the groups that they hit.");
    public static final Setting<Boolean> SPLASHES =
            Setting.truth("splashes", true, "Whether a group that falls into water is seen and heard to splash.");
    public static final Setting<Boolean> COLLAPSE = Setting.truth(
            "collapse", true, "Whether damaged or overloaded groups break under their weight, and cut trunks topple.");

    private static final List<Setting<?>> ALL = List.of(
            // In the order of a new file.
            PLAYERS_MAY_LAUNCH,
            MAX_LAUNCH_BLOCKS,
            SHIPS_PER_PLAYER,
            MAX_SPEED,
            PHYSICS_BUDGET,
            TRIM_SHIPS,
            CURRENTS,
            RIDER_WEIGHT,
            PROJECTILE_PUSH,
            SPLASHES,
            COLLAPSE,
            LOCKS,
            IMPACT_DAMAGE,
            IMPACT_INJURIES,
            BLAST_WEAR,
            BLAST_SHIELDING,
            FIRE_PASSES,
            PROJECTILE_FIRE,
            DEBRIS_CRUMBLES,
            LIVING_BLOCKS,
            MAX_LIVING_GROUPS);

    private ServerConfig() {}

    /** As {@link SettingsFile#load}. */
    public static SettingsFile load(Path gameFolder, Consumer<String> problems) {
        Path file = gameFolder.resolve("config").resolve("zarith-server.properties");
        return SettingsFile.load(file, "Zarith's server settings. /zarith reload applies changes.", ALL, problems);
    }
}
