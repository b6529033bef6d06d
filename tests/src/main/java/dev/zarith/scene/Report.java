package dev.zarith.scene;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A report, or one group or player in it. Its string is one line of JSON. Asking for a key that it lacks throws. */
public record Report(JsonObject json) {
    public List<Report> groups() {
        return get("groups").getAsJsonArray().asList().stream()
                .map(group -> new Report(group.getAsJsonObject()))
                .toList();
    }

    public Report group(int number) {
        return groups().stream()
                .filter(group -> group.whole("n") == number)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no group " + number + " in " + this));
    }

    public Report player(String name) {
        return part("players").part(name);
    }

    public Report part(String key) {
        return new Report(get(key).getAsJsonObject());
    }

    public boolean isNull(String key) {
        return get(key).isJsonNull();
    }

    public boolean flag(String key) {
        return get(key).getAsBoolean();
    }

    public int whole(String key) {
        return get(key).getAsInt();
    }

    public double number(String key) {
        return get(key).getAsDouble();
    }

    public Vec3 point(String key) {
        List<JsonElement> parts = get(key).getAsJsonArray().asList();
        return new Vec3(
                parts.get(0).getAsDouble(),
                parts.get(1).getAsDouble(),
                parts.get(2).getAsDouble());
    }

    public List<String> lines(String key) {
        return get(key).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    /** Of {@code placed} or {@code items}. */
    public Map<String, Integer> counts(String key) {
        Report counts = part(key);
        return counts.json.keySet().stream().collect(Collectors.toMap(id -> id, counts::whole));
    }

    @Override
    public String toString() {
        return json.toString();
    }

    private JsonElement get(String key) {
        JsonElement value = json.get(key);
        if (value == null) {
            throw new IllegalArgumentException("there is no '" + key + "' in " + this);
        }
        return value;
    }
}
