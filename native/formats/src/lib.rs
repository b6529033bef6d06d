//! Reads Sponge, Litematica and vanilla structure files.
