//! Dispatch from the code that all games share to each game's own rules.
//!
//! Every `match` on `GameLogic` names each variant and has no wildcard. After a variant is added, the compiler's errors
//! are therefore the list of what the new game must implement.

use super::action::NextStep;
use super::invalid::require;
use super::is_default::is_default;
use super::parchis::Parchis;
use super::pieces::Pieces;
use super::seat::PerSeat;
use super::snakes::Snakes;
use super::{Dice, Effects, Invalid, Moves, Piece, Place, Position, Refusal, Seat};

/// One game's rules, preprocessed for play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Parchis(Parchis),
    Snakes(Snakes),
}

/// The board and the rules.
impl Game {
    pub(super) fn goal(&self) -> u16 {
        match self {
            Self::Parchis(parchis) => parchis.board.goal,
            Self::Snakes(snakes) => snakes.goal,
        }
    }

    /// The place of a piece that is neither at home nor in the goal.
    pub(super) fn place(&self, seat: Seat, progress: u16) -> Place {
        match self {
            Self::Parchis(parchis) => parchis.board.place(seat, progress),
            Self::Snakes(_) => Place::Square(progress),
        }
    }

    pub(super) fn is_safe(&self, square: u16) -> bool {
        match self {
            Self::Parchis(parchis) => parchis.board.is_safe_square(square),
            Self::Snakes(_) => false,
        }
    }

    pub(super) fn has_stakes(&self) -> bool {
        match self {
            Self::Parchis(parchis) => parchis.rules.stakes.is_some(),
            Self::Snakes(_) => false,
        }
    }
}

/// Creating and validating positions.
impl Game {
    /// Where each seat's pieces begin.
    pub(super) fn starting_pieces(&self) -> Pieces {
        match self {
            Self::Parchis(parchis) => parchis.starting_pieces(),
            Self::Snakes(snakes) => [snakes.start].into_iter().collect(),
        }
    }

    /// Initialises the game's own state in the starting position.
    pub(super) fn init_start(&self, position: &mut Position) {
        match self {
            Self::Parchis(parchis) => parchis.order_arrivals(position),
            Self::Snakes(_) => {}
        }
    }

    /// Initialises the game's own state in a position made from a `Setup`.
    pub(super) fn init_setup(&self, position: &mut Position) {
        match self {
            Self::Parchis(parchis) => {
                parchis.order_arrivals(position);
                parchis.mark_first_exits(position);
            }
            Self::Snakes(_) => {}
        }
    }

    /// Validates the game's own state, and checks that the position holds no other game's.
    pub(super) fn check(&self, position: &Position) -> Result<(), Invalid> {
        // Destructured without `..`, so that a new game's state cannot be left unchecked.
        let Position { shared, parchis: parchis_state } = position;
        match self {
            Self::Parchis(parchis) => parchis.check(position),
            Self::Snakes(_) => {
                let unused = is_default(parchis_state) && is_default(&shared.balances);
                require!(unused, "/position", "this is a position of Parchís");
                Ok(())
            }
        }
    }
}

/// What the seat whose turn it is may do. Its hand is the dice and bonuses that it has yet to play.
impl Game {
    /// Whether the seat must move or pass, rather than roll.
    #[inline]
    pub(crate) fn is_move_due(&self, position: &Position) -> bool {
        match self {
            Self::Parchis(_) => !position.parchis.hand.is_empty(),
            Self::Snakes(_) => false,
        }
    }

    /// How many dice the next roll takes, once the opening rolls are over.
    #[inline]
    pub(super) fn dice_to_roll(&self) -> usize {
        match self {
            Self::Parchis(parchis) => parchis.rules.dice_count.into(),
            Self::Snakes(_) => 1,
        }
    }

    /// The dice in hand, and the steps of the bonus in hand.
    #[inline]
    pub(super) fn hand(&self, position: &Position) -> (Dice, Option<u8>) {
        match self {
            Self::Parchis(parchis) => {
                let hand = &position.parchis.hand;
                (hand.dice, hand.bonus.map(|bonus| parchis.bonus_steps(bonus)))
            }
            Self::Snakes(_) => (Dice::default(), None),
        }
    }

    /// Whether the seat may pass. Requires that a move is due.
    #[inline]
    pub(super) fn may_pass(&self, position: &Position) -> bool {
        match self {
            Self::Parchis(parchis) => parchis.may_pass(position).is_ok(),
            Self::Snakes(_) => false,
        }
    }

    /// The legal moves. Requires that a move is due.
    pub(super) fn moves(&self, position: &Position) -> Moves {
        match self {
            Self::Parchis(parchis) => parchis.moves(position),
            Self::Snakes(_) => Moves::new(),
        }
    }
}

/// Changing a position.
impl Game {
    /// Plays a roll. Requires that a roll of this many dice is due.
    #[inline(always)]
    pub(super) fn roll(&self, position: &mut Position, dice: Dice, effects: &mut impl Effects) -> NextStep {
        match self {
            Self::Parchis(parchis) => parchis.roll(position, dice, effects),
            Self::Snakes(snakes) => snakes.roll(&mut position.shared, dice[0], effects),
        }
    }

    /// Plays a move. Requires that a move is due.
    #[inline(always)]
    pub(super) fn play_move(
        &self,
        position: &mut Position,
        piece: u8,
        steps: u8,
        effects: &mut impl Effects,
    ) -> Result<NextStep, Refusal> {
        match self {
            Self::Parchis(parchis) => Ok(parchis.play_move(position, piece, steps, effects)?),
            Self::Snakes(_) => Err(Refusal::MustRoll),
        }
    }

    /// Passes. Requires that a move is due.
    #[inline]
    pub(super) fn pass(&self, position: &mut Position, effects: &mut impl Effects) -> Result<NextStep, Refusal> {
        match self {
            Self::Parchis(parchis) => Ok(parchis.pass(position, effects)?),
            Self::Snakes(_) => Err(Refusal::MustRoll),
        }
    }

    /// Resets the state that lasts for one turn. Called when the turn passes and when the game ends.
    #[inline]
    pub(super) fn clear_hand(&self, position: &mut Position) {
        match self {
            Self::Parchis(_) => position.parchis.hand = Default::default(),
            Self::Snakes(_) => {}
        }
    }

    /// Called just before a resignation sends this piece home.
    pub(super) fn before_piece_withdrawn(&self, position: &mut Position, piece: Piece) {
        match self {
            Self::Parchis(parchis) => parchis.leave_square(position, piece),
            Self::Snakes(_) => {}
        }
    }

    /// Called when another side has resigned during this seat's turn. Removing its pieces can change the legal moves.
    pub(super) fn after_other_side_resigned(
        &self,
        position: &mut Position,
        effects: &mut impl Effects,
    ) -> Option<NextStep> {
        match self {
            Self::Parchis(parchis) => self.is_move_due(position).then(|| parchis.offer_moves(position, effects)),
            Self::Snakes(_) => None,
        }
    }

    /// Makes the payments that are due at the end of the game.
    pub(super) fn settle_stakes(&self, position: &mut Position, ranks: &PerSeat<u8>, effects: &mut impl Effects) {
        match self {
            Self::Parchis(parchis) => parchis.settle_stakes(position, ranks, effects),
            Self::Snakes(_) => {}
        }
    }
}
