//! Block entities' looks, and the editor of signs.

use glam::IVec3;

use super::Client;
use crate::replica::LookNews;
use crate::wire::SignLines;

#[doc(hidden)]
impl Client {
    /// As [`Replica::take_look_news`](crate::replica::Replica::take_look_news).
    pub fn take_look_news(&mut self) -> Vec<LookNews> {
        self.replica.take_look_news()
    }

    /// As [`Replica::write_sign`](crate::replica::Replica::write_sign).
    pub fn write_sign(&mut self, position: IVec3, lines: SignLines) {
        self.replica.write_sign(position, lines);
    }
}
