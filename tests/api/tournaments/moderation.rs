//! The operator's commands, and what stops when its creator is banned, deleted or revoked.

use super::*;

/// Rules under which a game never ends: five squares in six lead back to the first.
fn endless_rules() -> Value {
    let jumps: Vec<_> = (2..200).filter(|from| from % 6 != 1).map(|from| json!({"from": from, "to": 1})).collect();
    json!({"kind": "snakes_and_ladders", "board": {"squares": 200, "columns": 10, "jumps": jumps}})
}

/// A running tournament of two bots, and a game of two more.
async fn bots_of(maker: &Client) -> (String, String) {
    let tournament = Tournament::online(maker, json!({"rules": endless_rules(), "rounds": 3})).await;
    tournament.enter_bots(2).await;
    tournament.start().await;
    let seats = json!([{"bot": "random"}, {"bot": "random"}]);
    (tournament.id, Game::create(maker, json!({"rules": endless_rules(), "seats": seats})).await.id)
}

async fn status(server: &Server, table: &str, id: &str) -> Value {
    server.db.value(format!("SELECT status FROM {table} WHERE id = '{id}'")).await
}

#[tokio::test]
async fn the_operator_lists_and_cancels_anybodys_tournaments() {
    let server = Server::start().await;
    let ([ana, ben], app) = (server.guests().await, server.app("Club").await);
    let (running, finished) =
        (Tournament::online(&ana, json!({"name": "Copa"})).await, Tournament::real(&app, 2, json!({})).await);
    running.entered_by([&ana, &ben]).await;
    running.start().await;
    finished.start().await;
    finished.rank_by_seat(1).await;
    let operator = async |args: &[&str]| server.command(["tournaments"].iter().chain(args)).run().await;

    let listed = operator(&["list"]).await.success();
    let lines: Vec<Vec<_>> = listed.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!((lines.len(), lines[1][0]), (2, running.id.as_str()));
    assert_eq!(lines[1][2..], ["running", "2", "1/1", &ana.id, "\"Copa\""]);
    assert!(operator(&["list", "--all"]).await.success().contains(&finished.id));

    for _ in 0..2 {
        operator(&["cancel", &running.id]).await.success();
    }
    assert_eq!(running.get().await["status"], "cancelled");
    assert_eq!(running.game(1, 1).await.state().await["status"], "aborted");
    assert!(operator(&["cancel", &finished.id]).await.failure().contains("has finished"));
    assert!(operator(&["cancel", &ana.id]).await.failure().contains("no such tournament"));
}

#[tokio::test]
async fn games_and_tournaments_of_bots_stop_when_their_maker_is_banned_deleted_or_revoked() {
    let server = Server::start().await;
    let ([ana, ben], app) = (server.guests().await, server.app("Club").await);
    for (maker, command) in [
        (&ana, ["players", "ban", &ana.id]),
        (&ben, ["players", "delete", &ben.id]),
        (&app, ["apps", "revoke", "Club"]),
    ] {
        let (tournament, game) = bots_of(maker).await;
        server.command(command).run().await.success();
        assert_eq!(status(&server, "tournaments", &tournament).await, "cancelled");
        assert_eq!(status(&server, "games", &game).await, "aborted");
        until(async || server.db.value("SELECT count(*) FROM games WHERE status <> 'aborted'").await == 0).await;
    }
}

#[tokio::test]
async fn a_game_stops_when_its_maker_and_everybody_in_it_are_banned() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let seats = json!([{"player_id": ana.id}, {"player_id": ben.id}, {"bot": "random"}, {"bot": "random"}]);
    let mut game = Game::create(&ana, json!({"rules": endless_rules(), "seats": seats})).await;
    game.join(&ben).await.ok();
    for (player, expected) in [(&ana, "active"), (&ben, "aborted")] {
        server.command(["players", "ban", &player.id]).run().await.success();
        assert_eq!(status(&server, "games", &game.id).await, expected);
    }
}

#[tokio::test]
async fn what_other_people_are_in_goes_on_until_the_last_of_them_leaves() {
    let server = Server::start().await;
    let app = server.app("Club").await;
    let [ana, ben] = app.guests().await;
    let mut tournaments = Vec::new();
    for maker in [&ana, &app] {
        let tournament = Tournament::online(maker, json!({"table_size": 3, "rounds": 100})).await;
        let [entry] = tournament.entered_by([&ben]).await;
        tournament.enter_bots(2).await;
        tournament.start().await;
        tournaments.push((tournament, entry));
    }
    let mut hosted = Game::create(&ana, json!({"seats": [{"player_id": ben.id}, {"bot": "casual"}]})).await;
    hosted.join(&ben).await.ok();
    let seats = json!([{"player_id": ana.id}, {"bot": "random"}, {"bot": "random"}]);
    let with_bots = Game::create(&ana, json!({"rules": endless_rules(), "seats": seats})).await;

    server.command(["players", "ban", &ana.id]).run().await.success();
    server.command(["apps", "revoke", "Club"]).run().await.success();
    assert_eq!(status(&server, "games", &hosted.id).await, "active");
    assert_eq!(status(&server, "games", &with_bots.id).await, "aborted");
    for (tournament, entry) in tournaments {
        assert_eq!(status(&server, "tournaments", &tournament.id).await, "running");
        ben.post(format!("{entry}/withdraw"), json!({})).await.ok();
        until(async || status(&server, "tournaments", &tournament.id).await == "cancelled").await;
    }
}
