//! The operations. Each enum here becomes part of the C header, and has a twin in Java whose
//! constants come in the same order.

mod arrows;
mod build;
mod client;
mod fire;
mod physics;
mod riding;
mod scenery;
mod server;
mod tracking;
mod vehicle;

use arrows::ArrowOp;
use build::BuildOp;
use bytemuck::CheckedBitPattern;
use bytemuck::checked::try_cast;
use client::ClientOp;
use fire::FireOp;
use physics::PhysicsOp;
use riding::{ClientRideOp, RideOp};
use scenery::SceneryOp;
use server::ServerOp;
use tracking::TrackingOp;
use vehicle::{DrivingOp, VehicleOp};
use zarith_core::client::Client;
use zarith_server::Server;

use crate::failure::{Failure, Result};
use crate::request::Request;

/// Operations on the library itself.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum BridgeOp {
    /// -> u64 handle, for this thread only
    NewServer = 1,
    /// -> u64 handle, for this thread only
    NewClient,
    /// Drops the handle's object.
    Close,
    /// -> the reply to the handle's last operation, again
    TakeReply,
    /// -> u64 open handles
    CountHandles,
    /// text. Logs it, to show that logging works.
    Log,
    /// text. Panics with it while holding the handle's object, to show that panics stay inside.
    Panic,
    /// text, u32 -> u32 panics that the last trap had left. Makes the place of that name panic so
    /// many times. A release build has no such places.
    Trap,
    /// -> u64 bytes that the library has allocated. A release build does not count, and gives 0.
    CountBytes,
}

/// What a handle stands for.
pub enum Object {
    Server(Box<Server>),
    Client(Box<Client>),
}

/// An operation on an object.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Server(ServerOp),
    Build(BuildOp),
    Physics(PhysicsOp),
    Tracking(TrackingOp),
    Fire(FireOp),
    Vehicle(VehicleOp),
    Driving(DrivingOp),
    Ride(RideOp),
    Client(ClientOp),
    ClientRide(ClientRideOp),
    Arrow(ArrowOp),
    Scenery(SceneryOp),
}

impl Object {
    pub fn server() -> Self {
        Self::Server(Box::default())
    }

    pub fn client() -> Self {
        Self::Client(Box::default())
    }
}

impl Operation {
    pub fn from_number(number: u32) -> Result<Self> {
        try_cast(number)
            .map(Self::Server)
            .or_else(|_| try_cast(number).map(Self::Build))
            .or_else(|_| try_cast(number).map(Self::Physics))
            .or_else(|_| try_cast(number).map(Self::Tracking))
            .or_else(|_| try_cast(number).map(Self::Fire))
            .or_else(|_| try_cast(number).map(Self::Vehicle))
            .or_else(|_| try_cast(number).map(Self::Driving))
            .or_else(|_| try_cast(number).map(Self::Client))
            .or_else(|_| try_cast(number).map(Self::Arrow))
            .or_else(|_| try_cast(number).map(Self::Scenery))
            .or_else(|_| try_cast(number).map(Self::Ride))
            .or_else(|_| try_cast(number).map(Self::ClientRide))
            .map_err(|_| Failure::bad_call(format!("there is no operation {number}")))
    }

    pub fn run(
        self,
        object: &mut Object,
        request: Request,
        out: &mut Vec<u8>,
        vertices: &mut [u8],
    ) -> Result {
        match (self, object) {
            (Self::Server(op), Object::Server(server)) => server::run(op, server, request, out),
            (Self::Build(op), Object::Server(server)) => build::run(op, server, request, out),
            (Self::Physics(op), Object::Server(server)) => physics::run(op, server, request, out),
            (Self::Tracking(op), Object::Server(server)) => tracking::run(op, server, request, out),
            (Self::Fire(op), Object::Server(server)) => fire::run(op, server, request, out),
            (Self::Vehicle(op), Object::Server(server)) => vehicle::run(op, server, request, out),
            (Self::Driving(op), Object::Client(client)) => vehicle::drive(op, client, request, out),
            (Self::Arrow(op), Object::Server(server)) => arrows::run(op, server, request, out),
            (Self::Scenery(op), Object::Client(client)) => scenery::run(op, client, request, out),
            (Self::Ride(op), Object::Server(server)) => riding::run(op, server, request, out),
            (Self::ClientRide(op), Object::Client(client)) => {
                riding::run_on_client(op, client, request, out)
            }
            (Self::Client(op), Object::Client(client)) => {
                client::run(op, client, request, out, vertices)
            }
            (_, Object::Client(_)) => Err(self.misdirected("server", "client")),
            (_, Object::Server(_)) => Err(self.misdirected("client", "server")),
        }
    }

    /// Whether it takes a server by `&self` only, and so leaves nothing to recover.
    pub fn only_reads(self) -> bool {
        use {ArrowOp as A, PhysicsOp as P, ServerOp as S};
        match self {
            Self::Build(op) => !matches!(op, BuildOp::SetData | BuildOp::Load),
            Self::Server(op) => matches!(op, S::Blocks | S::Describe | S::Pose | S::RenderPose),
            Self::Physics(op) => matches!(op, P::State | P::Mass | P::Velocity | P::Stats),
            Self::Arrow(op) => matches!(op, A::Strike | A::IsSheltered),
            Self::Ride(op) => matches!(op, RideOp::Walk),
            _ => false,
        }
    }

    fn misdirected(self, needed: &str, given: &str) -> Failure {
        Failure::bad_call(format!("{self:?} needs a {needed}, and the handle is a {given}'s"))
    }
}
