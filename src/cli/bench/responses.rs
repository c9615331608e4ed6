//! The parts of the API's responses that the benchmark reads.

use arrayvec::{ArrayString, ArrayVec};
use serde::Deserialize;
use uuid::Uuid;

use crate::game::By;

#[derive(Default, Deserialize)]
pub struct Guest {
    pub player: Player,
    pub access_token: String,
}

#[derive(Default, Deserialize)]
pub struct Player {
    pub id: Uuid,
}

#[derive(Deserialize)]
pub struct Game {
    pub id: Uuid,
    pub seq: u32,
    pub turn: Option<Turn>,
}

#[derive(Deserialize)]
pub struct Turn {
    pub seat: usize,
    pub moves: Vec<Move>,
}

#[derive(Deserialize)]
pub struct Move {
    pub piece: u8,
    pub steps: u8,
}

#[derive(Deserialize)]
pub struct Outcome {
    pub game: Game,
    pub entries: Vec<Entry>,
}

#[derive(Deserialize)]
pub struct CompactOutcome {
    pub seq: u32,
    pub turn: Option<Turn>,
    pub entries: Vec<Entry>,
}

#[derive(Deserialize)]
pub struct Log {
    pub items: Vec<Entry>,
    pub next: Option<String>,
}

#[derive(PartialEq, Deserialize)]
pub struct Entry {
    pub seq: u32,
    by: By,
    action: Action,
}

#[derive(PartialEq, Deserialize)]
struct Action {
    r#type: ArrayString<24>,
    dice: Option<ArrayVec<u8, 2>>,
    piece: Option<u8>,
    steps: Option<u8>,
}
