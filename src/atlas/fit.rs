//! Fits a map to a terminal: a whole world by folding it, and a game in play by showing what is near.

use super::{
    chart::Chart,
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
    let squares = place(chart, usize::MAX);
    let (window, extent) = (spot(width as i32, height as i32), Spot::extent(squares.iter().copied()));
    let mut view = spot((window.x / SMALLEST.x).clamp(1, extent.x), (window.y / SMALLEST.y).clamp(1, extent.y));
    loop {
        let span = |axis: fn(Spot) -> i32| {
            let first = (axis(squares[chart.here]) - axis(view) / 2).clamp(0, axis(extent) - axis(view));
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
            () => return (plan, kept.len()),
        }
    }
}
