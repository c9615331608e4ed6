//! Restarting servers one after another, under load.

use std::cell::{Cell, RefCell};

use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_rolling_restart_loses_no_request_that_is_retried_once() {
    let first = Server::start().await;
    let mut servers = [Server::on(&first.db, &[]).await, first];
    let ana = servers[0].guest("Ana").await;
    let games = join_all((0..8).map(|_| Game::between([&ana, &ana], json!({})))).await;
    // Simulates a load balancer that learns of a restart only when a connection is refused.
    let addresses = RefCell::new(servers.each_ref().map(|server| ana.via(server)));
    let (answered, retried, is_over) = (Cell::new(0), Cell::new(0), Cell::new(false));

    let play = async |(index, game): (usize, &Game)| {
        let mut state = game.created.clone();
        while let Some((verb, body)) = Game::next_action(&state).filter(|_| !is_over.get()) {
            let send = |server: usize| addresses.borrow()[server % 2].post(game.at(&format!("/{verb}")), body.clone());
            let reply = match send(index).try_send().await {
                Ok(reply) if reply.status != 503 => reply,
                _ => {
                    retried.update(|count| count + 1);
                    send(index + 1).await
                }
            };
            assert_eq!(reply.ok()["game"]["seq"], state["seq"].int() + 1);
            state = reply.ok()["game"].take();
            answered.update(|count| count + 1);
        }
    };
    let restart_each = async {
        for (index, server) in servers.iter_mut().enumerate() {
            let so_far = answered.get();
            until(async || answered.get() >= so_far + 40).await;
            server.stop().await.success();
            *server = Server::on(&server.db, &[]).await;
            addresses.borrow_mut()[index] = ana.via(server);
        }
        is_over.set(true);
    };
    tokio::join!(join_all(games.iter().enumerate().map(play)), restart_each);
    assert!(retried.get() > 0);
}
