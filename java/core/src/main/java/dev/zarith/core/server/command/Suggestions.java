package dev.zarith.core.server.command;

import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.server.storage.StructureFolder;
import dev.zarith.core.text.Refusal;
import java.util.List;

/** What the commands take. Consoles and chat bridges ask on threads of their own, so this only lists folders. */
public record Suggestions(LevelPort level) {
    public List<String> structures() {
        return new StructureFolder(level).names();
    }

    /** Newest first. */
    public List<String> journalEntries() {
        try {
            return new Journal(level)
                    .entries().stream().map(Journal.Entry::name).toList();
        } catch (Refusal unreadable) {
            return List.of();
        }
    }
}
