package dev.zarith.standin.entity;

import dev.zarith.core.text.Message;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A blow from a group, in half hearts, and what chat would say if it were fatal. Nobody here has health. */
public record Injury(float damage, @Nullable UUID driver, Message death) {}
