package dev.zarith.scene;

import java.io.IOException;

/** Reads the words after a step's name, and returns what to do. So a line with a bad word does nothing. */
interface Step {
    Action read(Stage stage, Words words);

    /** A step that has been read. */
    interface Action {
        void run() throws IOException;

        /** Runs it unless words are left over. */
        default void run(Words words) throws IOException {
            words.end();
            run();
        }
    }
}
