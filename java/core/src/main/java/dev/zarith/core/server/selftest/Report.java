package dev.zarith.core.server.selftest;

import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells the sender each verdict as it comes, and gives the log all of them in one piece. */
final class Report {
    private final SenderPort sender;
    private final List<String> lines = new ArrayList<>();
    private final Set<String> passed = new HashSet<>();
    private int failed;
    private int notTried;

    Report(SenderPort sender) {
        this.sender = sender;
    }

    void say(Message message) {
        lines.add(message.toString());
        sender.reply(message);
    }

    void passed(String step, String detail) {
        passed.add(step);
        say(Text.SELFTEST_PASSED.with(step, detail));
    }

    void notTried(String step, String reason) {
        notTried++;
        say(Text.SELFTEST_SKIPPED.with(step, reason));
    }

    void failed(String step, String suspect, Throwable failure) {
        failed++;
        Message message = switch (failure) {
            case Fault fault -> Text.SELFTEST_FAILED.with(step, String.valueOf(fault.getMessage()), fault.suspect());
            case Refusal refusal -> Text.SELFTEST_FAILED.with(step, refusal.reason(), suspect);
            default -> {
                Log.error("The self test's step '" + step + "' has thrown", failure);
                yield Text.SELFTEST_FAILED.with(step, failure, suspect);
            }
        };
        lines.add(message.toString());
        sender.fail(message);
    }

    boolean hasPassed(String step) {
        return passed.contains(step);
    }

    boolean isWell() {
        return failed == 0;
    }

    void close() {
        say(Text.SELFTEST_SUMMARY.with(passed.size(), failed, notTried));
        Log.info(String.join(System.lineSeparator(), lines));
    }
}
