//! The player's passage from one location to another, by whatever cause.

use super::{look, perform::interrupt, tiles};
use crate::{
    stage::{Event, Outcome, Stage, carry_on},
    state::entities::Object,
    world::{Id, Prop, Trigger},
};

/// Whether moving a thing moves the player.
pub fn brings_player(stage: &Stage, mover: &Object) -> bool {
    mover.is_player() || (stage.flag(mover.id, Prop::MAY_HOLD) && mover.has(&stage.player()))
}

/// Moves things that the player is among, or is in, to a holder in some location, unless `on_leave` stops it.
/// `on_the_way` runs once nothing can.
pub fn travel(stage: &Stage, movers: &[Object], to: &Object, on_the_way: impl FnOnce() -> Outcome) -> Outcome {
    let (player, from) = (stage.player(), stage.room()?);
    let move_all = || movers.iter().for_each(|mover| mover.move_to(to, false));
    if stage.moment.get().starting || stage.is_over() {
        move_all();
        return Ok(());
    }
    // An `on_leave` that sends the player somewhere else does not set itself off again.
    let outer = stage.leaving.replace(Some(from.id));
    let hooks = stage.definition(from.id).hooks(Trigger::Leave).filter(|_| outer != Some(from.id));
    let left = interrupt(stage, &player, from.id, hooks);
    stage.leaving.set(outer);
    left.and_then(|()| on_the_way())?;
    from.visit();
    move_all();
    if stage.world.has_tiles && stage.state().position(player.id).is_some() {
        stage.state_mut().set_position(player.id, None);
    }
    if stage.here() != from.id {
        stage.note(|moment| moment.rides += u32::from(!movers.iter().any(Object::is_player)));
        player.set_last_location(from.id);
        stage.state_mut().remember(|memory, _| memory.came_from = Some(from.id));
    }
    arrive(stage, Some(from.id))
}

/// Shows the player's location and runs its `on_enter`.
pub fn arrive(stage: &Stage, from: Option<Id>) -> Outcome {
    let here = stage.room()?;
    stage.record(Event::Entered(here.id));
    tiles::find_footing(stage, from);
    look::describe_on_arrival(stage)?;
    carry_on(stage.fire(here.id, Trigger::Enter))?;
    here.visit();
    Ok(())
}
