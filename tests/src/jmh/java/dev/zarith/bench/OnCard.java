package dev.zarith.bench;

import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.SceneFrames;
import dev.zarith.gl.OpenGlCard;

/** A build that is on the software driver, with the pages of light around it. */
public abstract class OnCard extends Shown {
    private OpenGlCard card;
    private SceneFrames frames;

    @Override
    void prepare() {
        card = new OpenGlCard();
        card.draws = false;
        frames = Subject.frames(connection, card, ClientConfig.DEFAULT);
        frame();
    }

    /** All that a frame does before its draw calls, with nothing culled. Returns how many quads it would draw. */
    int frame() {
        return Subject.quads(frames.draw(subject.middle(), SceneFrames.everything(), 1));
    }
}
