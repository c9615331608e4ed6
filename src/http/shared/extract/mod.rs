//! Reading requests. What a handler takes says who may call it, and whatever cannot be read becomes a problem.

mod body;
mod caller;
mod idempotency;
mod language;
mod query;
mod subscriber;
mod upload;

pub use self::body::{Body, USUAL_LIMIT, invalid_json, parse, read_json, without_bom};
pub use self::caller::{client_address, service_of, stream_slot};
pub use self::idempotency::{Creation, IdempotencyHeader};
pub use self::language::answer_in;
pub use self::query::{LANG, Query};
pub use self::subscriber::Subscriber;
pub use self::upload::{body_length, read_bytes};
