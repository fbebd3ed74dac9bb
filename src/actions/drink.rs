//! `drink`, one potion or all that are held.

use super::{Action, Nouns, Run, drop, perform::hold};
use crate::{
    stage::{Act, Blank, Outcome, Stage, messages},
    state::State,
    world::{Classes, Id, Prop},
};

pub const DRINK: Action = Action {
    name: "drink",
    patterns: &["drink", "drink/quaff/sip <noun>", "drink from <noun>"],
    help: ("drink [POTION]", "drink one potion, or all that you hold"),
    run: Run::On(drink),
    suits: |state, id| state.is(id, Classes::POTIONS),
    all: Some(|state, _| potions(state)),
    implied: Some(potions),
    nothing: &drop::NOTHING_HELD,
    needs: |entity| Classes::POTIONS.has(entity.class),
    ..Action::USUAL
};

messages! {
    DRUNK "drunk" Prose "You drink {noun}. Hit points: {hp} ({change}).";
    UNDRINKABLE "undrinkable" Prose "You cannot drink {noun}.";
}

fn potions(state: &State) -> Nouns {
    state.held(Id::PLAYER, Classes::POTIONS).collect()
}

fn drink(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    stage.refuse_if(!Classes::POTIONS.has(stage.definition(noun).class), &UNDRINKABLE, noun)?;
    hold(stage, noun)?;
    stage.state_mut().place(noun, None);
    let strength = stage.state().int(noun, Prop::STRENGTH);
    let hp = stage.state().int(Id::PLAYER, Prop::HP).saturating_add(strength).max(0);
    stage.tell(
        &DRUNK,
        &[("noun", Blank::The(noun)), ("hp", Blank::Int(hp)), ("change", Blank::Text(&format!("{strength:+}")))],
    )?;
    super::wound::set_hp(stage, Id::PLAYER, hp, noun)
}
