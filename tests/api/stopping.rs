//! Stopping a server, gracefully or with `kill -9`.

use std::cell::RefCell;

use futures_util::future::join_all;
use sqlx::Executor;

use crate::support::*;

#[tokio::test]
async fn ctrl_c_finishes_what_was_accepted_before_it_stops_postgres() {
    let mut server = Server::embedded(scratch_dir()).await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;
    let mut holder = server.db.connect().await;
    holder.execute("BEGIN; SELECT FROM games FOR UPDATE").await.unwrap();
    let roll = tokio::spawn(ana.post(game.at("/roll"), json!({"seq": game.created["seq"]})).send());
    server.db.until_a_query_is_blocked().await;

    rustix::process::kill_process_group(server.process.pid(), Signal::INT).unwrap();
    until(async || tokio::net::TcpStream::connect(server.address()).await.is_err()).await;
    holder.execute("COMMIT").await.unwrap();

    let rolled = roll.await.unwrap().ok();
    server.process.exit().await.success();
    server.restart().await;
    assert_eq!(game.state().await, rolled["game"]);
}

#[tokio::test]
async fn sigterm_is_a_clean_exit() {
    let mut server = Server::start().await;
    server.guest("Ana").await;
    server.stop().await.success();
}

#[tokio::test]
async fn after_kill_9_in_mid_play_every_acknowledged_move_is_there_and_the_games_go_on() {
    let mut server = Server::embedded(scratch_dir()).await;
    let ana = server.guest("Ana").await;
    let games = join_all((0..8).map(|_| Game::between([&ana, &ana], json!({})))).await;

    let acknowledged = RefCell::new(Vec::new());
    let play_until_cut_off = async |(index, game): (usize, &Game)| {
        let mut state = game.created.clone();
        while let Some((verb, body)) = Game::next_action(&state) {
            let Ok(reply) = ana.post(game.at(&format!("/{verb}")), body).try_send().await else { break };
            acknowledged.borrow_mut().push((index, reply.ok()["entries"][0].take()));
            state = reply.ok()["game"].take();
        }
    };
    let kill = async {
        until(async || acknowledged.borrow().len() >= 200).await;
        server.kill().await;
    };
    tokio::join!(join_all(games.iter().enumerate().map(play_until_cut_off)), kill);

    server.restart().await;
    let logs = join_all(games.iter().map(Game::log)).await;
    for (index, entry) in acknowledged.take() {
        assert_eq!(logs[index][entry["seq"].int() as usize], entry);
    }
    for (game, log) in games.iter().zip(logs) {
        assert_eq!(game.play(10).await["seq"], log.list().len() + 9);
    }
}
