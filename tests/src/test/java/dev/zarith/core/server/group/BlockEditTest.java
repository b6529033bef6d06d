package dev.zarith.core.server.group;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.LevelFixture;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BlockEditTest extends LevelFixture {
    private static final Map<Pos, String> START = Map.of(at(0, 0, 0), "barrel{rum}", at(1, 0, 0), "stone");

    private ServerGroup group;
    private BlockEdit edit;

    @BeforeEach
    void begin() {
        group = level.spawn(Pose.at(0, 70, 0), START);
        edit = new BlockEdit(group);
        edit.set(at(0, 0, 0), parse("glass"));
        edit.set(at(0, 1, 0), parse("stone"));
    }

    @Test
    void changesAreReadAtOnceAndMadeTogether() {
        edit.remove(at(1, 0, 0), new Cause.Other());
        assertEquals(Map.of(), edit.whole(at(1, 0, 0)));
        assertEquals(START, level.contents(group));
        assertTrue(edit.apply());
        assertEquals(Map.of(at(0, 0, 0), "glass", at(0, 1, 0), "stone"), level.contents(group));
    }

    @Test
    void aBurnThatFireHasNotOfferedUndoesAll() {
        edit.remove(at(1, 0, 0), new Cause.Burned());
        assertEquals(List.of(), BlockEdit.applyEach(List.of(edit)));
        assertEquals(START, level.contents(group));
    }

    @Test
    void aBlockOutsideTheGridUndoesAll() {
        edit.set(at(4096, 0, 0), parse("stone"));
        assertThrows(BridgeException.class, edit::apply);
        assertEquals(START, level.contents(group));
    }

    @Test
    void itNoticesWhatOthersDoMeanwhile() {
        Map<Pos, Found> stone = edit.whole(at(1, 0, 0));
        assertTrue(edit.stillHas(stone));
        group.setBlock(at(1, 0, 0), parse("glass"));
        assertFalse(edit.stillHas(stone));
    }
}
