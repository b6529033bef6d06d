use super::Client;

#[doc(hidden)]
impl Client {
    /// As [`Replica::drop_held`](crate::replica::Replica::drop_held).
    pub fn drop_held(&mut self) -> bool {
        self.replica.drop_held()
    }

    /// As [`Replica::throw_held`](crate::replica::Replica::throw_held).
    pub fn throw_held(&mut self) -> bool {
        self.replica.throw_held()
    }
}
