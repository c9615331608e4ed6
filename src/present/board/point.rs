//! Points and vectors in two dimensions.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

/// A point on the board. The origin is the top left corner: `x` increases to the right and `y` downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Point {
    #[serde(serialize_with = "serialize_rounded")]
    #[schema(example = 500.0)]
    pub x: f64,
    #[serde(serialize_with = "serialize_rounded")]
    #[schema(example = 942.5)]
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// Rotates around the origin, counter-clockwise on the screen.
    pub fn rotated(self, radians: f64) -> Self {
        let (sin, cos) = radians.sin_cos();
        Self::new(self.x * cos + self.y * sin, self.y * cos - self.x * sin)
    }

    /// The unit vector perpendicular to this one.
    pub fn normal(self) -> Self {
        Self::new(-self.y, self.x) * self.length().max(f64::EPSILON).recip()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Linear interpolation: `self` at 0 and `other` at 1.
    pub fn lerp(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }
}

/// Rounds to two decimals, which is finer than any screen and keeps JSON and SVG short.
pub fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

fn serialize_rounded<S: Serializer>(length: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(rounded(*length))
}

/// Formats the point as an SVG coordinate pair.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
