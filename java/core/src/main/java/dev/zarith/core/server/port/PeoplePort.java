package dev.zarith.core.server.port;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The server's players, whether they are here or not. */
public interface PeoplePort {
    /** The loader's fake player in this level. It owns no land, so claim mods refuse it wherever there is a claim. */
    PlayerPort nobody();

    /** The player of that name, in any dimension, if they are online. */
    @Nullable
    UUID online(String name);

    /** Their UUID in words, if the server has forgotten their name. */
    String nameOf(UUID player);
}
