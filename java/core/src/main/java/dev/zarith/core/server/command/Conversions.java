package dev.zarith.core.server.command;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.assembly.Selection;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Logbook;
import dev.zarith.core.server.group.Quota;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.store.Attempt;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Assembles, disassembles and loads for another mod, by the commands' own paths. A mod acts for any player and not only
 * for operators, so the helm's rules on who may move what apply as well.
 *
 * @param player in whose name it is done. Null is for the server, which no claim, lock or limit on players binds
 */
public record Conversions(LevelGroups groups, @Nullable PlayerPort player) {
    public ServerGroup assemble(Collection<Pos> cells) throws Refusal {
        return attempt(() -> {
            Selection selection = Selection.of(groups, cells);
            if (player != null) {
                List<Assembly.Change> taken = selection.changes().stream()
                        .filter(change -> change.aboard() != null)
                        .toList();
                new Quota(groups).requireSize(player, taken.size());
                for (Assembly.Change change : taken) {
                    groups.helms().requireMovable(player, change.position(), change.before());
                }
            }
            ServerGroup group = new Assembly(groups, groups.journal(), groups::newGroup)
                    .run(selection.changes(), selection.origin(), player, spawning()::release);
            Logbook.of(group).note(player, "assembled %s through a mod");
            return group;
        });
    }

    /** Throws {@link IllegalStateException} unless the group is active. */
    public void disassemble(ServerGroup group) throws Refusal {
        attempt(() -> {
            group.active();
            if (player != null) {
                new Access(group).requireUnfrozen(player);
                // Claim mods are asked, and one that answers with this call must not be asked again.
                groups.store().alone(() -> {
                    new Access(group).requireMove(player);
                    return group;
                });
            }
            if (group.blockCount() == 0) {
                throw Text.SELECTION_EMPTY.refusal();
            }
            Logbook logbook = Logbook.of(group);
            groups.helms().dockInPlace(group, player);
            logbook.note(player, "disassembled %s through a mod");
            return group;
        });
    }

    /** At the free place that is nearest to {@code pose}. */
    public ServerGroup load(byte[] file, Pose pose) throws Refusal {
        ModAccess.requireValid(pose);
        return attempt(() -> groups.store().alone(() -> {
            Spawning spawning = spawning();
            ServerGroup group = spawning.build(spawning.read("the structure", file), _ -> pose)
                    .group();
            try {
                requireMayHave(group);
            } catch (Refusal | RuntimeException failure) {
                group.discard();
                throw failure;
            }
            spawning.admit(group);
            Logbook.of(group).note(player, "loaded %s through a mod");
            return group;
        }));
    }

    /** A file gives a player nothing that they could not have launched there, such as a command block. */
    private void requireMayHave(ServerGroup loaded) throws Refusal {
        if (player != null) {
            new Quota(groups).requireSize(player, loaded.blockCount());
            Pose pose = loaded.pose();
            for (Found block : loaded.active().blocks(loaded.id())) {
                groups.helms().requireMovable(player, pose.worldBlockOf(block.position()), block.state());
            }
        }
    }

    private ServerGroup attempt(Attempt<ServerGroup> step) throws Refusal {
        groups.library().require();
        // First, since a mod that answers each block's break event would have the whole build read each time.
        groups.store().requireIdle();
        try {
            return step.run();
        } catch (BridgeException refused) {
            throw ModAccess.translate(refused);
        }
    }

    private Spawning spawning() {
        return new Spawning(groups, new Silent(player));
    }

    /** It stands in no group's way, and is told nothing: a mod has its own words for its players. */
    private record Silent(@Nullable PlayerPort player) implements SenderPort {
        @Override
        public Vec3 position() {
            return new Vec3(0, -Double.MAX_VALUE, 0);
        }

        @Override
        public Vec3 eye() {
            return position();
        }

        @Override
        public Vec3 look() {
            return new Vec3(0, -1, 0);
        }

        @Override
        public double sightDistance(double limit) {
            return 0;
        }

        @Override
        public void reply(Message message) {}

        @Override
        public void fail(Message message) {}
    }
}
