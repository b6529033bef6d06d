package dev.zarith.core.server.command;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Logbook;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands for running a server. They reach the groups of every dimension, loaded or not, by name or id. */
public final class FleetCommands {
    private static final int PROBLEMS_SHOWN = 10;

    private final Commands commands;
    private final LevelGroups groups;
    private final SenderPort sender;
    private final Fleet fleet;
    private final Listing listing;

    FleetCommands(Commands commands, LevelGroups groups, SenderPort sender) {
        this.commands = commands;
        this.groups = groups;
        this.sender = sender;
        fleet = new Fleet(groups.shared());
        listing = new Listing(groups, sender);
    }

    public int list(int page) {
        return commands.run(() -> {
            List<KnownGroup> all =
                    fleet.all().stream().sorted(listing.nearestFirst()).toList();
            if (all.isEmpty()) {
                throw Text.NO_GROUPS_AT_ALL.refusal();
            }
            return listing.page(all, page, Text.LIST_HEADING, "list");
        });
    }

    /** {@code owner} is a player's name or UUID. */
    public int listOf(String owner, int page) {
        return commands.run(() -> {
            Set<UUID> players = fleet.all().stream()
                    .flatMap(group -> Stream.ofNullable(group.owner()))
                    .distinct()
                    .filter(uuid ->
                            owner.equalsIgnoreCase(fleet.nameOf(uuid)) || owner.equalsIgnoreCase(uuid.toString()))
                    .collect(Collectors.toSet());
            if (players.isEmpty()) {
                throw Text.OWNS_NOTHING.refusal(owner);
            }
            return listing.page(ownedBy(players), page, Text.OWNED_HEADING, "list owner " + owner);
        });
    }

    /** The sender's own. Any player may ask. */
    public int ships(int page) {
        return commands.run(() -> {
            List<KnownGroup> own = ownedBy(Set.of(player().uuid()));
            if (own.isEmpty()) {
                throw Text.NO_SHIPS.refusal();
            }
            return listing.page(own, page, Text.OWNED_HEADING, "ships");
        });
    }

    public int info(String group) {
        return commands.run(() -> {
            listing.info(fleet.find(group));
            return 1;
        });
    }

    public int teleport(String name) {
        return onceLoaded(name, false, (home, group) -> {
            new Boarding(home, group).bring(player());
            sender.reply(Text.TELEPORTED.with(KnownGroup.of(home, group).label()));
        });
    }

    public int fetch(String name) {
        return onceLoaded(name, true, (home, group) -> {
            requireActive(home, group);
            KnownGroup before = KnownGroup.of(home, group);
            new Access(group).requireUnfrozen(sender.player());
            new Access(group).requireMoveFromAfar(sender.player());
            Logbook logbook = Logbook.of(group);
            KnownGroup now = KnownGroup.of(groups, new Fetching(groups, sender).bring(home, group));
            logbook.note(sender.player(), "fetched %s to " + Pos.containing(now.place()) + " in " + now.dimension());
            sender.reply(Text.FETCHED.with(now.label(), listing.place(before), listing.place(now)));
        });
    }

    public int setFrozen(String name, boolean frozen) {
        return onceLoaded(name, false, (home, group) -> {
            requireActive(home, group);
            new Access(group).requireMoveFromAfar(sender.player());
            String label = KnownGroup.of(home, group).label();
            if (home.server().physics().isFrozen(group.id()) == frozen) {
                throw (frozen ? Text.ALREADY_FROZEN : Text.NOT_FROZEN).refusal(label);
            } else if (frozen && !group.body().isSimulated()) {
                throw Text.NO_PHYSICS.refusal(label);
            }
            home.server().physics().setFrozen(group.id(), frozen);
            group.membership().decided();
            Logbook.of(group).note(sender.player(), frozen ? "froze %s" : "unfroze %s");
            sender.reply((frozen ? Text.FROZEN : Text.UNFROZEN).with(label));
        });
    }

    /** Reads the server's settings again. It fails if the file has a mistake, but the other lines count. */
    public int reload() {
        List<String> problems = new ArrayList<>();
        groups.settings().reload(problems::add);
        problems.forEach(Log::warn);
        if (problems.isEmpty()) {
            sender.reply(Text.SETTINGS_READ.with());
            return 1;
        }
        sender.fail(Text.SETTINGS_WRONG.with(problems.size()));
        problems.stream().limit(PROBLEMS_SHOWN).map(Text.SETTINGS_PROBLEM::with).forEach(sender::fail);
        return 0;
    }

    /** Ships come before the pieces that they have lost. */
    private List<KnownGroup> ownedBy(Set<UUID> players) {
        return fleet.all().stream()
                .filter(group -> group.owner() != null && players.contains(group.owner()))
                .sorted(Comparator.comparing((KnownGroup group) -> !group.isShip())
                        .thenComparing(KnownGroup::blocks, Comparator.reverseOrder())
                        .thenComparing(listing.nearestFirst()))
                .toList();
    }

    private int onceLoaded(String name, boolean needsDeck, Loading.Deed deed) {
        return commands.withLibrary(() -> {
            Loading.then(groups, sender, fleet.find(name), needsDeck, deed);
            return 1;
        });
    }

    private PlayerPort player() throws Refusal {
        PlayerPort player = sender.player();
        if (player == null) {
            throw Text.NEEDS_PLAYER.refusal();
        }
        return player;
    }

    private void requireActive(LevelGroups home, ServerGroup group) throws Refusal {
        if (!group.isActive()) {
            KnownGroup known = KnownGroup.of(home, group);
            throw Text.LIST_INACTIVE.refusal(known.label(), listing.place(known), group.fault());
        }
    }
}
