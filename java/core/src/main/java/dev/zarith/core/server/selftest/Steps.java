package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Step.alone;
import static dev.zarith.core.server.selftest.Step.following;
import static dev.zarith.core.server.selftest.Step.onSite;

import dev.zarith.core.math.Pose;
import java.util.List;
import java.util.function.Supplier;

/** The self test's steps, in their order. What a step makes on the site is cleared away for it. */
final class Steps {
    private Steps() {}

    static List<Step> of(Trial trial, Supplier<Pose> inSight) {
        StartSteps start = new StartSteps(trial);
        ClientSteps client = new ClientSteps(trial, inSight);
        RaftSteps raft = new RaftSteps(trial);
        PhysicsSteps physics = new PhysicsSteps(trial);
        EntitySteps entities = new EntitySteps(trial);
        HandSteps hands = new HandSteps(trial);
        LivingSteps living = new LivingSteps(trial);
        return List.of(
                alone("library", "NativeLibrary", start::library),
                alone("hooks", "HookRecorder", start::hooks),
                alone("states", "StateAdapter, Facts", start::states),
                alone("connection", "ViewerAdapter", client::connection),
                following("library", "channel", "EntityAdapter", client::channel),
                following("channel", "mesh", "BlockGroupRenderer", client::mesh),
                following("library", Step.SITE, "StageAdapter, LevelAdapter", start::site),
                onSite("build", "LevelAdapter", raft::build),
                following("build", "assemble", "LevelAdapter, EntityAdapter", raft::assemble),
                following("assemble", "fall", "EntityAdapter", raft::fall),
                following("fall", "float", "LevelAdapter", raft::floatOnWater),
                following("assemble", "save", "BlockGroupEntity", raft::save),
                following("save", "disassemble", "LevelAdapter", raft::disassemble),
                following("disassemble", "compare", "LevelAdapter", raft::compare),
                onSite("store", "StorageAdapter, EntityTag", new StoreSteps(trial)::store),
                onSite("terrain", "LevelAdapter", physics::terrain),
                onSite("split", "EntityAdapter", physics::split),
                onSite("joint", "LevelAdapter, AttachedAdapter", new JointSteps(trial)::rope),
                onSite("explosion", "ExplosionAdapter", physics::explosion),
                onSite("rider", "BodyAdapter, RidingAdapter", entities::rider),
                onSite("seat", "EntityAdapter", entities::seat),
                onSite("arrow", "ArrowAdapter, ProjectileAdapter", entities::arrow),
                onSite("snowball", "ProjectileUtilMixin", entities::snowball),
                onSite("fire", "FireAdapter", entities::fire),
                onSite("aim", "SenderAdapter", hands::aim),
                onSite("frame", "AttachedAdapter, ScheduledTicks", new AttachedSteps(trial)::frame),
                onSite("furniture", "LooksAdapter, BedAdapter", new FurnitureSteps(trial)::signAndBed),
                onSite("spill", "LevelAdapter, BlockData", hands::spill),
                onSite("helm", "Tags, PlayerAdapter", new HelmSteps(trial)::launch),
                onSite("player", "PlayerAdapter", hands::player),
                onSite("furnace", "PlotAdapter", living::smelt),
                following("furnace", "button", "Visitor", living::press));
    }
}
