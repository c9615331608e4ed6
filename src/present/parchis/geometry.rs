//! The layout of a Parchís board: four, six or eight arms around the goals, with a home between each pair of arms.
//!
//! Shapes are computed for one arm that points down from the origin, with the height of a row as the unit of length.
//! They are then rotated, scaled and moved into place for each colour.

use std::f64::consts::{PI, TAU};

use crate::present::board::{Geometry, MARGIN, Point, Route, Square, SquareKind, WIDTH, rounded};
use crate::present::mark::Mark;
use crate::rules::{Colour, ParchisRules, Place, Progress, Table};

const RING_SQUARES_PER_ARM: u16 = 17;
const CORRIDOR_LENGTH: u16 = 7;
/// The number of rows of an arm that lie beside a home. One more row, nearer the middle, is cut to fit the next arm.
const OUTER_ROWS: f64 = 7.0;
/// An arm has three columns.
const COLUMN_WIDTH: f64 = 2.6;
const PIECE_RADIUS: f64 = 0.45;

pub fn lay_out(table: &Table, rules: &ParchisRules) -> Geometry {
    let arms = u16::from(rules.arms);
    let layout = Layout::new(arms, rules.pieces.into());
    let ring = arms * RING_SQUARES_PER_ARM;
    let mut squares: Vec<_> = (1..=ring).map(|number| layout.ring(number, table.is_safe(number))).collect();
    for arm in 0..arms {
        squares.push(layout.home(arm));
        squares.extend((1..=CORRIDOR_LENGTH).map(|step| layout.corridor(arm, step)));
        squares.push(layout.goal(arm));
    }
    let seats = table.seats().map(|seat| {
        let home = ring + table.colour(seat).arm() as u16 * (CORRIDOR_LENGTH + 2);
        let index = |progress| match table.place(seat, Progress::new(progress)) {
            Place::Square(number) => number - 1,
            Place::Home => home,
            Place::Corridor(step) => home + u16::from(step),
            Place::Goal => home + CORRIDOR_LENGTH + 1,
        };
        Route::new(table, seat, (0..=table.goal().get()).map(index).collect())
    });
    Geometry {
        width: WIDTH,
        height: rounded(2.0 * layout.middle.y),
        outline: (0..arms).map(|arm| layout.board_point(arm, layout.corner())).collect(),
        label_size: rounded(layout.scale * if ring < 100 { 0.6 } else { 0.54 }),
        squares,
        seats: seats.collect(),
        jumps: Vec::new(),
    }
}

struct Layout {
    arms: u16,
    pieces: usize,
    /// Half the angle between two arms.
    half_angle: f64,
    /// The distance from the middle of the board to the end of an arm.
    arm_length: f64,
    /// The height of a row, in the units of [`Geometry`].
    scale: f64,
    middle: Point,
}

impl Layout {
    fn new(arms: u16, pieces: usize) -> Self {
        let half_angle = PI / f64::from(arms);
        let arm_length = 1.5 * COLUMN_WIDTH / half_angle.tan() + OUTER_ROWS;
        let half_width = if arms.is_multiple_of(4) { arm_length } else { arm_length / half_angle.cos() };
        let scale = (WIDTH / 2.0 - MARGIN) / half_width;
        let middle = Point::new(WIDTH / 2.0, arm_length * scale + MARGIN);
        Self { arms, pieces, half_angle, arm_length, scale, middle }
    }

    /// Converts a point on the downward arm to board coordinates on `arm`.
    fn board_point(&self, arm: u16, point: Point) -> Point {
        self.middle + point.rotated(2.0 * self.half_angle * f64::from(arm)) * self.scale
    }

    /// The point at distance `y` on the boundary between this arm and the next.
    fn boundary(&self, y: f64) -> Point {
        Point::new(y * self.half_angle.tan(), y)
    }

    /// The corner of the board between this arm and the next.
    fn corner(&self) -> Point {
        self.boundary(self.arm_length)
    }

    fn ring(&self, number: u16, safe: bool) -> Square {
        let arm = number / RING_SQUARES_PER_ARM % self.arms;
        let (arm, shape) = match number % RING_SQUARES_PER_ARM {
            0 => (arm, self.cell(0.0, 0)),
            inwards @ 1..=8 => (arm, self.cell(1.0, inwards - 1)),
            outwards => (arm + 1, self.cell(-1.0, RING_SQUARES_PER_ARM - 1 - outwards)),
        };
        let kind = match number % RING_SQUARES_PER_ARM {
            5 => SquareKind::Start,
            _ if safe => SquareKind::Safe,
            _ => SquareKind::Plain,
        };
        Square { number: Some(number), ..self.square(arm, kind, shape) }
    }

    fn corridor(&self, arm: u16, step: u16) -> Square {
        let cell = self.cell(0.0, step);
        self.square(arm, SquareKind::Corridor, Shape { label: cell.centre, ..cell })
    }

