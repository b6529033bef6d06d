package dev.zarith.core.server.physics;

import dev.zarith.core.bridge.generated.ServerCalls.ServerEvent;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.blocks.Impact;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.function.Predicate;

/** Tells the features of each contact that begins, and then lets a hard one do its damage. */
public final class Collisions {
    /** Ground that pushes a group upward by this share is under it. */
    private static final double FLOOR = 0.5;

    private Collisions() {}

    /** A group that {@code isNew} lands whole, since its builder could not try whether it flies. */
    public static void follow(GroupHost host, ServerEvent.Collided event, Predicate<ServerGroup> isNew) {
        var found = event.contact();
        ServerGroup group = host.index().find(found.group());
        ServerGroup other = found.other() == null ? null : host.index().find(found.other());
        if (group == null || (other == null && found.other() != null)) {
            return;
        }
        Contact contact = new Contact(
                group,
                found.cell(),
                other,
                found.otherCell(),
                found.place(),
                found.normal(),
                found.impulse(),
                found.speed());
        for (GroupFeature feature : host.features()) {
            if (isStanding(contact)) {
                feature.collided(contact);
            }
        }
        boolean isSetDown = other == null && contact.normal().y() > FLOOR && isNew.test(group);
        if (!isSetDown
                && !event.culprits().isEmpty()
                && host.setting(ServerConfig.IMPACT_DAMAGE)
                && isStanding(contact)) {
            new Impact(host, event.culprits()).strike(contact);
        }
    }

    private static boolean isStanding(Contact contact) {
        return contact.group().isActive()
                && (contact.other() == null || contact.other().isActive());
    }
}
