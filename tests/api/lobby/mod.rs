//! Finding games, and filling their seats.

mod codes;
mod lists;
mod rematch;
mod seats;
