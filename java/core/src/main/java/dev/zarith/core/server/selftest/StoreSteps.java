package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Result.passed;
import static dev.zarith.core.server.selftest.Result.until;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.StoragePort;
import dev.zarith.core.text.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The two things that the store asks of the game: an entity from a record, and a chunk on the disk. */
record StoreSteps(Trial trial) {
    private static final int WRITE_TICKS = 200;

    Result store() throws Refusal {
        StoragePort storage = trial.level().storage();
        ServerGroup group = trial.spawn("stone", new Pos(5, 7, 5), new Pos(2, 1, 1));
        EntityPort entity = group.entity();
        Column chunk = Column.of(entity.position());
        expect(
                storage.areEntitiesLoaded(chunk),
                "StorageAdapter.areEntitiesLoaded",
                "it says no of a chunk that ticks");

        EntityPort copy = storage.newEntity(entity.type());
        ServerGroup twin = trial.own(trial.groups().groupOf(copy));
        copy.loadTag(entity.tag());
        boolean isSame =
                copy.uuid().equals(entity.uuid()) && !copy.lacksType() && Arrays.equals(twin.save(), group.save());
        twin.discard();
        expect(isSame, "EntityTag", "a record gives another entity than it was made of");

        if (storage.isSavingOff()) {
            return new Result.NotTried("saving is turned off");
        }
        CompletableFuture<Boolean> saved = storage.save(List.of(chunk));
        CompletableFuture<Boolean> entities = storage.saveEntities(List.of(chunk));
        return until(WRITE_TICKS, () -> saved.isDone() && entities.isDone(), () -> {
            expect(saved.getNow(false), "StorageAdapter.save", "a chunk does not reach the disk");
            expect(entities.getNow(false), "StorageAdapter.saveEntities", "a chunk's entities do not reach the disk");
            return passed("a record gives its entity back, and a chunk is written on demand");
        });
    }
}
