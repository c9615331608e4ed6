//! A real standby, and an address that moves between it and its primary.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use crate::support::*;

const OTHER_CLIENTS: &str = "FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";

/// Acts like a DNS name: moving it changes where new connections go, and does not affect open ones.
struct MovableAddress {
    link: PathBuf,
    db: Database,
}

impl MovableAddress {
    fn of(postgres: &Postgres) -> Self {
        let folder = scratch_dir();
        let address = Self { link: folder.join("postgres"), db: Database::embedded_in(&folder) };
        address.move_to(postgres);
        address
    }

    fn move_to(&self, postgres: &Postgres) {
        let next = self.link.with_extension("next");
        symlink(postgres.socket_dir(), &next).unwrap();
        fs::rename(next, &self.link).unwrap();
    }
}

async fn until_ready(server: &Server) {
    until(async || server.get("/health/ready").await.status == 200).await;
}

async fn assert_plays_on(server: &Server, game: &Game) {
    until_ready(server).await;
    server.guest("Ben").await;
    let seq = game.seq().await;
    assert_eq!(game.play(4).await["seq"], seq + 4);
}

#[tokio::test]
async fn connections_follow_the_address_past_a_standby_and_through_a_switchover() {
    let (mut first, second) = Postgres::with_standby().await;
    let address = MovableAddress::of(&first);
    let server = Server::on(&address.db, &[]).await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;
    game.play(2).await;

    // While the primary restarts, the address points to the standby. The server must not use it, even for reads.
    address.move_to(&second);
    first.stop().await;
    first.restart().await;
    let (read, ready) = tokio::join!(ana.get(game.at("")), server.get("/health/ready"));
    read.problem(503, "unavailable");
    ready.problem(503, "unavailable");
    address.move_to(&first);
    assert_plays_on(&server, &game).await;
    assert_eq!(second.db.value(format!("SELECT count(*) {OTHER_CLIENTS}")).await, 0);

    let backup = scratch_dir().join("games.dump");
    cubilete(["backup"]).arg(&backup).env("DATABASE_URL", &second.db.url).run().await.success();

    // A switchover that closes no connection: the old primary stays up, read-only.
    let listens = format!("SELECT count(*) {OTHER_CLIENTS} AND query LIKE 'LISTEN%'");
    until(async || first.db.value(&listens).await == 1).await;
    server.until_notices_are_processed().await;
    let written = first.db.value("SELECT pg_current_wal_lsn()").await;
    until(async || second.db.value(format!("SELECT pg_last_wal_replay_lsn() >= '{}'", written.str())).await == true)
        .await;
    second.db.execute("SELECT pg_promote()").await;
    address.move_to(&second);
    first.set("default_transaction_read_only", "on").await;

    until(async || first.db.value(format!("SELECT count(*) {OTHER_CLIENTS}")).await == 0).await;
    assert_plays_on(&server, &game).await;
    assert_eq!(second.db.value("SELECT seq FROM games").await, game.seq().await);
    until(async || second.db.value(&listens).await == 1).await;
}
