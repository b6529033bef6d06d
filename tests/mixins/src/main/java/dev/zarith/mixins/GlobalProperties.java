package dev.zarith.mixins;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.service.IGlobalPropertyService;
import org.spongepowered.asm.service.IPropertyKey;

/** Where Mixin keeps its own settings. */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Mixin dictates the signatures.
public final class GlobalProperties implements IGlobalPropertyService {
    private record Key(String name) implements IPropertyKey {}

    private final Map<IPropertyKey, Object> values = new HashMap<>();

    @Override
    public IPropertyKey resolveKey(String name) {
        return new Key(name);
    }

    @Override
    public <T> @Nullable T getProperty(IPropertyKey key) {
        return (T) values.get(key);
    }

    @Override
    public <T> T getProperty(IPropertyKey key, T fallback) {
        return (T) values.getOrDefault(key, fallback);
    }

    @Override
    public String getPropertyString(IPropertyKey key, String fallback) {
        return values.containsKey(key) ? String.valueOf(values.get(key)) : fallback;
    }

    @Override
    public void setProperty(IPropertyKey key, Object value) {
        values.put(key, value);
    }
}
