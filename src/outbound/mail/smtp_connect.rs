//! Reaching an SMTP server that has several addresses. lettre tries them in turn, so one that is silent hides the rest.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use tokio::time::timeout;

/// How long an address has to itself before the next is tried beside it.
const HEAD_START: Duration = Duration::from_secs(1);

/// The first of the addresses to greet us, or else the last error. `None` if there are no addresses.
pub async fn connect_to_any(
    addresses: &[SocketAddr],
    hello: &ClientId,
    tls: Option<&TlsParameters>,
) -> Option<Result<(SocketAddr, AsyncSmtpConnection), Error>> {
    let connect = |address| async move {
        Ok((address, AsyncSmtpConnection::connect_tokio1(address, None, hello, tls.cloned(), None).await?))
    };
    let (mut untried, mut attempts, mut last) = (addresses.iter(), FuturesUnordered::new(), None);
    loop {
        attempts.extend(untried.next().copied().map(connect));
        match timeout(HEAD_START, attempts.next()).await {
            Ok(Some(Ok(connected))) => return Some(Ok(connected)),
            Ok(Some(failed)) => last = Some(failed),
            Ok(None) => return last,
            Err(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
    use tokio::net::TcpListener;

    use super::*;

    struct Accepting;
    impl mailin::Handler for Accepting {}

    /// A server that greets each client, and answers its EHLO.
    async fn server(greeting: Option<mailin::Response>) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(async move {
            while let Ok((socket, peer)) = listener.accept().await {
                let mut session = mailin::SessionBuilder::new("post.example").build(peer.ip(), Accepting);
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
    async fn neither_a_silent_address_nor_a_refusing_one_hides_the_next() {
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (refusing, working) = (server(Some(mailin::response::NO_SERVICE)).await, server(None).await);
        let hello = ClientId::Domain("games.example".into());

        let addresses = [silent.local_addr().unwrap(), refusing, working];
        let connected = timeout(Duration::from_secs(20), connect_to_any(&addresses, &hello, None)).await.unwrap();
        assert_eq!(connected.unwrap().unwrap().0, working);

        let error = connect_to_any(&[refusing, refusing], &hello, None).await.unwrap().err().unwrap();
        assert_eq!(error.status().map(u16::from), Some(421));
    }
}
