//! Pairs each exit with the one that leads back, so that one line can stand for both.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    chart::{Chart, Lead, Way},
    spot::Spot,
};

#[derive(Clone, Copy)]
pub struct Passage<'c> {
    pub from: usize,
    pub to: usize,
    pub forth: &'c Way,
    pub back: Option<&'c Way>,
}

impl Passage<'_> {
    /// The step from one end toward the other, if its compass exits suggest one.
    pub fn step(&self) -> Option<Spot> {
        let [forth, back] = [Some(self.forth), self.back].map(|way| way.and_then(Way::side).unwrap_or_default());
        Some((forth - back).heading()).filter(|step| step.length() > 0)
    }

    /// Whether one of its exits needs its word written out.
    pub fn is_worded(&self) -> bool {
        [Some(self.forth), self.back].into_iter().flatten().any(|way| way.side().is_none())
    }
}

pub fn passages(chart: &Chart) -> Vec<Passage<'_>> {
    let mut passages = Vec::new();
    for (from, room) in chart.rooms.iter().enumerate() {
        passages.extend(room.ways.iter().filter_map(|forth| match forth.to {
            Lead::Room(to) => Some(Passage { from, to, forth, back: None }),
            Lead::Unexplored | Lead::OffMap => None,
        }));
    }
    // Opposites first, so that north pairs with south even where west leads back too.
    pair(&mut passages, true);
    pair(&mut passages, false);
    passages
}

fn pair(passages: &mut Vec<Passage>, opposites_only: bool) {
    let mut waiting = FxHashMap::<_, Vec<usize>>::default();
    let mut absorbed = FxHashSet::default();
    for at in 0..passages.len() {
        let Passage { from, to, forth, back: None } = passages[at] else { continue };
        let side = forth.side().filter(|_| opposites_only);
        match waiting.get_mut(&(to, from, side.map(|side| -side))).and_then(Vec::pop) {
            Some(earlier) => {
                passages[earlier].back = Some(forth);
                absorbed.insert(at);
            }
            None if from < to => waiting.entry((from, to, side)).or_default().push(at),
            None => {}
        }
    }
    let mut positions = 0..;
    passages.retain(|_| positions.next().is_some_and(|at| !absorbed.contains(&at)));
}
