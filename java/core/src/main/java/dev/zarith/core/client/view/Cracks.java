package dev.zarith.core.client.view;

import dev.zarith.core.bridge.generated.AmbienceCalls;
import dev.zarith.core.bridge.generated.AmbienceCalls.DrawnCrack;
import java.util.List;

/** Shares the cracks that the player makes, and has those of the others. */
public final class Cracks {
    /** Others forget cracks that they have not heard of for three times as long. */
    private static final int REPEAT_TICKS = 10;

    private final AmbienceCalls library;
    private List<DrawnCrack> others = List.of();
    private int sentGroup;
    private int sentCell;
    private int sentStage = -1;
    private int ticksSinceSent;

    public Cracks(AmbienceCalls library) {
        this.library = library;
    }

    /** What other players have done to a group's blocks, as of the last tick. */
    public List<DrawnCrack> on(int group) {
        return others.isEmpty()
                ? List.of()
                : others.stream().filter(crack -> crack.group() == group).toList();
    }

    public void tick() {
        others = library.cracks();
    }

    /** Call it at the end of each tick. {@code stage} is negative unless the player has cracked that block. */
    public void share(int group, int cell, int stage) {
        boolean isSame = stage == sentStage && group == sentGroup && cell == sentCell;
        if (stage >= 0 && (!isSame || ++ticksSinceSent >= REPEAT_TICKS)) {
            library.reportCracks(group, cell, stage);
            sentGroup = group;
            sentCell = cell;
            ticksSinceSent = 0;
        } else if (stage < 0 && sentStage >= 0) {
            library.reportCracks(sentGroup, sentCell, null);
        }
        sentStage = stage;
    }
}
