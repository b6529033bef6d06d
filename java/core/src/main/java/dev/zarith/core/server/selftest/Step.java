package dev.zarith.core.server.selftest;

import dev.zarith.core.server.selftest.Result.Check;
import org.jspecify.annotations.Nullable;

/**
 * One line of the report.
 *
 * @param suspect the classes to look at if it throws anything but a {@link Fault}
 * @param needs the step that must have passed
 * @param clearsSite whether it starts on a site with nothing of earlier steps in it
 */
record Step(String name, String suspect, @Nullable String needs, boolean clearsSite, Check check) {
    static final String SITE = "site";

    static Step alone(String name, String suspect, Check check) {
        return new Step(name, suspect, null, false, check);
    }

    /** Goes on with what an earlier step has left. */
    static Step following(String earlier, String name, String suspect, Check check) {
        return new Step(name, suspect, earlier, false, check);
    }

    static Step onSite(String name, String suspect, Check check) {
        return new Step(name, suspect, SITE, true, check);
    }
}
