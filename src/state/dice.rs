//! Chance that survives edits and undo.
//!
//! Each fight, and each `roll`, draws from a generator seeded by the game's seed, the id of the entity
//! concerned and how often that entity has drawn before. The state holds only those counts.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Purpose, State};
use crate::world::{Id, Prop};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// A face from 1 to `sides`. `rand` may change how it samples ranges, and recordings must not change.
    pub fn face(&mut self, sides: i64) -> i64 {
        ((u128::from(self.0.next_u64()) * sides as u128) >> 64) as i64 + 1
    }
}

impl State {
    /// The next dice of one of an entity's streams: `FIGHTS` or `ROLLS`.
    pub fn draw(&mut self, id: Id, stream: Prop) -> Dice {
        self.add(id, stream, 1);
        let count = self.int(id, stream);
        self.dice(id, [i64::from(stream == Prop::FIGHTS), count, 0])
    }

    /// Dice for an entity's `nth` choice of wording in this turn. They leave no trace in the state.
    pub fn wording_dice(&self, id: Id, nth: i64) -> Dice {
        let outer = self.set_purpose(|purpose| Purpose { for_display: true, ..purpose });
        let dice = self.dice(id, [2, self.turn(), nth]);
        self.set_purpose(|_| outer);
        dice
    }

    fn dice(&self, id: Id, numbers: [i64; 3]) -> Dice {
        let entity = xxh3_64_with_seed(self.id_name(id).as_bytes(), self.seed);
        Dice(Xoshiro256PlusPlus::seed_from_u64(xxh3_64_with_seed(numbers.map(i64::to_le_bytes).as_flattened(), entity)))
    }
}
