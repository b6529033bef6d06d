package dev.zarith.core.client;

import dev.zarith.core.bridge.generated.VehiclesCalls.Gauges;
import dev.zarith.core.bridge.generated.client.DrivingCalls.Cockpit;
import dev.zarith.core.constants.Condition;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;

/** The line above a driver's hotbar. */
final class Dashboard {
    private static final double KMH_PER_METRE_A_SECOND = 3.6;
    /** Finer steps would only flicker. */
    private static final int RPM_STEP = 50;

    private Dashboard() {}

    static Message of(Cockpit cockpit) {
        Gauges gauges = cockpit.gauges();
        long speed = kilometresAnHour(gauges);
        long height = Math.round(cockpit.height());
        long bearing = Math.floorMod(Math.round(cockpit.bearing()), 360);
        long supply = Math.round(gauges.supply() * 100);
        Message normal = switch (cockpit.drive()) {
            case CAR, MOTORCYCLE -> Text.DASHBOARD.with(speed, gear(gauges), rpm(gauges));
            case BOAT -> Text.DASHBOARD_BOAT.with(speed, bearing, supply);
            case AIRSHIP -> Text.DASHBOARD_AIRSHIP.with(speed, bearing, height, supply);
            case PLANE, HELICOPTER, HOVER -> Text.DASHBOARD_FLIGHT.with(speed, bearing, height);
            case ROCKET -> Text.DASHBOARD_ROCKET.with(speed, height, supply);
        };
        return switch (gauges.condition()) {
            case NORMAL -> normal;
            case AFLOAT -> cockpit.flies() ? normal : Text.DASHBOARD_AFLOAT.with(speed, bearing);
            case AGROUND -> Text.DASHBOARD_AGROUND.with(speed, bearing);
            case OVERTURNED -> Text.DASHBOARD_OVERTURNED.with();
            case HOLED -> Text.DASHBOARD_HOLED.with(height);
            case OVERLOADED -> Text.DASHBOARD_OVERLOADED.with(height);
            case STALLED -> Text.DASHBOARD_STALLED.with(speed, height);
        };
    }

    /** Whether it has something to say that cannot wait. */
    static boolean isUrgent(Gauges gauges) {
        return kilometresAnHour(gauges) != 0 || gauges.condition() == Condition.HOLED;
    }

    private static String gear(Gauges gauges) {
        return switch (gauges.gear()) {
            case -1 -> "R";
            case 0 -> "N";
            default -> Integer.toString(gauges.gear());
        };
    }

    private static long rpm(Gauges gauges) {
        return Math.round(gauges.rpm() / RPM_STEP) * RPM_STEP;
    }

    private static long kilometresAnHour(Gauges gauges) {
        return Math.round(Math.abs(gauges.speed()) * KMH_PER_METRE_A_SECOND);
    }
}
