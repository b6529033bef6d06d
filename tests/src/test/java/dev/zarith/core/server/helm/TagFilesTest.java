package dev.zarith.core.server.helm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockTag;
import dev.zarith.scene.Scenes;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.block.Tags;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TagFilesTest {
    @RegisterExtension
    final Scenes scenes = new Scenes();

    /** The game drops a whole tag that names one block which it lacks. */
    @Test
    void everyBlockThatATagNamesIsInTheGame() throws IOException {
        BlockStates states = scenes.playReal("world flat").game().level().states();
        List<String> named = Stream.of(BlockTag.values())
                .flatMap(tag -> Tags.entries("block/" + tag.path()).stream())
                .filter(entry -> !entry.startsWith("#"))
                .toList();
        assertTrue(named.contains("minecraft:lectern"));
        assertEquals(
                List.of(), named.stream().filter(block -> !states.has(block)).toList());
    }
}
