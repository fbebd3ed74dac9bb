//! Positions and steps on a grid, with y growing southward.

use std::ops::{Add, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

pub const fn spot(x: i32, y: i32) -> Spot {
    Spot { x, y }
}

/// The steps to a room's four sides and four corners, in the order that settles a tie between them.
pub const SIDES: [Spot; 8] =
    [spot(0, 1), spot(0, -1), spot(1, 0), spot(-1, 0), spot(1, 1), spot(-1, 1), spot(1, -1), spot(-1, -1)];

impl Spot {
    /// The steps that it takes to get here from the origin, diagonals allowed.
    pub fn length(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }

    pub fn heading(self) -> Self {
        spot(self.x.signum(), self.y.signum())
    }

    pub fn is_diagonal(self) -> bool {
        self.x != 0 && self.y != 0
    }

    pub fn dot(self, other: Self) -> i32 {
        self.x * other.x + self.y * other.y
    }

    /// The columns and rows that it takes to hold these spots, counting from the origin.
    pub fn extent(spots: impl IntoIterator<Item = Self>) -> Self {
        spots.into_iter().fold(spot(0, 0), |most, at| spot(most.x.max(at.x + 1), most.y.max(at.y + 1)))
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        spot(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Spot {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i32> for Spot {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        spot(self.x * times, self.y * times)
    }
}
