//! Setting a game going again once its snapshot has been rebuilt.

use super::Draft;
use crate::game::Game;

impl Game {
    /// Whether the clock that runs is that of the seat whose turn it is.
    pub fn times_the_right_seat(&self) -> bool {
        self.clocks.turn.as_ref().map(|turn| turn.seat) == self.turn().map(|turn| turn.seat)
    }
}

impl Draft {
    /// Nobody could act while the game was corrupt, so the turn gets its whole time again.
    pub fn mend(&mut self) {
        if !self.game.times_the_right_seat() {
            self.game.clocks.turn = None;
            let seat = self.game.turn().map(|turn| turn.seat);
            self.game.pass_clock(seat, &self.context);
        }
        self.restart_clock();
        (self.changed, self.woken) = (true, true);
    }
}
