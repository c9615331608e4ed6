//! Drawing a game.

use super::{Games, Seen};
use crate::game::Status;
use crate::present::Language;
use crate::present::picture::Scene;
use crate::rules::Effect;
use crate::service::Result;

/// How many entries back a move is still worth marking.
const RECENT: u32 = 24;

impl Games {
    /// Has `draw` make a picture of the game as it was seen, off the request threads.
    pub async fn picture<T: Send + 'static>(
        &self,
        seen: Seen,
        names: Vec<String>,
        language: Language,
        draw: fn(&Scene) -> T,
    ) -> Result<T> {
        let seq = seen.game.state.seq;
        let recent = self.entries(&seen, seq.saturating_sub(RECENT)..=seq).await?;
        let moves_a_piece = |effects: &Vec<Effect>| effects.iter().any(|effect| matches!(effect, Effect::Moved { .. }));
        let last = recent.into_iter().map(|entry| entry.effects).rfind(moves_a_piece).unwrap_or_default();
        let game = seen.game;
        let work = move || {
            let in_play = game.state.status == Status::Active;
            draw(&Scene {
                table: game.table(),
                position: &game.state.position,
                names: &names,
                last: &last,
                in_play,
                language,
            })
        };
        self.cpu_pool.run(work).await
    }
}
