//! Connecting to an SMTP relay that has several IP addresses.
//!
//! lettre tries them one after another, so an address that hangs keeps it from the rest. Here the attempts overlap.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use tokio::time::timeout;

/// How long to wait for an attempt before starting the next one in parallel.
const NEXT_ATTEMPT_DELAY: Duration = Duration::from_secs(1);

/// Returns the first connection to receive an SMTP greeting, or else the last error. `None` if there are no addresses.
pub async fn connect_to_any(
    addresses: &[SocketAddr],
    client_id: &ClientId,
    tls: Option<&TlsParameters>,
) -> Option<Result<(SocketAddr, AsyncSmtpConnection), Error>> {
    let connect = |address| async move {
        Ok((address, AsyncSmtpConnection::connect_tokio1(address, None, client_id, tls.cloned(), None).await?))
    };
    let (mut untried, mut attempts, mut last_error) = (addresses.iter(), FuturesUnordered::new(), None);
    loop {
        attempts.extend(untried.next().copied().map(connect));
        match timeout(NEXT_ATTEMPT_DELAY, attempts.next()).await {
            Ok(Some(Ok(connected))) => return Some(Ok(connected)),
            Ok(Some(failed)) => last_error = Some(failed),
            Ok(None) => return last_error,
            Err(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
    use tokio::net::TcpListener;

    use super::*;

    struct AcceptAll;
    impl mailin::Handler for AcceptAll {}

    /// A server that greets each client, and answers its EHLO.
    async fn server(greeting: Option<mailin::Response>) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(async move {
            while let Ok((socket, peer)) = listener.accept().await {
                let mut session = mailin::SessionBuilder::new("post.example").build(peer.ip(), AcceptAll);
                let (mut socket, mut line) = (BufReader::new(socket), Vec::new());
                let greeting = greeting.clone().unwrap_or_else(|| session.greeting());
                socket.write_all(&greeting.buffer().unwrap()).await.unwrap();
                socket.read_until(b'\n', &mut line).await.ok();
                socket.write_all(&session.process(&line).buffer().unwrap()).await.ok();
            }
        });
        address
    }

    #[tokio::test]
    async fn the_next_address_is_tried_after_one_that_hangs_or_rejects() {
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (rejecting, working) = (server(Some(mailin::response::NO_SERVICE)).await, server(None).await);
        let client_id = ClientId::Domain("games.example".into());

        let addresses = [silent.local_addr().unwrap(), rejecting, working];
        let connected = timeout(Duration::from_secs(20), connect_to_any(&addresses, &client_id, None)).await.unwrap();
        assert_eq!(connected.unwrap().unwrap().0, working);

        let error = connect_to_any(&[rejecting, rejecting], &client_id, None).await.unwrap().err().unwrap();
        assert_eq!(error.status().map(u16::from), Some(421));
    }
}
