package dev.zarith.core.client.view;

import dev.zarith.core.bridge.generated.client.AmbienceCalls;
import dev.zarith.core.bridge.generated.client.AmbienceCalls.DrawnCrack;
import java.util.List;
import java.util.stream.Collectors;

/** Shares the cracks that the player makes, and has those of the others. */
public final class Cracks {
    /** Others forget cracks that they have not heard of for three times as long. */
    private static final int REPEAT_TICKS = 10;

    private final AmbienceCalls library;
    /** By group, so that a frame allocates nothing. */
    private List<List<DrawnCrack>> others = List.of();

    private int sentGroup;
    private int sentCell;
    private int sentStage = -1;
    private int ticksSinceSent;

    public Cracks(AmbienceCalls library) {
        this.library = library;
    }

    /** What other players have done to a group's blocks, as of the last tick. */
    public List<DrawnCrack> on(int group) {
        for (int index = 0; index < others.size(); index++) {
            if (others.get(index).getFirst().group() == group) {
                return others.get(index);
            }
        }
        return List.of();
    }

    public void tick() {
        List<DrawnCrack> all = library.cracks();
        others = all.isEmpty()
                ? List.of()
                : List.copyOf(all.stream()
                        .collect(Collectors.groupingBy(DrawnCrack::group))
                        .values());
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
