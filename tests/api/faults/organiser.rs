//! An app that runs tournaments of bots.

use std::time::{Duration, Instant};

use super::balancer::LoadBalancer;
use crate::support::*;

pub const ENTRANTS: usize = 8;
pub const TABLE_SIZE: usize = 4;
pub const ROUNDS: usize = 3;

pub async fn run_tournament(balancer: &LoadBalancer, app: &Client) {
    match create_and_finish(balancer, &app.token).await {
        Ok(id) => balancer.history().tournaments.push(id),
        Err(error) => balancer.history().unexpected.push(format!("a tournament {error}")),
    }
}

async fn create_and_finish(balancer: &LoadBalancer, key: &str) -> Result<String, String> {
    let terms = json!({
        "name": "Fault cup", "rules": {"kind": "snakes_and_ladders"}, "clock": {"turn_seconds": 60},
        "format": "swiss", "table_size": TABLE_SIZE, "rounds": ROUNDS,
    });
    let id = balancer.create(key, "/v1/tournaments", &terms).await?;
    let path = format!("/v1/tournaments/{id}");
    for _ in 0..ENTRANTS {
        balancer.create(key, &format!("{path}/entries"), &json!({"bot": "random"})).await?;
    }
    balancer.post(key, &format!("{path}/start"), &json!({})).await;
    let began = Instant::now();
    loop {
        tokio::time::sleep(Duration::from_millis(500)).await;
        match balancer.get(key, &path).await.read::<Value>()?["status"].str() {
            "finished" => return Ok(id),
            "running" if began.elapsed() < Duration::from_secs(300) => {}
            status => return Err(format!("is left {status}")),
        }
    }
}
