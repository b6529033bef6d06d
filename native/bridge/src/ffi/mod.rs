//! The exports, and the guarded call behind them.

mod buffer;
mod c;
mod call;
mod java;
