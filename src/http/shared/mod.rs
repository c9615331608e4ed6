//! Extractors, error responses and response types that the features' routes share.

pub mod download;
pub mod extract;
pub mod problem;
pub mod response;
pub mod sse;
