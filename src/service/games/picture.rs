//! Drawing a game's board.

use super::{Games, VisibleGame};
use crate::game::GameStatus;
use crate::present::Language;
use crate::present::picture::Scene;
use crate::rules::Effect;
use crate::service::Result;

/// How many entries back to look for the last move to mark.
const LAST_MOVE_WINDOW: u32 = 24;

impl Games {
    /// Runs `draw` on the CPU pool for the loaded game.
    pub async fn picture<T: Send + 'static>(
        &self,
        visible: VisibleGame,
        names: Vec<String>,
        language: Language,
        draw: fn(&Scene) -> T,
    ) -> Result<T> {
        let seq = visible.game.state.seq;
        let recent = self.entries(&visible, seq.saturating_sub(LAST_MOVE_WINDOW)..=seq).await?;
        let moves_a_piece = |effects: &Vec<Effect>| effects.iter().any(|effect| matches!(effect, Effect::Moved { .. }));
        let last = recent.into_iter().map(|entry| entry.effects).rfind(moves_a_piece).unwrap_or_default();
        let game = visible.game;
        let work = move || {
            let in_play = game.state.status == GameStatus::Active;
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
