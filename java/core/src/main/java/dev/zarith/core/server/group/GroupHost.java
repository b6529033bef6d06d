package dev.zarith.core.server.group;

import dev.zarith.core.server.Library;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.storage.Saves;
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
