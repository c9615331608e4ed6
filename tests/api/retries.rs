//! The `seq` rule: no action is lost or duplicated, however it is repeated, raced or abandoned.

use futures_util::future::join_all;
use sqlx::Executor;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use crate::support::*;

async fn with_two_pieces_out(ana: &Client, ben: &Client) -> Game {
    let position = json!({"pieces": [[10, 20, 0, 0], [10, 20, 0, 0]], "turn": 0});
    Game::between([ana, ben], json!({"dice": "manual", "position": position})).await
}

#[tokio::test]
async fn a_repeat_is_answered_with_the_game_as_it_is_now_and_writes_nothing() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let game = with_two_pieces_out(&ana, &ben).await;
    let seq = game.seq().await;
    let roll = |player: &Client, die: u8| player.post(game.at("/roll"), json!({"seq": seq, "dice": [die]}));
    let first = roll(&ana, 3).await.ok();
    assert_eq!(roll(&ana, 3).await.ok(), first);

    game.move_piece(0, 3).await.ok();
    let late = roll(&ana, 3).await.ok();
    assert_eq!(late["game"], game.state().await);
    assert_eq!(late["entries"].each("seq"), json!([seq + 1, seq + 2]));

    for not_a_repeat in [roll(&ana, 4), roll(&ben, 3)] {
        assert_eq!(not_a_repeat.await.problem(409, "stale_seq")["seq"], seq + 2);
    }
}

#[tokio::test]
async fn a_wrong_moment_is_told_in_a_fixed_order() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let game = with_two_pieces_out(&ana, &ben).await;
    let seq = game.seq().await;
    let attempt = |player: &Client, seq| player.post(game.at("/move"), json!({"seq": seq, "piece": 0, "steps": 1}));
    attempt(&ben, seq + 1).await.problem(409, "stale_seq");
    attempt(&ben, seq).await.problem(409, "not_your_turn");
    attempt(&ana, seq).await.problem(409, "must_roll");

    ana.post(game.at("/resign"), json!({})).await.ok();
    attempt(&ben, seq).await.problem(409, "stale_seq");
    attempt(&ben, seq + 1).await.problem(409, "game_not_active");
    attempt(&ben, u32::MAX.into()).await.problem(409, "stale_seq");
}

#[tokio::test]
async fn one_roll_sent_fifty_times_to_two_servers_is_one_entry_and_one_die() {
    let server = Server::start().await;
    let other = Server::on(&server.db, &[]).await;
    let [ana, ben] = server.guests().await;
    let game = Game::between([&ana, &ben], json!({})).await;
    let seq = game.seq().await;

    let doors = [&server, &other].into_iter().cycle().take(50);
    let replies = join_all(doors.map(|door| ana.via(door).post(game.at("/roll"), json!({"seq": seq})).send())).await;

    let written = ana.get(game.at(&format!("/log?after={seq}"))).await.ok()["items"].take();
    assert_eq!(written.each("action").each("type"), json!(["roll"]));
    for reply in replies {
        assert_eq!(reply.ok()["entries"], written);
    }
}

#[tokio::test]
async fn of_two_different_moves_at_one_seq_one_wins() {
    let server = Server::start().await;
    let other = Server::on(&server.db, &[]).await;
    let [ana, ben] = server.guests().await;
    for _ in 0..10 {
        let game = with_two_pieces_out(&ana, &ben).await;
        let seq = game.roll([2]).await.ok()["game"]["seq"].int();
        let send =
            |door, piece: u8| ana.via(door).post(game.at("/move"), json!({"seq": seq, "piece": piece, "steps": 2}));
        let (first, second) = tokio::join!(send(&server, 0), send(&other, 1));

        let (won, lost) = if first.status == 200 { (first, second) } else { (second, first) };
        assert_eq!(lost.problem(409, "stale_seq")["seq"], seq + 1);
        assert_eq!(won.ok()["game"], game.state().await);
    }
}

#[tokio::test]
async fn clients_that_hang_up_leave_the_game_whole_and_the_pool_healthy() {
    let server = Server::with(&[("CUBILETE_DATABASE_CONNECTIONS", "4")]).await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;

    // Each client disconnects at a different point: in the headers, in the body, and while its write waits for a lock.
    let mut holder = server.db.connect().await;
    for _ in 0..10 {
        let (verb, body) = Game::next_action(&game.state().await).unwrap();
        let (path, body) = (game.at(&format!("/{verb}")), body.to_string());
        let request = format!(
            "POST {path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {}\r\nContent-Type: application/json\r\n\
             Content-Length: {}\r\n\r\n{body}",
            ana.token,
            body.len()
        );
        holder.execute("BEGIN; SELECT FROM games FOR UPDATE").await.unwrap();
        let mut callers = Vec::new();
        for length in [40, request.len() - 2, request.len()] {
            let mut caller = TcpStream::connect(server.address()).await.unwrap();
            caller.write_all(&request.as_bytes()[..length]).await.unwrap();
            callers.push(caller);
        }
        server.db.until_a_query_is_blocked().await;
        drop(callers);
        holder.execute("COMMIT").await.unwrap();
        ana.request("POST", path).body("application/json", body).await.ok();
    }

    assert_eq!(game.seq().await, game.created["seq"].int() + 10);
    let state = game.play(20).await;
    assert_eq!(game.log().await.each("seq"), (0..=state["seq"].int()).collect::<Value>());
    let stuck = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND state LIKE 'idle in%'";
    until(async || server.db.value(stuck).await == 0).await;
}