    /// The cell in column -1, 0 or 1. Row 0 is at the edge of the board.
    fn cell(&self, column: f64, row: u16) -> Shape {
        let (outer, inner) = (self.arm_length - f64::from(row), self.arm_length - f64::from(row + 1));
        let side = if column == 0.0 { -1.0 } else { column };
        let (near, far) = ((column - side / 2.0) * COLUMN_WIDTH, (column + side / 2.0) * COLUMN_WIDTH);
        let far_inner = side * far.abs().min(self.boundary(inner).x);
        let y = (outer + inner) / 2.0;
        let middle = Point::new(near.midpoint(far.midpoint(far_inner)), y);
        // The number is on the corridor's side, so the two slots shift away from it.
        // In the innermost row they cannot, because the far corner is cut off.
        let shift = match (column == 0.0, row == CORRIDOR_LENGTH) {
            (true, _) => 0.0,
            (false, true) => -0.06,
            (false, false) => COLUMN_WIDTH / 2.0 - 2.0 * PIECE_RADIUS - 0.06,
        };
        let slot = |offset: f64| middle + Point::new(side * (shift + offset), 0.0);
        Shape {
            outline: [(near, outer), (far, outer), (far_inner, inner), (near, inner)]
                .map(|(x, y)| Point::new(x, y))
                .into(),
            centre: Point::new(column * COLUMN_WIDTH, y),
            slots: vec![slot(-PIECE_RADIUS - 0.01), slot(PIECE_RADIUS + 0.01)],
            radius: PIECE_RADIUS,
            label: Point::new(near + side * 0.47, y),
        }
    }

    /// A home is the kite shape between two arms. Its slots form a circle.
    fn home(&self, arm: u16) -> Square {
        let edge = Point::new(1.5 * COLUMN_WIDTH, self.arm_length);
        let across = Point::new(-edge.x, edge.y).rotated(2.0 * self.half_angle);
        let tan = self.half_angle.tan();
        let inradius = OUTER_ROWS * tan / (1.0 + tan);
        let centre = edge + Point::new(inradius, -inradius);
        let slot_offset = Point::new(0.0, -(0.3 * inradius).max(0.6 + 0.08 * self.pieces as f64).max(1.0));
        let arm_angle = 2.0 * self.half_angle * f64::from(arm);
        let slot = |piece| centre + slot_offset.rotated(TAU * (0.5 - piece as f64) / self.pieces as f64 - arm_angle);
        let shape = Shape {
            outline: vec![self.boundary(self.arm_length - OUTER_ROWS), edge, self.corner(), across],
            centre,
            slots: (0..self.pieces).map(slot).collect(),
            radius: PIECE_RADIUS,
            label: centre,
        };
        self.square(arm, SquareKind::Home, shape)
    }

    /// A goal is a triangle with its apex in the middle of the board. Its slots form one or two rows, and each row
    /// fills from its centre outwards.
    fn goal(&self, arm: u16) -> Square {
        let base = self.boundary(self.arm_length - OUTER_ROWS - 1.0);
        let front = if self.pieces <= 4 { self.pieces } else { (3 * self.pieces).div_ceil(5) };
        let rows = [(front, 1.25), (self.pieces - front, 3.35)];
        // The half-width that a row needs, in piece radii: half its length, a gap to the slanting side, and the
        // amount by which the triangle has narrowed at that depth.
        let needed = |(count, depth): (usize, f64)| {
            1.05 * (count as f64 - 1.0) + 1.15 / self.half_angle.cos() + depth * self.half_angle.tan()
        };
        let radius = rows.map(|row| base.x / needed(row)).into_iter().fold(PIECE_RADIUS, f64::min);
        let row = |(count, depth): (usize, f64)| {
            let mut across: Vec<_> = (0..count as i32).map(|slot| 2 * slot + 1 - count as i32).collect();
            across.sort_by_key(|offset| offset.abs());
            across.into_iter().map(move |offset| Point::new(1.05 * f64::from(offset) * radius, base.y - depth * radius))
        };
        let shape = Shape {
            outline: vec![Point::default(), Point::new(-base.x, base.y), base],
            centre: Point::new(0.0, base.y - 1.25 * radius),
            slots: rows.into_iter().flat_map(row).collect(),
            radius,
            label: Point::new(0.0, base.y * if self.arms == 4 { 0.48 } else { 0.6 }),
        };
        self.square(arm, SquareKind::Goal, shape)
    }

    fn square(&self, arm: u16, kind: SquareKind, shape: Shape) -> Square {
        let place = |point| self.board_point(arm, point);
        let shared = matches!(kind, SquareKind::Plain | SquareKind::Safe);
        let colour = (!shared).then(|| Colour::ALL[usize::from(arm)]);
        let radius = rounded(shape.radius * self.scale);
        Square {
            kind,
            number: None,
            colour,
            mark: colour.map(Mark::of),
            outline: shape.outline.into_iter().map(place).collect(),
            centre: place(shape.centre),
            piece_radius: radius,
            slots: shape.slots.into_iter().map(place).collect(),
            slot_radius: radius,
            label: place(shape.label),
        }
    }
}

/// A square on the downward arm, before it is moved into place.
struct Shape {
    outline: Vec<Point>,
    centre: Point,
    slots: Vec<Point>,
    radius: f64,
    label: Point,
}
