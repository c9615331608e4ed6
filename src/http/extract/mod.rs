//! Reading requests. What a handler takes says who may call it, and whatever cannot be read becomes a problem.

mod body;
mod caller;
mod idempotency;
mod language;
mod query;
mod subscriber;

pub use self::body::{Body, invalid_json, read_bytes, read_json};
pub use self::caller::{client_address, download_slot, service_of, stream_slot};
pub use self::idempotency::{Creation, IdempotencyHeader};
pub use self::language::answer_in;
pub use self::query::Query;
pub use self::subscriber::Subscriber;
