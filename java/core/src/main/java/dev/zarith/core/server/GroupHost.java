package dev.zarith.core.server;

import dev.zarith.core.server.port.LevelPort;
import java.util.List;

/** What a group needs of its level. */
public interface GroupHost {
    LevelPort level();

    States states();

    Library library();

    Saves saves();

    GroupIndex index();

    List<GroupFeature> features();
}
