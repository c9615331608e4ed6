//! `cubilete mail-in`: receives a message that a mail server pipes to it. The exit statuses are those of sysexits.h,
//! which mail servers understand.

use std::error::Error;
use std::io::Read;

use super::storage::Storage;
use crate::present::mail::reply::MAX_MESSAGE_BYTES;
use crate::service::ServiceError;

/// The mail server bounces the message.
const DATA_ERROR: i32 = 65;
/// The mail server keeps the message and retries later.
const TEMPORARY_FAILURE: i32 = 75;

pub async fn run(storage: Storage) -> Result<(), Box<dyn Error>> {
    let Err(error) = receive(storage).await else { return Ok(()) };
    eprintln!("error: {error}");
    let is_permanent = matches!(error.downcast_ref(), Some(ServiceError::Invalid(_)));
    std::process::exit(if is_permanent { DATA_ERROR } else { TEMPORARY_FAILURE })
}

async fn receive(storage: Storage) -> Result<(), Box<dyn Error>> {
    let mut raw = Vec::new();
    std::io::stdin().take(MAX_MESSAGE_BYTES as u64 + 1).read_to_end(&mut raw)?;
    if raw.len() > MAX_MESSAGE_BYTES {
        return Err(
            ServiceError::invalid("", format!("a message may have at most {} MiB", MAX_MESSAGE_BYTES >> 20)).into()
        );
    }
    if storage.configured_url().is_none() && !storage.data_dir.is_dir() {
        return Err("there is no database here: give the server's --data-dir or DATABASE_URL".into());
    }
    let database = storage.open().await?;
    let receipt = database.start_service().await?.mail.receive_mail(raw).await?;
    println!("{}", serde_json::json!(receipt));
    Ok(())
}
