//! One piece's movement as a Markov chain, whose states are the squares before the goal.

use super::visits::{Transition, VisitSolver};
use crate::rules::Die;
use crate::rules::snakes::{RollResult, Snakes};

const FACE_CHANCE: f64 = 1.0 / 6.0;
/// Smaller chances are rounded to 0, so that they never become subnormal numbers, which are slow to compute with.
const MIN_CHANCE: f64 = 1e-40;

/// What one face of the die does from one square.
struct Roll {
    from: usize,
    /// `None` is the goal.
    to: Option<usize>,
    again: bool,
}

impl Roll {
    fn play(snakes: &Snakes, from: usize, die: Die) -> Self {
        let RollResult { to, roll_again, .. } = snakes.resolve_roll(from as u16, die);
        let to = (to != snakes.goal).then_some(to.into());
        Self { from, to, again: roll_again && to.is_some() }
    }

    fn transition(&self) -> Option<Transition> {
        Some(Transition { from: self.from, to: self.to?, chance: FACE_CHANCE })
    }
}

pub(super) struct Chain {
    squares: usize,
    start: usize,
    rolls: Vec<Roll>,
}

/// How long one piece takes to reach the goal, on average.
pub(super) struct ExpectedLength {
    pub turns: f64,
    pub rolls: f64,
}

impl Chain {
    /// Builds the chain from every roll on every square that a piece can reach.
    pub fn explore(snakes: &Snakes) -> Self {
        let (squares, start) = (snakes.goal.into(), snakes.start.into());
        let (mut rolls, mut seen, mut pending) = (Vec::new(), vec![false; squares], vec![start]);
        while let Some(square) = pending.pop() {
            if !std::mem::replace(&mut seen[square], true) {
                for roll in Die::ALL.map(|die| Roll::play(snakes, square, die)) {
                    pending.extend(roll.to);
                    rolls.push(roll);
                }
            }
        }
        rolls.sort_by_key(|roll| roll.from);
        Self { squares, start, rolls }
    }

    /// The chance of being on each square before the first turn.
    pub fn start(&self) -> Vec<f64> {
        (0..self.squares).map(|square| f64::from(square == self.start)).collect()
    }

    pub fn expected_length(&self) -> ExpectedLength {
        let mut visits = self.start();
        self.visits(|_| true).solve(&mut visits);
        let last_of_a_turn = self.rolls.iter().filter(|roll| !roll.again);
        ExpectedLength {
            turns: last_of_a_turn.map(|roll| visits[roll.from] * FACE_CHANCE).sum(),
            rolls: visits.iter().sum(),
        }
    }

    pub fn turn(&self) -> TurnModel {
        let last = self.rolls.iter().filter(|roll| !roll.again).filter_map(Roll::transition).collect();
        TurnModel { extra: self.visits(|roll| roll.again), last }
    }

    /// A solver for the walk that continues after each roll for which `followed` is true, and ends after any other.
    fn visits(&self, followed: impl Fn(&Roll) -> bool) -> VisitSolver {
        let transition = |roll: &Roll| roll.transition().filter(|_| followed(roll));
        let mut faces_leaving = vec![6_u8; self.squares];
        self.rolls.iter().filter_map(transition).for_each(|transition| faces_leaving[transition.from] -= 1);
        let leaving = faces_leaving.into_iter().map(|faces| f64::from(faces) * FACE_CHANCE).collect();
        VisitSolver::new(self.rolls.iter().filter_map(transition), leaving)
    }
}

/// A whole turn: any number of rolls that earn another, and then one that does not.
pub(super) struct TurnModel {
    extra: VisitSolver,
    last: Vec<Transition>,
}

impl TurnModel {
    /// The chance of being on each square one turn later. The missing probability has reached the goal.
    pub fn play(&self, squares: &[f64]) -> Vec<f64> {
        let mut visits: Vec<f64> =
            squares.iter().map(|&chance| if chance < MIN_CHANCE { 0.0 } else { chance }).collect();
        self.extra.solve(&mut visits);
        let mut next = vec![0.0; squares.len()];
        for transition in &self.last {
            next[transition.to] += visits[transition.from] * transition.chance;
        }
        next
    }

    /// The multiplications that one [`play`](Self::play) takes.
    pub fn cost(&self) -> usize {
        self.extra.cost() + self.last.len()
    }
}
