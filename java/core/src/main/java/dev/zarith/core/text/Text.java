package dev.zarith.core.text;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Everything that Zarith says. The words are in the language file. */
public enum Text {
    NO_LIBRARY,
    VERSION_MISMATCH,
    LIBRARY_REFUSED,
    NOT_LOADED,
    OUT_OF_WORLD,
    PROTECTED,
    OBSTRUCTED,
    CHANGED_MEANWHILE,
    VETOED,
    SAVING_OFF,
    DISK_BEHIND,
    STORE_UNREADABLE,
    SELECTION_TOO_LARGE,
    SELECTION_EMPTY,
    UNKNOWN_BLOCK,
    UNKNOWN_ENTITY,
    NO_TARGET,
    NO_SUCH_GROUP,
    NO_GROUPS,
    NOT_A_BLOCK,
    NEWER_GAME,
    SAVE_UNREADABLE,
    ASSEMBLED,
    DISASSEMBLED,
    SPAWNED,
    LOADED,
    STAND_INS,
    HANGING_KEPT,
    FILE_ENTITIES,
    FILE_SEA,
    SAVED,
    NO_SUCH_FILE,
    FILE_TOO_LARGE,
    FILE_UNREADABLE,
    FILE_UNWRITABLE,
    FILE_EXISTS,
    BAD_FILE_NAME,
    LIST_HEADING,
    LIST_GROUP,
    LIST_INACTIVE,
    LIST_MORE,
    CLEARED,
    JOURNAL_UNWRITABLE,
    JOURNAL_UNREADABLE,
    JOURNAL_EMPTY,
    NO_SUCH_ENTRY,
    RESTORED,
    STATS_GROUPS,
    STATS_NETWORK,
    STATS_TICK,
    STATS_PHYSICS,
    STATS_PACE,
    STATS_FROZEN,
    TOO_WIDE,
    PAUSED,
    RESUMED,
    ALREADY_PAUSED,
    NOT_PAUSED,
    DRAG_ON,
    DRAG_OFF,
    DRAG_NEEDS_PLAYER,
    CAR_SPAWNED,
    VEHICLE_SPAWNED,
    NO_SUCH_KIND,
    VEHICLE_FITTED,
    VEHICLE_REMOVED,
    NO_VEHICLE,
    NOT_YOURS,
    CANNOT_FIT,
    DASHBOARD,
    DASHBOARD_BOAT,
    DASHBOARD_AIRSHIP,
    DASHBOARD_FLIGHT,
    DASHBOARD_ROCKET,
    DASHBOARD_AFLOAT,
    DASHBOARD_AGROUND,
    DASHBOARD_OVERTURNED,
    DASHBOARD_HOLED,
    DASHBOARD_OVERLOADED,
    DASHBOARD_STALLED,
    SELFTEST_HEADING,
    SELFTEST_UNDER_WAY,
    SELFTEST_RUNNING,
    SELFTEST_PASSED,
    SELFTEST_FAILED,
    SELFTEST_SKIPPED,
    SELFTEST_SUMMARY;

    public String key() {
        return "zarith.message." + name().toLowerCase(Locale.ROOT);
    }

    public Message with(@Nullable Object... arguments) {
        return new Message(this, Arrays.stream(arguments).map(String::valueOf).toList());
    }

    public Refusal refusal(@Nullable Object... arguments) {
        return new Refusal(with(arguments));
    }
}
