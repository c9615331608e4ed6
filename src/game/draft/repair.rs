//! Restarting a game's clock after its snapshot has been rebuilt from the log.

use super::Draft;
use crate::game::Game;

impl Game {
    /// Whether the running clock belongs to the seat whose turn it is.
    pub fn clock_matches_turn(&self) -> bool {
        self.clocks.turn.as_ref().map(|turn| turn.seat) == self.turn().map(|turn| turn.seat)
    }
}

impl Draft {
    /// Nobody could act while the snapshot was corrupt, so the current turn gets its full time again.
    pub fn restart_after_repair(&mut self) {
        if !self.game.clock_matches_turn() {
            self.game.clocks.turn = None;
            let seat = self.game.turn().map(|turn| turn.seat);
            self.game.switch_clock(seat, &self.context);
        }
        self.restart_clock();
        (self.changed, self.resets_timer) = (true, true);
    }
}
