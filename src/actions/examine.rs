//! `examine` and `read`.

use super::{Action, Effect, Run, inventory, look, open};
use crate::{
    stage::{Act, Blank, Outcome, Stage, messages},
    world::{Class, Id, Prop, Value},
};

pub const EXAMINE: Action = Action {
    name: "examine",
    patterns: &[
        "examine/x/inspect/search/check/describe <noun>",
        "look/l at/in/inside/into/on/under/behind/through <noun>",
        "look/l <noun>",
    ],
    help: ("examine THING, x", "look closely"),
    run: Run::On(examine),
    touches: false,
    effect: Effect::Shows,
    ..Action::USUAL
};

pub const READ: Action = Action {
    name: "read",
    patterns: &["read <noun>"],
    help: ("read THING", "read what is written on it"),
    run: Run::On(read),
    suits: |state, id| *state.get(id, Prop::TEXT) != Value::Nothing,
    effect: Effect::Shows,
    needs: |entity| entity.values.get(Prop::TEXT).is_some(),
    ..Action::USUAL
};

messages! {
    NOTHING_SPECIAL "nothing_special" Prose "You see nothing special about {noun}.";
    TOO_DARK "too_dark" Prose "It is too dark to make out {noun}.";
    EMPTY "empty" Prose "{noun} is empty.";
    IS_OPEN "is_open" Prose "{noun} is open.";
    FIGURE "figure" Things "({figure})";
    MONSTER_FIGURES "monster_figures" Danger "(hit points {hp}, skill {skill}, power {power}, armour {armour})";
    NOTHING_WRITTEN "nothing_written" Prose "Nothing is written on {noun}.";
}

fn examine(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    let dark = !stage.state().is_lit();
    stage.refuse_if(dark && noun != Id::PLAYER, &TOO_DARK, noun)?;
    stage.display(|| describe(stage, noun))
}

fn describe(stage: &Stage, noun: Id) -> Outcome {
    let said = stage.output().len();
    if !stage.show_property(noun, Prop::DESCRIPTION)? {
        stage.show_property(noun, Prop::TEXT)?;
    }
    match stage.definition(noun).class {
        Class::Container | Class::Door if !stage.flag(noun, Prop::OPEN) => stage.tell_of(&open::IS_CLOSED, noun)?,
        Class::Door => stage.tell_of(&IS_OPEN, noun)?,
        Class::Container if stage.state().contents(noun).is_empty() => stage.tell_of(&EMPTY, noun)?,
        Class::Container | Class::Supporter => _ = look::list_contents(stage, noun)?,
        Class::Monster | Class::Boss => {
            let int = |prop| Blank::Int(stage.state().int(noun, prop));
            let armour = Blank::Int(super::fight::defence(&stage.state(), noun));
            stage.tell(
                &MONSTER_FIGURES,
                &[("hp", int(Prop::HP)), ("skill", int(Prop::SKILL)), ("power", int(Prop::POWER)), ("armour", armour)],
            )?;
        }
        Class::Player => inventory::status(stage)?,
        _ => {
            let mut figure = String::new();
            inventory::write_figure(&stage.state(), noun, &mut figure);
            if !figure.is_empty() {
                stage.tell(&FIGURE, &[("figure", Blank::Text(&figure))])?;
            }
        }
    }
    if stage.output().len() == said { stage.tell_of(&NOTHING_SPECIAL, noun) } else { Ok(()) }
}

fn read(stage: &Stage, noun: Id, _: &Act) -> Outcome {
    let dark = !stage.state().is_lit();
    stage.refuse_if(dark, &TOO_DARK, noun)?;
    // A sign that is only scenery has its words in its description.
    let is_scenery = stage.definition(noun).class == Class::Scenery;
    let shown =
        stage.show_property(noun, Prop::TEXT)? || (is_scenery && stage.show_property(noun, Prop::DESCRIPTION)?);
    stage.refuse_if(!shown, &NOTHING_WRITTEN, noun)
}
