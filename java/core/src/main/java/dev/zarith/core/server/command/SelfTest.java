package dev.zarith.core.server.command;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.bridge.generated.BuildsCalls.MeshReport;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.storage.Saves;
import dev.zarith.core.server.storage.Saves.Contents;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes a small group through everything that depends on the game, up to its mesh on the sender's client. The details
 * are for a bug ticket, so they are not translated.
 */
final class SelfTest implements LevelGroups.Task {
    private static final int PATIENCE_TICKS = 100;
    /** No entity has this id. */
    private static final int SCRATCH = -1;

    private static final String STAIRS = "oak_stairs[facing=%s,half=top,shape=straight,waterlogged=false]";
    private static final List<String> ON_THE_CLIENT = List.of("channel", "mesh");

    private final LevelGroups groups;
    private final SenderPort sender;
    private final States states;
    private @Nullable ServerGroup probe;
    private int passed;
    private int failed;
    private int waited;

    SelfTest(LevelGroups groups, SenderPort sender) {
        this.groups = groups;
        this.sender = sender;
        states = groups.states();
    }

    /** Returns whether all is well so far. */
    boolean start() {
        String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        say(Text.SELFTEST_HEADING.with(groups.level().name(), states.game().dataVersion(), Runtime.version(), system));
        boolean isWell = check("library", this::library)
                && check("states", this::states)
                && check("entity", this::entity)
                && check("save", this::save);
        if (isWell && sender.player() != null) {
            groups.await(this);
        } else {
            if (isWell) {
                ON_THE_CLIENT.forEach(name -> say(Text.SELFTEST_SKIPPED.with(name)));
            }
            finish();
        }
        return isWell;
    }

    @Override
    public boolean tick() {
        PlayerPort player = sender.player();
        MeshReport last = player == null ? null : groups.server().builds().meshReport(player.id());
        MeshReport report = last != null && last.group() == probe().id() ? last : null;
        waited++;
        if (report == null && waited < PATIENCE_TICKS) {
            return false;
        }
        if (report == null) {
            int trackers = groups.server().trackers(probe().id()).length;
            check(
                    "channel and mesh",
                    () -> demand(
                            false,
                            "no report in " + waited + " ticks, with " + trackers
                                    + " player(s) tracking. Keep the test blocks in view, and see the client's log"));
        } else {
            check(
                    "channel",
                    () -> demand(
                            report.blocks() == 2, report.blocks() + " of 2 blocks arrived in " + waited + " ticks"));
            check("mesh", () -> demand(report.quads() > 0, report.quads() + " quads"));
        }
        finish();
        return true;
    }

    @Override
    public void abandon() {
        if (probe != null) {
            probe.discard();
        }
    }

    private String library() throws Refusal {
        groups.library().require();
        return NativeLibrary.version();
    }

    private String states() {
        String turned = states.name(states.game().turn(states.vanilla(STAIRS.formatted("north")), 1))
                .toString();
        return demand(turned.equals("minecraft:" + STAIRS.formatted("east")), "north stairs turn into " + turned);
    }

    private String entity() throws Refusal {
        ServerGroup group = groups.newGroup();
        BlockList blocks = new BlockList().add(0, 0, 0, states.vanilla("stone")).add(0, 1, 0, states.vanilla("glass"));
        group.build(blocks, Map.of(), new Spawning(groups, sender).inSight(), GroupFlags.REPORTS_MESH);
        probe = group;
        group.enterLevel();
        return demand(group.entity().isInLevel(), "the level is asked for entity " + group.id());
    }

    private String save() throws Refusal {
        Saves saves = groups.saves();
        Contents contents = saves.read(probe().save());
        saves.load(SCRATCH, contents, contents.about().pose());
        try {
            byte[] again = saves.write(SCRATCH, contents.about().anchor());
            return demand(
                    Arrays.equals(again, contents.save()), again.length + " bytes are compared after a round trip");
        } finally {
            groups.server().despawn(SCRATCH);
        }
    }

    private ServerGroup probe() {
        if (probe == null) {
            throw new IllegalStateException("there is no test group");
        }
        return probe;
    }

    private boolean check(String name, Check check) {
        try {
            say(Text.SELFTEST_PASSED.with(name, check.run()));
            passed++;
            return true;
        } catch (Refusal | RuntimeException | LinkageError failure) {
            Message message =
                    Text.SELFTEST_FAILED.with(name, failure.getMessage() == null ? failure : failure.getMessage());
            Log.error(message.toString(), failure);
            sender.fail(message);
            failed++;
            return false;
        }
    }

    private void finish() {
        abandon();
        say(Text.SELFTEST_SUMMARY.with(passed, failed));
    }

    private void say(Message message) {
        Log.info(message.toString());
        sender.reply(message);
    }

    private static String demand(boolean holds, String detail) {
        if (!holds) {
            throw new IllegalStateException(detail);
        }
        return detail;
    }

    private interface Check {
        /** Returns what it found. */
        String run() throws Refusal;
    }
}
