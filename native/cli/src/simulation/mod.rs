//! A server and a client on a simulated link, and the replay of what such a client received.

mod capture;
pub(crate) mod ground;
mod link;
mod mesh_hash;
mod run;
mod scene;
mod settings;
mod trace;
mod viewer;

pub use capture::Capture;
pub use mesh_hash::MeshHash;
pub(crate) use run::Simulation;
pub(crate) use scene::Scene;
pub(crate) use settings::SimulationOptions;
pub(crate) use trace::Trace;
pub use viewer::Viewer;
