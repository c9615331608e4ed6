//! Gradient descent with Adam on the cross-entropy between the network's chances and their targets.

use cubilete::bots::expert::features::describe;
use cubilete::bots::expert::network::{BIAS, Chances, Network, OUTPUT, UNITS};
use cubilete::bots::expert::search::Line;
use cubilete::rules::Table;
use rand::{Rng, RngExt};

type Rows = [[f32; UNITS]; OUTPUT + 1];
const ZEROS: Rows = [[0.0; UNITS]; OUTPUT + 1];

pub struct Trainer {
    pub network: Network,
    gradient: Rows,
    /// Adam's moving averages of the gradient and of its square.
    first_moment: Rows,
    second_moment: Rows,
}

impl Trainer {
    pub fn new(rng: &mut impl Rng) -> Self {
        let network = Network(ZEROS.map(|row| row.map(|_| rng.random_range(-0.15..0.15))));
        Self { network, gradient: ZEROS, first_moment: ZEROS, second_moment: [[0.01; UNITS]; OUTPUT + 1] }
    }

    /// Adds the gradient of the loss between this position's chances and the target.
    pub fn accumulate_gradient(&mut self, table: &Table, line: &Line, target: &Chances) {
        for colour in describe(table, &line.position) {
            let error = line.chances[colour.seat.index()] - target[colour.seat.index()];
            let activations = self.network.activations(&colour.inputs);
            let unit_errors: [f32; UNITS] =
                std::array::from_fn(|unit| f32::from(activations[unit] > 0.0) * error * self.network.0[OUTPUT][unit]);
            add(&mut self.gradient[OUTPUT], error, &activations);
            add(&mut self.gradient[BIAS], 1.0, &unit_errors);
            for (row, &input) in self.gradient.iter_mut().zip(&colour.inputs).filter(|(_, input)| **input != 0.0) {
                add(row, input, &unit_errors);
            }
        }
    }

    /// Updates the weights with the accumulated gradient, and resets it.
    pub fn step(&mut self, learning_rate: f32) {
        let gradient = std::mem::replace(&mut self.gradient, ZEROS);
        let means = self.first_moment.as_flattened_mut().iter_mut().zip(self.second_moment.as_flattened_mut());
        let weights = self.network.0.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, slope), (first_moment, second_moment)) in weights.zip(means) {
            // The tiny terms keep an unused weight's averages from decaying into slow subnormal numbers.
            *first_moment = 0.9 * *first_moment + 0.1 * slope + 1e-20;
            *second_moment = 0.999 * *second_moment + 0.001 * slope * slope + 1e-12;
            *weight -= learning_rate * *first_moment / second_moment.sqrt();
        }
    }
}

fn add(sums: &mut [f32; UNITS], scale: f32, row: &[f32; UNITS]) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += scale * value);
}
