//! Fits a map to a terminal: a whole world by folding it, and a game in play by showing what is near.

use rustc_hash::FxHashSet;

use super::{
    chart::Chart,
    passage::{Passage, passages},
    place::place,
    plan::{COLUMNS, Plan},
    shelve::close_up,
    spot::{Spot, spot},
};

/// The characters that the smallest room takes, with the gutter beside it.
const SMALLEST: Spot = spot(8, 4);

/// The whole chart, in strips no wider than this unless one room is.
pub fn within(chart: &Chart, width: usize) -> Plan {
    let mut columns = COLUMNS;
    loop {
        let squares = place(chart, columns);
        let (plan, used) = (Plan::on(chart, &squares), Spot::extent(squares).x as usize);
        if plan.size.x as usize <= width || used == 1 {
            return plan;
        }
        columns = ((used * width).div_ceil(plan.size.x as usize)).clamp(1, used - 1);
    }
}

/// As much as fits around the player, and the number of rooms that that is.
pub fn around_player(chart: &Chart, (width, height): (usize, usize)) -> (Plan, usize) {
    let window = spot(width as i32, height as i32);
    let (plan, kept) = cut_out(chart, window);
    // In a tangled world, rooms that lie side by side on the page may be a long walk apart.
    let is_one_level = || by_distance(&chart.excerpt(&kept), |passage| !passage.is_worded()).len() == kept.len();
    if kept.len() == chart.rooms.len() || is_one_level() { (plan, kept.len()) } else { nearest(chart, window) }
}

/// The piece of the whole map that fills a window around the player, and the rooms in it.
fn cut_out(chart: &Chart, window: Spot) -> (Plan, Vec<usize>) {
    let squares = place(chart, usize::MAX);
    let centre = chart.here.map(|room| squares[room]).unwrap_or_default();
    let extent = Spot::extent(squares.iter().copied());
    let mut view = spot((window.x / SMALLEST.x).clamp(1, extent.x), (window.y / SMALLEST.y).clamp(1, extent.y));
    loop {
        let span = |axis: fn(Spot) -> i32| {
            let first = (axis(centre) - axis(view) / 2).clamp(0, axis(extent) - axis(view));
            first..first + axis(view)
        };
        let (xs, ys) = (span(|at| at.x), span(|at| at.y));
        let kept: Vec<_> =
            (0..squares.len()).filter(|&room| xs.contains(&squares[room].x) && ys.contains(&squares[room].y)).collect();
        let mut moved = squares.clone();
        close_up(&kept, &mut moved);
        let plan = Plan::on(&chart.excerpt(&kept), &kept.iter().map(|&room| moved[room]).collect::<Vec<_>>());
        match () {
            () if plan.size.x > window.x && view.x > 1 => view.x -= 1,
            () if plan.size.y > window.y && view.y > 1 => view.y -= 1,
            () => return (plan, kept),
        }
    }
}

/// A fresh layout of as many of the nearest rooms as fit a window, and their number.
fn nearest(chart: &Chart, window: Spot) -> (Plan, usize) {
    let rooms = by_distance(chart, |_| true);
    let draw = |count: usize| {
        let mut kept = rooms[..count].to_vec();
        kept.sort_unstable();
        let excerpt = chart.excerpt(&kept);
        Plan::on(&excerpt, &place(&excerpt, usize::MAX))
    };
    // A binary search. The player's own room is drawn even if it does not fit.
    let (mut fitting, mut too_many) = (1, rooms.len() + 1);
    while fitting + 1 < too_many {
        let count = fitting.midpoint(too_many);
        let size = draw(count).size;
        if size.x <= window.x && size.y <= window.y { fitting = count } else { too_many = count }
    }
    (draw(fitting), fitting)
}

/// The player's room and all that these passages join to it, in either direction, nearest first.
fn by_distance(chart: &Chart, is_followed: fn(&Passage) -> bool) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); chart.rooms.len()];
    for passage in passages(chart).into_iter().filter(is_followed) {
        neighbours[passage.from].push(passage.to);
        neighbours[passage.to].push(passage.from);
    }
    let mut rooms = Vec::from_iter(chart.here);
    let mut found = FxHashSet::from_iter(chart.here);
    let mut done = 0;
    while let Some(&room) = rooms.get(done) {
        rooms.extend(neighbours[room].iter().filter(|&&next| found.insert(next)));
        done += 1;
    }
    rooms
}
