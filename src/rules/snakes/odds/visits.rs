//! The expected number of visits to each state of an absorbing Markov chain.

/// The chance of going from one state to another.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub from: usize,
    pub to: usize,
    pub chance: f64,
}

/// The factors of `I − P`, by the Gaussian elimination of Grassmann, Taksar and Heyman.
///
/// That algorithm never subtracts, so it keeps full precision on a board that takes 10¹⁰⁰ turns, where ordinary
/// Gaussian elimination loses all of it.
pub(super) struct VisitSolver {
    forward: Vec<Transition>,
    pivots: Vec<f64>,
    backward: Vec<Transition>,
}

impl VisitSolver {
    /// `transitions` stay within the chain, and `leaving` is each state's chance of leaving it.
    pub fn new(transitions: impl Iterator<Item = Transition>, mut leaving: Vec<f64>) -> Self {
        let states = leaving.len();
        let mut matrix = vec![vec![0.0; states]; states];
        for Transition { from, to, chance } in transitions {
            matrix[from][to] += chance;
        }
        let (mut forward, mut pivots, mut backward) = (Vec::new(), Vec::new(), Vec::new());
        for state in 0..states {
            let row = std::mem::take(&mut matrix[state]);
            let later = state + 1..states;
            let pivot = leaving[state] + row[later.clone()].iter().sum::<f64>();
            let onward: Vec<Transition> = (later.clone().filter(|&to| row[to] > 0.0))
                .map(|to| Transition { from: state, to, chance: row[to] / pivot })
                .collect();
            for from in later {
                let chance = matrix[from][state];
                if chance > 0.0 {
                    onward.iter().for_each(|transition| matrix[from][transition.to] += chance * transition.chance);
                    leaving[from] += chance * (leaving[state] / pivot);
                    backward.push(Transition { from, to: state, chance: chance / pivot });
                }
            }
            forward.extend(onward);
            pivots.push(pivot);
        }
        backward.reverse();
        Self { forward, pivots, backward }
    }

    /// Turns the chances of beginning in each state into the expected visits to each.
    pub fn solve(&self, chances: &mut [f64]) {
        propagate(&self.forward, chances);
        chances.iter_mut().zip(&self.pivots).for_each(|(chance, pivot)| *chance /= pivot);
        propagate(&self.backward, chances);
    }

    /// The multiplications that one [`solve`](Self::solve) takes.
    pub fn cost(&self) -> usize {
        self.forward.len() + self.pivots.len() + self.backward.len()
    }
}

fn propagate(transitions: &[Transition], chances: &mut [f64]) {
    for transition in transitions {
        chances[transition.to] += chances[transition.from] * transition.chance;
    }
}
