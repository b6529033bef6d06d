package dev.zarith.core.server.helm;

import dev.zarith.core.bridge.generated.VehiclesCalls.Survey;
import dev.zarith.core.constants.Drive;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a group a helm. */
record Fitting(GroupHost host, boolean trims) {
    /**
     * Returns what to tell the player. Throws as {@link ServerVehicle#fit} does.
     *
     * @param waterline the grid's y of the surface where it was built, if that is known
     */
    List<Message> fit(ServerGroup group, Pos helm, Side facing, @Nullable Double waterline) {
        ServerVehicle vehicle = new ServerVehicle(group);
        // A new helm must not undo the weight of cargo and floodwater.
        boolean isTrimmed = host.server().floating().isTrimmed(group.id());
        Survey survey = host.server().vehicles().surveyGroup(group.id(), helm, facing);
        vehicle.fitHelm(helm, facing);
        List<Message> lines = new ArrayList<>(Verdict.ready(survey));
        if (trims
                && !isTrimmed
                && !host.server().floating().trim(group.id(), helm, waterline)
                && survey.drive() == Drive.BOAT) {
            lines.addFirst(Text.HELM_TOO_HEAVY.with());
        }
        group.edited();
        return lines;
    }
}
