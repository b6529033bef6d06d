package dev.zarith.scene;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A step could not be read or done. The message has its line's number and the cause. */
public final class StepFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    StepFailure(int line, Exception cause) {
        super("line " + line + ": " + describe(cause), cause);
    }

    /** In one line. */
    static String describe(Exception problem) {
        boolean isPlain = problem instanceof IOException
                || problem instanceof UncheckedIOException
                || problem instanceof IllegalArgumentException
                || problem instanceof IllegalStateException
                || problem instanceof StepFailure;
        // A file system's exceptions name only the path, and leave the cause to their class.
        String cause = problem instanceof NoSuchFileException
                ? "there is no file " + problem.getMessage()
                : isPlain && !(problem instanceof FileSystemException) ? problem.getMessage() : problem.toString();
        return String.valueOf(cause).replaceAll("\\R", " ");
    }
}
