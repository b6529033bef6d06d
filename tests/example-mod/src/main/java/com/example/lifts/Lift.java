package com.example.lifts;

import dev.zarith.api.BlockGroupEntity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.storage.ValueInput;
import net.minecraft.world.level.storage.ValueOutput;

/** Rises five blocks in five seconds, and sinks again. */
final class Lift extends BlockGroupEntity {
    private int phase;

    Lift(EntityType<Lift> type, Level level) {
        super(type, level);
    }

    @Override
    protected void serverTick() {
        driveTo(origin().add(0, phase < 100 ? 0.05 : -0.05, 0), rotation());
        phase = (phase + 1) % 200;
    }

    @Override
    protected void addAdditionalSaveData(ValueOutput output) {
        output.putInt("phase", phase);
    }

    @Override
    protected void readAdditionalSaveData(ValueInput input) {
        phase = input.getIntOr("phase", 0);
    }
}
