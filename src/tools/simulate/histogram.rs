//! Counts of whole numbers, in memory that does not grow with their number.

use std::{collections::BTreeMap, ops::RangeInclusive};

/// Past this many different values, neighbours are counted together.
const BINS: usize = 2_048;

#[derive(Default)]
pub struct Histogram {
    /// By value, shifted right.
    bins: BTreeMap<i64, u64>,
    shift: u32,
    sum: i128,
}

impl Histogram {
    pub fn add(&mut self, value: i64, count: u64) {
        self.sum += i128::from(value) * i128::from(count);
        self.count(value, count);
    }

    pub fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.widen(other.shift);
        other.bins.into_iter().for_each(|(bin, count)| self.count(bin << other.shift, count));
    }

    fn count(&mut self, value: i64, count: u64) {
        *self.bins.entry(value >> self.shift).or_default() += count;
        while self.bins.len() > BINS {
            self.widen(self.shift + 1);
        }
    }

    fn widen(&mut self, shift: u32) {
        let more = shift.saturating_sub(self.shift);
        self.shift += more;
        for (bin, count) in std::mem::take(&mut self.bins) {
            *self.bins.entry(bin >> more).or_default() += count;
        }
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.bins.values().sum::<u64>().max(1) as f64
    }

    /// At most about this many bars, in order: one for each value if they are few, or else ranges of a round width.
    pub fn bars(&self, most: usize) -> Vec<(RangeInclusive<i128>, u64)> {
        let values = || self.bins.iter().map(|(&bin, &count)| (i128::from(bin << self.shift), count));
        if self.bins.len() <= most && self.shift == 0 {
            return values().map(|(value, count)| (value..=value, count)).collect();
        }
        let (Some((low, _)), Some((high, _))) = (values().next(), values().next_back()) else { return Vec::new() };
        // A width that is a whole number of bins keeps each count exact.
        let widths = (0..).flat_map(|power| [1, 2, 5].map(|step| (step * 10_i128.pow(power)) << self.shift));
        let width =
            widths.into_iter().find(|width| (high - low) / width < most as i128).expect("widths grow without end");
        let mut bars: BTreeMap<_, _> = (low.div_euclid(width)..=high.div_euclid(width)).map(|bar| (bar, 0)).collect();
        values().for_each(|(value, count)| *bars.entry(value.div_euclid(width)).or_default() += count);
        bars.into_iter().map(|(bar, count)| (bar * width..=(bar + 1) * width - 1, count)).collect()
    }
}
