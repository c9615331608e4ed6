//! Tests that use the library from outside, as another crate does. They need no server or database.

mod recorded_cases;
mod release_0_1_0;
