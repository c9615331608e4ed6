//! Middleware that wraps every route.

pub mod admission;
pub mod cors;
pub mod head;
pub mod outage;
pub mod request_log;
pub mod unexpected_input;
