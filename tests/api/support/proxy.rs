//! A proxy that simulates an unreliable network between a client and a server.

use std::sync::{Arc, Mutex};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;

use super::client::{Client, Request};
use super::http_server::{HttpServer, RawRequest};
use super::reply::Reply;
use super::server::Server;
use super::wait::eventually;

/// Drops a third of requests unsent, and a third of the responses to the rest: `ana.via(&proxy.client)`.
pub struct LossyProxy {
    pub client: Client,
    state: Arc<Mutex<ProxyState>>,
    _port: HttpServer,
}

struct ProxyState {
    rng: Xoshiro256PlusPlus,
    losses: Losses,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub requests: u32,
    pub responses: u32,
}

impl LossyProxy {
    pub async fn start(server: &Server, seed: u64) -> Self {
        let state = ProxyState { rng: Xoshiro256PlusPlus::seed_from_u64(seed), losses: Losses::default() };
        let state = Arc::new(Mutex::new(state));
        let (shared, address) = (state.clone(), server.address().to_owned());
        let port = HttpServer::serve(move |request, client| {
            let (state, address) = (shared.clone(), address.clone());
            async move { drop(relay(&state, &address, request, client).await) }
        });
        let port = port.await;
        Self { client: Client::new(port.url.clone()), state, _port: port }
    }

    pub fn losses(&self) -> Losses {
        self.state.lock().unwrap().losses
    }
}

/// Repeats a request until it gets a response other than a 503.
pub async fn retrying(request: impl Fn() -> Request) -> Reply {
    eventually(async || request().try_send().await.ok().filter(|reply| reply.status != 503)).await
}

async fn relay(state: &Mutex<ProxyState>, address: &str, request: RawRequest, mut client: TcpStream) -> io::Result<()> {
    if should_drop(state, |losses| &mut losses.requests) {
        return Ok(());
    }
    let mut server = TcpStream::connect(address).await?;
    server.write_all(&request.to_bytes()).await?;
    server.peek(&mut [0]).await?;
    if !should_drop(state, |losses| &mut losses.responses) {
        io::copy(&mut server, &mut client).await?;
    }
    Ok(())
}

fn should_drop(state: &Mutex<ProxyState>, count: fn(&mut Losses) -> &mut u32) -> bool {
    let mut state = state.lock().unwrap();
    let is_lost = state.rng.random_ratio(1, 3);
    *count(&mut state.losses) += u32::from(is_lost);
    is_lost
}
