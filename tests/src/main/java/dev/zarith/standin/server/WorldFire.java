package dev.zarith.standin.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.world.ChunkPos;
import java.util.Random;

/** The game's fire block. It ticks once it has been {@link #light lit}, and not if it is only put. */
final class WorldFire {
    static final String TYPE = "minecraft:fire";
    private static final int OLDEST = 15;

    private final Level level;
    private final Random random;

    WorldFire(Level level) {
        this.level = level;
        random = level.server.setup.random;
    }

    void light(Pos cell, int age) {
        if (hasFloor(cell) || fuelAt(cell) > 0) {
            level.put(cell, "fire[age=" + age + "]");
            schedule(cell);
        }
    }

    void tick(Pos cell) {
        schedule(cell);
        if (level.fire.spreadsAt(cell)) {
            int age = Integer.parseInt(level.blockAt(cell).name().get("age"));
            boolean lasts = facts(cell.beside(Side.DOWN)).has(BlockFlags.BURNS_FOREVER);
            if (!lasts && dies(cell, age)) {
                level.put(cell, "air");
            } else {
                level.put(cell, "fire[age=" + older(age, 3) + "]");
                if (lasts || fuelAt(cell) > 0) {
                    Side.ALL.forEach(side -> consume(cell.beside(side), Side.AROUND.contains(side) ? 300 : 250, age));
                    leap(cell, age);
                }
            }
        }
        level.ifOpen(groups -> groups.fire().worldFireTicked(cell));
    }

    private boolean dies(Pos cell, int age) {
        if (isWet(cell) && random.nextInt(100) < 20 + 3 * age) {
            return true;
        }
        return fuelAt(cell) == 0
                ? !hasFloor(cell) || age > 3
                : age == OLDEST
                        && random.nextInt(4) == 0
                        && facts(cell.beside(Side.DOWN)).igniteOdds() == 0;
    }

    private void consume(Pos block, int range, int age) {
        if (random.nextInt(range) < facts(block).burnOdds()) {
            boolean isTnt = level.blockAt(block).path().equals("tnt");
            level.note("burnt", level.get(block), block.centre());
            level.destroy(block, false);
            if (random.nextInt(age + 10) < 5 && !level.fire.isRainingAt(block)) {
                light(block, older(age, 5));
            }
            if (isTnt) {
                level.fire.prime(block);
            }
        }
    }

    private void leap(Pos cell, int age) {
        for (Pos step : Boxes.cells(new Pos(-1, -1, -1), new Pos(1, 4, 1))) {
            Pos target = cell.plus(step);
            boolean isFree = level.chunks.isLoaded(ChunkPos.of(target))
                    && level.blockAt(target).isAir();
            int fuel = isFree ? fuelAt(target) : 0;
            int odds = fuel == 0 ? 0 : (fuel + 40 + 7 * level.fire.difficulty()) / (age + 30);
            if (odds > 0 && random.nextInt(100 * Math.max(1, step.y())) <= odds && !isWet(target)) {
                light(target, older(age, 5));
            }
        }
    }

    private void schedule(Pos cell) {
        level.ticks.schedule(cell, TYPE, random.nextInt(30, 40), 0);
    }

    private int older(int age, int oneIn) {
        return Math.min(OLDEST, age + (random.nextInt(oneIn) == 0 ? 1 : 0));
    }

    private boolean isWet(Pos cell) {
        return level.fire.isRainingAt(cell)
                || Side.AROUND.stream().map(cell::beside).anyMatch(level.fire::isRainingAt);
    }

    private int fuelAt(Pos cell) {
        return Side.ALL.stream()
                .mapToInt(side -> facts(cell.beside(side)).igniteOdds())
                .max()
                .orElseThrow();
    }

    private boolean hasFloor(Pos cell) {
        return facts(cell.beside(Side.DOWN)).collision().stream()
                .anyMatch(box -> box.maxY() == 1 && box.maxX() - box.minX() == 1 && box.maxZ() - box.minZ() == 1);
    }

    private BlockFacts facts(Pos cell) {
        return level.blockAt(cell).facts();
    }
}
