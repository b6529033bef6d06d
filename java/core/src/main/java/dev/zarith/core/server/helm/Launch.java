package dev.zarith.core.server.helm;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.assembly.Embarking;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.Logbook;
import dev.zarith.core.server.group.Quota;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes a vehicle of a draft, and keeps those who stand on it aboard. */
record Launch(GroupHost host, Assembly assembly, Fitting fitting) {

    ServerGroup run(Draft draft, PlayerPort player) throws Refusal {
        Embarking embarking = new Embarking(host, draft.cells());
        Map<Rider, Pos> crew = new LinkedHashMap<>();
        for (Rider rider : host.level().riding().players()) {
            Pos floor = rider.body().role() == BodyPort.Role.REPLAYED
                    ? embarking.floorUnder(rider.body().feet(), rider.body().width())
                    : null;
            if (floor != null) {
                crew.put(rider, floor.minus(draft.origin()));
            }
        }
        List<Message> lines = new ArrayList<>();
        Papers papers = Papers.forLaunch(host.level(), draft.helm(), player.uuid());
        new Quota(host).requireRoom(player, papers.owner());
        ServerGroup group = assembly.run(new ArrayList<>(draft.changes()), draft.origin(), player, built -> {
            try {
                papers.issueTo(built);
                lines.addAll(fitting.fit(built, draft.helm().minus(draft.origin()), draft.facing(), draft.waterline()));
            } catch (RuntimeException failure) {
                built.discard();
                throw failure;
            }
        });
        Papers.discard(host.level(), draft.helm());
        Logbook.of(group).note(player, "launched %s");
        host.server().rights().handleGroup(group.id(), player.uuid());
        crew.forEach((rider, floor) -> keepAboard(group, rider.body(), floor));
        lines.forEach(player::tell);
        // Anybody can put them on a crew, and leave that ship for them to find and load.
        if (!papers.owner().equals(player.uuid())) {
            player.tell(Text.HELM_NOT_OWN.with(host.level().people().nameOf(papers.owner())));
        }
        player.awardLaunch();
        return group;
    }

    /** A client loses the world's blocks before it has the group's, and one without the mod never has them. */
    private void keepAboard(ServerGroup group, BodyPort body, Pos floor) {
        Vec3 spot = group.pose().toLocal(body.feet());
        host.level().viewer(body.id()).ifPresent(viewer -> {
            if (viewer.hasMod()) {
                Objects.requireNonNull(host.riders())
                        .embark(body, group.entity().uuid(), spot);
            } else {
                group.seating().seat(viewer.asPlayer(), floor, spot.plus(new Vec3(0, 0.5, 0)));
            }
        });
    }
}
