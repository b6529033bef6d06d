package dev.zarith.api;

import java.util.HashMap;
import java.util.Map;

/**
 * What pushes a vehicle besides its wheels. Give it to {@link VehicleBuilder#part}. Forces follow the group's mass and
 * size, so the settings are speeds and angles. A part never changes: each method returns a changed copy.
 *
 * <p><b>Side and thread:</b> any.
 */
public abstract sealed class VehiclePart {
    final String kind;
    final Map<String, Double> settings;

    private VehiclePart(String kind, Map<String, Double> settings) {
        this.kind = kind;
        this.settings = settings;
    }

    /** Makes a boat. Every vehicle has a hull with the default settings, unless it is given another. */
    public static Hull hull() {
        return new Hull(Map.of());
    }

    /** Makes an airship, whatever its blocks. */
    public static Envelope envelope() {
        return new Envelope(Map.of());
    }

    /** Keeps a vehicle upright on any wheels, and makes it a motorcycle. */
    public static Balance balance() {
        return new Balance(Map.of());
    }

    /** Makes a plane. It needs wheels to take off. */
    public static Wings wings() {
        return new Wings(Map.of());
    }

    /** Makes a helicopter. */
    public static Rotor rotor() {
        return new Rotor(Map.of());
    }

    /** Makes a rocket, which flies toward the grid's up. */
    public static Rocket rocket() {
        return new Rocket(Map.of());
    }

    final Map<String, Double> with(String setting, double value) {
        Map<String, Double> changed = new HashMap<>(settings);
        changed.put(setting, value);
        return changed;
    }

    /**
     * Drives and steers what floats.
     *
     * <p><b>Side and thread:</b> any.
     */
    public static final class Hull extends VehiclePart {
        private Hull(Map<String, Double> settings) {
            super("hull", settings);
        }

        /** Its top speed without sails: 0 to 40 m/s, by default 4.5. */
        public Hull speed(double metresASecond) {
            return new Hull(with("speed", metresASecond));
        }

        /** The speed that ever more sails bring it toward: 0 to 40 m/s, by default 12. */
        public Hull sailSpeed(double metresASecond) {
            return new Hull(with("sail speed", metresASecond));
        }

        /** How much sail it has, by default none. One block for each 2.5 tonnes gives half of what sails can. */
        public Hull sails(double blocks) {
            return new Hull(with("sails", blocks));
        }

        /** Its fastest turn: 0 to 3 rad/s, by default 0.7. A long hull turns more slowly. */
        public Hull turnRate(double radiansASecond) {
            return new Hull(with("turn rate", radiansASecond));
        }
    }

    /**
     * Hot air, and what drives an airship.
     *
     * <p><b>Side and thread:</b> any.
     */
    public static final class Envelope extends VehiclePart {
        private Envelope(Map<String, Double> settings) {
            super("envelope", settings);
        }

        /** Its top speed: 0 to 40 m/s, by default 9. */
        public Envelope speed(double metresASecond) {
            return new Envelope(with("speed", metresASecond));
        }

        /** How fast it climbs and sinks: 0.1 to 20 m/s, by default 3. */
        public Envelope climbSpeed(double metresASecond) {
            return new Envelope(with("climb speed", metresASecond));
        }

        /** Its fastest turn: 0 to 3 rad/s, by default 0.6. A long airship turns more slowly. */
        public Envelope turnRate(double radiansASecond) {
            return new Envelope(with("turn rate", radiansASecond));
        }

        /** The height above which it does not climb: -2,048 to 4,096, by default 384. */
        public Envelope ceiling(double height) {
            return new Envelope(with("ceiling", height));
        }

        /** Its hot air, of which each block carries two tonnes. By default a million. */
        public Envelope air(double blocks) {
            return new Envelope(with("air", blocks));
        }
    }

    /**
     * Keeps a vehicle upright.
     *
     * <p><b>Side and thread:</b> any.
     */
    public static final class Balance extends VehiclePart {
        private Balance(Map<String, Double> settings) {
            super("balance", settings);
        }

        /** How far it leans into a turn: 0 to 0.9 radians, by default 0.6. At 0 it is a car. */
        public Balance lean(double radians) {
            return new Balance(with("lean", radians));
        }
    }

    /**
     * Wings and a propeller.
     *
     * <p><b>Side and thread:</b> any.
     */
    public static final class Wings extends VehiclePart {
        private Wings(Map<String, Double> settings) {
            super("wings", settings);
        }

        /** Below this speed the wings do not carry it: 2 to 60 m/s, by default 12. */
        public Wings stallSpeed(double metresASecond) {
            return new Wings(with("stall speed", metresASecond));
        }

        /** Its top speed in level flight: 5 to 80 m/s, by default 36. */
        public Wings speed(double metresASecond) {
            return new Wings(with("speed", metresASecond));
        }

        /** The propeller's pull: 0 to 30 m/s², by default 6. */
        public Wings thrust(double acceleration) {
            return new Wings(with("thrust", acceleration));
        }

        /** How steeply it climbs and dives: 0.05 to 0.8 radians, by default 0.3. */
        public Wings pitch(double radians) {
            return new Wings(with("pitch", radians));
        }

        /** How far it banks in a turn: 0.05 to 1 radian, by default 0.8. */
        public Wings bank(double radians) {
            return new Wings(with("bank", radians));
        }
    }

    /**
     * A helicopter's rotor.
     *
     * <p><b>Side and thread:</b> any.
     */
    public static final class Rotor extends VehiclePart {
        private Rotor(Map<String, Double> settings) {
            super("rotor", settings);
        }

        /** Its top speed: 0 to 60 m/s, by default 20. */
        public Rotor speed(double metresASecond) {
            return new Rotor(with("speed", metresASecond));
        }

        /** How fast it climbs and sinks: 0.1 to 20 m/s, by default 5. */
        public Rotor climbSpeed(double metresASecond) {
            return new Rotor(with("climb speed", metresASecond));
        }

        /** How fast it turns: 0 to 3 rad/s, by default 1.2. */
        public Rotor turnRate(double radiansASecond) {
            return new Rotor(with("turn rate", radiansASecond));
        }

        /** How far it tilts to speed up or slow down: 0.05 to 0.8 radians, by default 0.4. */
        public Rotor tilt(double radians) {
            return new Rotor(with("tilt", radians));
        }
    }

    /**
     * A rocket's engine and tank.
     *
     * <p><b>Side and thread:</b> any.
     */
    public static final class Rocket extends VehiclePart {
        private Rocket(Map<String, Double> settings) {
            super("rocket", settings);
        }

        /** Its push, of which gravity takes 9.81: 0 to 60 m/s², by default 18. */
        public Rocket thrust(double acceleration) {
            return new Rocket(with("thrust", acceleration));
        }

        /** How long a full tank burns: 0.1 to 3,600 seconds, by default 15. */
        public Rocket burnTime(double seconds) {
            return new Rocket(with("burn time", seconds));
        }

        /** How long on the ground fills the tank: up to 3,600 seconds, by default 30. At 0 it is never filled. */
        public Rocket refuelTime(double seconds) {
            return new Rocket(with("refuel time", seconds));
        }

        /** How far the keys tilt it: 0 to 1 radian, by default 0.35. */
        public Rocket tilt(double radians) {
            return new Rocket(with("tilt", radians));
        }
    }
}
