package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Fault.expectNear;
import static dev.zarith.core.server.selftest.Result.after;
import static dev.zarith.core.server.selftest.Result.passed;
import static dev.zarith.core.server.selftest.Result.until;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.RidingPort;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.FirePort.Victim;
import dev.zarith.core.server.port.StagePort.Prop;
import dev.zarith.core.server.port.StagePort.PropKind;
import dev.zarith.core.text.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/** Where the game's entities meet a group. */
record EntitySteps(Trial trial) {
    private static final int SETTLE_TICKS = 20;
    private static final int FOLLOW_TICKS = 5;
    private static final Vec3 STRIDE = new Vec3(0.1, 0, 0);
    /** Of the site: three blocks ahead of where {@link #shoot} starts. */
    private static final Pos WALL = new Pos(3, 8, 7);

    Result rider() throws Refusal {
        ServerGroup deck = deck();
        Vec3 spot = onTopOf(deck);
        Prop stand = trial.stage().spawn(PropKind.ARMOUR_STAND, spot.plus(new Vec3(0, 0.5, 0)), Vec3.ZERO);
        return after(SETTLE_TICKS, () -> {
            expectNear(
                    spot, stand.position(), 0.1, "EntityMoveMixin, BodyAdapter", "an armour stand that fell on a deck");
            checkLookups(stand);
            BooleanSupplier drive = () -> {
                move(deck, STRIDE);
                return false;
            };
            return until(
                    SETTLE_TICKS,
                    drive,
                    () -> after(FOLLOW_TICKS, () -> {
                        expectNear(
                                onTopOf(deck),
                                stand.position(),
                                0.3,
                                "BodyAdapter.place, RidingAdapter",
                                "an armour stand on a moving deck");
                        return passed(
                                "a deck holds an armour stand, and carries it %.1f blocks",
                                stand.position().minus(spot).length());
                    }));
        });
    }

    Result seat() throws Refusal {
        ServerGroup deck = deck();
        Prop stand = trial.stage().spawn(PropKind.ARMOUR_STAND, trial.site().at(8, 9, 8), Vec3.ZERO);
        stand.ride(deck.entity());
        expectEqual(1, deck.entity().passengers().size(), "EntityAdapter.passengers", "the number of passengers");
        return after(FOLLOW_TICKS, () -> {
            expectNear(
                    onTopOf(deck), stand.position(), 1, "BlockGroupEntity.getPassengerRidingPosition", "the passenger");
            deck.entity().dismountAll();
            expect(deck.entity().passengers().isEmpty(), "EntityAdapter.dismountAll", "the passenger stays seated");
            return passed("a passenger sits down and gets up");
        });
    }

    Result arrow() throws Refusal {
        ServerGroup wall = wall();
        Prop arrow = shoot(PropKind.ARROW);
        return after(SETTLE_TICKS, () -> {
            Vec3 hit = arrow.position();
            expectNear(bullseye(), hit, 0.5, "ArrowMixin", "an arrow that was shot at a group");
            Vec3 shift = new Vec3(1, 0, 0);
            move(wall, shift);
            return after(FOLLOW_TICKS, () -> {
                expectNear(
                        hit.plus(shift),
                        arrow.position(),
                        0.1,
                        "ArrowAdapter.moveTo",
                        "an arrow whose group has moved");
                wall.removeBlock(new Pos(1, 0, 0));
                BooleanSupplier hasFallen = () -> arrow.position().y() < hit.y() - 1;
                return until(SETTLE_TICKS, hasFallen, () -> {
                    expect(hasFallen.getAsBoolean(), "ArrowAdapter.launch", "an arrow stays where its block was");
                    return passed("it sticks in a group, follows it, and falls when its block is gone");
                });
            });
        });
    }

    Result snowball() throws Refusal {
        wall();
        Prop ball = shoot(PropKind.SNOWBALL);
        return until(SETTLE_TICKS, ball::isGone, () -> {
            expectNear(bullseye(), ball.position(), 0.5, "ProjectileUtilMixin", "the end of a snowball's flight");
            return passed("it bursts on a group");
        });
    }

    Result fire() {
        FirePort fire = trial.level().fire();
        Vec3 place = trial.site().at(5.5, 8, 5.5);
        Pos cell = Pos.containing(place);
        Prop stand = trial.stage().spawn(PropKind.ARMOUR_STAND, place, Vec3.ZERO);
        List<Victim> victims = fire.victims(trial.site().box());
        expectEqual(
                List.of(stand.id()),
                victims.stream().map(Victim::id).toList(),
                "FireAdapter.victims",
                "the list of those whom fire can hurt");
        victims.getFirst().ignite(1);
        expect(stand.isBurning(), "FireAdapter", "an armour stand does not catch fire");
        victims.getFirst().scorch(1);
        fire.play(FirePort.Cue.HISS, place);
        expect(!fire.isRainingAt(cell), "FireAdapter.isRainingAt", "it rains under a roof");
        return passed(
                "an armour stand burns. Difficulty: %d, spreads here: %b, humid: %b",
                fire.difficulty(), fire.spreadsAt(cell), fire.isHumid(cell));
    }

    private void checkLookups(Prop stand) {
        RidingPort riding = trial.level().riding();
        UUID uuid = riding.uuidOf(stand.id());
        expect(
                uuid != null && Objects.equals(riding.idOf(uuid), stand.id()),
                "RidingAdapter",
                "an entity is not found by its UUID");
        Vec3 half = new Vec3(0.4, 0.4, 0.4);
        WorldBox taken = WorldBox.around(stand.position().plus(new Vec3(0, 1, 0)), half);
        WorldBox free = WorldBox.around(trial.site().at(9, 11, 9), half);
        expect(
                trial.level().isOccupied(taken) && !trial.level().isOccupied(free),
                "LevelAdapter.isOccupied",
                "it does not tell where an armour stand is");
    }

    private ServerGroup deck() throws Refusal {
        return trial.spawn("stone", new Pos(3, 6, 3), new Pos(3, 1, 3));
    }

    private ServerGroup wall() throws Refusal {
        return trial.spawn("oak_planks", WALL, new Pos(3, 2, 1));
    }

    /** The middle of the near side of the wall's lower middle block. */
    private Vec3 bullseye() {
        return trial.site().at(WALL).corner().plus(new Vec3(1.5, 0.5, 0));
    }

    private Prop shoot(PropKind kind) {
        return trial.stage().spawn(kind, bullseye().minus(new Vec3(0, 0, 3)), new Vec3(0, 0, 2));
    }

    private static Vec3 onTopOf(ServerGroup deck) {
        return deck.bounds().centre().plus(new Vec3(0, 0.5, 0));
    }

    private static void move(ServerGroup group, Vec3 by) {
        group.setPose(new Pose(group.pose().origin().plus(by), group.pose().rotation()));
    }
}
