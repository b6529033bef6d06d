package dev.zarith.core.server.command;

import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.Logbook;
import dev.zarith.core.server.group.Quota;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.Title;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.players.Offers;
import dev.zarith.core.server.players.Offers.Offer;
import dev.zarith.core.server.port.Permission;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.PlainText;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What players do to the ship that they sit on or look at. Each answers the sender, and returns 0 for a failure. */
public record OwnerCommands(Commands commands, LevelGroups groups, SenderPort sender) {
    private static final int LONGEST_NAME = 32;
    private static final int LARGEST_CREW = 64;

    /** With an empty name it has none. */
    public int name(String typed) {
        return onOwn(ship -> {
            String name = typed.strip();
            // A number would pass for an id.
            if (name.codePointCount(0, name.length()) > LONGEST_NAME
                    || !PlainText.line(name).equals(name)
                    || name.matches("[0-9]+")) {
                throw Text.BAD_NAME.refusal(LONGEST_NAME);
            }
            titleOf(ship).rename(name);
            Logbook.of(ship).note(sender.player(), "named %s");
            sender.reply(name.isEmpty() ? Text.UNNAMED.with() : Text.NAMED.with(name));
        });
    }

    public int share(String player) {
        return onOwn(ship -> {
            Title title = titleOf(ship);
            UUID member = online(player);
            if (title.includes(member)) {
                throw Text.ALREADY_CREW.refusal(nameOf(member));
            } else if (title.crew().size() >= LARGEST_CREW) {
                throw Text.CREW_FULL.refusal(LARGEST_CREW);
            }
            title.setCrew(
                    Stream.concat(title.crew().stream(), Stream.of(member)).toList());
            Logbook.of(ship).note(sender.player(), "shared %s with " + nameOf(member));
            sender.reply(Text.SHARED.with(nameOf(member)));
        });
    }

    /** They need not be online. */
    public int unshare(String player) {
        return onOwn(ship -> {
            Title title = titleOf(ship);
            List<UUID> rest = title.crew().stream()
                    .filter(member -> !nameOf(member).equalsIgnoreCase(player))
                    .toList();
            if (rest.equals(title.crew())) {
                throw Text.NOT_CREW.refusal(player, crewOf(title));
            }
            title.setCrew(rest);
            Logbook.of(ship).note(sender.player(), "stopped sharing %s with " + player);
            sender.reply(Text.UNSHARED.with(player));
        });
    }

    /** Anybody may ask. */
    public int crew() {
        return on(ship -> {
            Title title = titleOf(ship);
            UUID owner = title.owner();
            sender.reply(
                    owner == null
                            ? Text.OWNERLESS.with()
                            : (title.isLocked() ? Text.CREW_LOCKED : Text.CREW_UNLOCKED)
                                    .with(nameOf(owner), crewOf(title)));
        });
    }

    public int lock(boolean locks) {
        return onOwn(ship -> {
            Title title = titleOf(ship);
            if (locks && !groups.setting(ServerConfig.LOCKS)) {
                throw Text.LOCKS_OFF.refusal();
            } else if (title.owner() == null) {
                throw Text.OWNERLESS.refusal();
            } else if (!title.isShip()) {
                throw Text.NO_VEHICLE.refusal(ship.id());
            }
            title.setUnlocked(!locks);
            Logbook.of(ship).note(sender.player(), locks ? "locked %s" : "unlocked %s");
            sender.reply((locks ? Text.NOW_LOCKED : Text.NOW_UNLOCKED).with());
        });
    }

    /** An operator's gift is made at once. Anybody else's waits for {@link #accept}. */
    public int give(String player) {
        return onOwn(ship -> {
            UUID receiver = online(player);
            PlayerPort giver = sender.player();
            Actor there = Actor.of(groups.level(), receiver);
            if (receiver.equals(titleOf(ship).owner())) {
                throw Text.ALREADY_OWNER.refusal(nameOf(receiver));
            } else if (giver == null || giver.has(Permission.BYPASS_LOCKS)) {
                Logbook.of(ship).note(giver, "gave %s to " + nameOf(receiver));
                titleOf(ship).giveTo(receiver);
                sender.reply(Text.GIVEN.with(nameOf(receiver)));
            } else if (!there.isPresent()) {
                throw Text.NOT_HERE.refusal(nameOf(receiver));
            } else {
                groups.guard().offers().make(receiver, new Offer(ship.entity().uuid(), giver.uuid(), now()));
                there.player().tell(Text.OFFER.with(giver.name(), ship.blockCount(), Offers.SECONDS));
                sender.reply(Text.OFFERED.with(nameOf(receiver)));
            }
        });
    }

    public int accept() {
        return commands.withLibrary(() -> {
            PlayerPort player = sender.player();
            Offer offer = player == null ? null : groups.guard().offers().to(player.uuid(), now());
            if (player == null || offer == null) {
                throw Text.NO_OFFER.refusal();
            }
            ServerGroup ship = groups.all().stream()
                    .filter(group -> group.entity().uuid().equals(offer.ship()))
                    .filter(group -> offer.giver().equals(titleOf(group).owner()))
                    .findFirst()
                    .orElseThrow(Text.NO_OFFER::refusal);
            if (groups.store().isVehicleOf(ship.entity().uuid(), offer.giver())) {
                new Quota(groups).requireRoom(player, player.uuid());
            }
            groups.guard().offers().withdraw(player.uuid());
            Logbook.of(ship).note(player, "accepted %s, which " + nameOf(offer.giver()) + " gave away");
            titleOf(ship).giveTo(player.uuid());
            sender.reply(Text.ACCEPTED.with());
            Actor giver = Actor.of(groups.level(), offer.giver());
            if (giver.isPresent()) {
                giver.player().tell(Text.GIVEN.with(player.name()));
            }
            return 1;
        });
    }

    public int evict() {
        return commands.withLibrary(() -> {
            new Eviction(groups, commands.target()).run(sender);
            return 1;
        });
    }

    private int onOwn(Order order) {
        return on(ship -> {
            PlayerPort player = sender.player();
            if (player != null
                    && !player.uuid().equals(titleOf(ship).owner())
                    && !player.has(Permission.BYPASS_LOCKS)) {
                throw titleOf(ship).owner() == null ? Text.OWNERLESS.refusal() : Text.NOT_YOURS.refusal(ship.id());
            }
            order.run(ship);
        });
    }

    private int on(Order order) {
        return commands.withLibrary(() -> {
            Optional<ServerGroup> ridden = ridden();
            order.run(ridden.isPresent() ? ridden.get() : commands.target());
            return 1;
        });
    }

    private Optional<ServerGroup> ridden() {
        return Optional.ofNullable(sender.player())
                .flatMap(player -> groups.level().viewer(player.id()))
                .map(viewer -> groups.find(viewer.rootVehicle()))
                .filter(ServerGroup::isActive);
    }

    private UUID online(String name) throws Refusal {
        UUID player = groups.level().people().online(name);
        if (player == null) {
            throw Text.NOT_ONLINE.refusal(name);
        }
        return player;
    }

    private String crewOf(Title title) {
        return title.crew().isEmpty()
                ? "-"
                : title.crew().stream().map(this::nameOf).collect(Collectors.joining(", "));
    }

    private String nameOf(UUID player) {
        return groups.level().people().nameOf(player);
    }

    private long now() {
        return groups.level().gameTime();
    }

    private static Title titleOf(ServerGroup group) {
        return group.membership().title();
    }

    private interface Order {
        void run(ServerGroup ship) throws Refusal;
    }
}
