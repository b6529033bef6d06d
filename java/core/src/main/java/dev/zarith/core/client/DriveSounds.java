package dev.zarith.core.client;

import dev.zarith.core.bridge.generated.VehiclesCalls.Gauges;
import dev.zarith.core.bridge.generated.client.DrivingCalls;
import dev.zarith.core.bridge.generated.client.DrivingCalls.Running;
import dev.zarith.core.client.port.EffectsPort;
import dev.zarith.core.constants.Condition;
import dev.zarith.core.constants.Drive;
import java.util.Comparator;

/** What the vehicles near the player sound like: one of the game's short sounds, over and over. */
final class DriveSounds {
    /** The game plays a sound at full volume this far. */
    private static final double RANGE = 16;

    private static final int MAX_VEHICLES = 8;
    private static final double RPM_PER_PITCH = 6000;

    private final DrivingCalls library;
    private final Aim aim;
    private final EffectsPort effects;
    private int ticks;

    DriveSounds(DrivingCalls library, Aim aim, EffectsPort effects) {
        this.library = library;
        this.aim = aim;
        this.effects = effects;
    }

    void tick() {
        if (++ticks % 2 == 0) {
            library.running().stream()
                    .filter(it -> distance(it) <= RANGE)
                    .sorted(Comparator.comparingDouble(this::distance))
                    .limit(MAX_VEHICLES)
                    .forEach(this::play);
        }
    }

    private double distance(Running vehicle) {
        return vehicle.place().minus(aim.eye()).length();
    }

    private void play(Running vehicle) {
        Gauges gauges = vehicle.gauges();
        double work = gauges.throttle();
        double revs = 0.5 + gauges.rpm() / RPM_PER_PITCH;
        Voice voice = switch (gauges.condition() == Condition.AFLOAT ? Drive.BOAT : vehicle.drive()) {
            case BOAT ->
                gauges.condition() == Condition.AGROUND
                        ? new Voice("entity.boat.paddle_land", 16, work, 0.7)
                        : new Voice("entity.boat.paddle_water", 16, work, 0.7 + Math.abs(gauges.speed()) / 30);
            case CAR -> new Voice("block.note_block.didgeridoo", 2, 0.1 + 0.2 * work, revs);
            case MOTORCYCLE -> new Voice("block.note_block.bass", 2, 0.15 + 0.25 * work, revs + 0.3);
            case HOVER -> new Voice("entity.breeze.idle_air", 20, 0.3 + 0.4 * work, revs);
            case AIRSHIP -> new Voice("entity.blaze.burn", 20, 0.6 * work, 0.6);
            case PLANE -> new Voice("block.note_block.didgeridoo", 2, 0.4 * work, 0.8 + work);
            case HELICOPTER -> new Voice("entity.phantom.flap", 4, work, 1 + work);
            case ROCKET -> new Voice("entity.blaze.shoot", 4, work, 0.5);
        };
        if (voice.volume() > 0 && ticks % voice.ticks() == 0) {
            effects.playSound(voice.sound(), vehicle.place(), (float) voice.volume(), (float) voice.pitch());
        }
    }

    /** It is played every {@code ticks}, which is even. */
    private record Voice(String sound, int ticks, double volume, double pitch) {}
}
