//! `inventory` and `score`: what the player has, and how the player is doing.

use super::{
    Action, Attempt, Run,
    listing::{WEARING, names},
};
use crate::{
    stage::{Blank, Message, Outcome, Stage, Things, messages},
    state::State,
    world::{Id, Prop},
};

pub const INVENTORY: Action = Action {
    name: "inventory",
    patterns: &["inventory/inv/i", "take inventory"],
    help: ("inventory, inv, i", "list what you carry"),
    run: Run::Plain(inventory),
    ..Action::DISPLAY
};

pub const SCORE: Action = Action {
    name: "score",
    patterns: &["score/status/stats"],
    help: ("score", "show your score and hit points"),
    run: Run::Plain(|attempt| status(attempt.stage)),
    ..Action::DISPLAY
};

messages! {
    EMPTY_HANDED "empty_handed" Prose "{you} {is|are} carrying nothing.";
    HOLDING "holding" Things "{you} {is|are} carrying {list}.";
    POTIONS "potions" Things "Potions: {list}";
    TREASURES "treasures" Things "Treasures: {list}";
    WEAPONS "weapons" Things "Weapons: {list}";
    ARMOUR "armour" Things "Armour: {list}";
    CARRYING "carrying" Things "Carrying: {list}";
    STATUS "status" Prose "{name}: score {score}, hit points {hp}, skill {skill}, armour {armour}, turns {turns}.";
}

/// Each kind of item that a labelled inventory lists apart, with the figure that it has.
const GROUPS: [(Prop, &Message, Prop); 4] = [
    (Prop::IS_POTION, &POTIONS, Prop::STRENGTH),
    (Prop::IS_TREASURE, &TREASURES, Prop::VALUE),
    (Prop::IS_WEAPON, &WEAPONS, Prop::POWER),
    (Prop::IS_ARMOUR, &ARMOUR, Prop::PROTECTION),
];

fn inventory(attempt: &Attempt) -> Outcome {
    let (stage, player) = (attempt.stage, attempt.actor.id);
    let mut items = on_view(&stage.state(), player);
    if items.is_empty() {
        return stage.tell(&EMPTY_HANDED, &[]);
    }
    let tell = |message, items: &[Id], as_prose| {
        let names = annotated(stage, items, as_prose);
        stage.tell(message, &[("list", Blank::List(&names, items.len() > 1)), ("noun", Blank::The(player))])
    };
    let labels = || GROUPS.iter().map(|&(_, label, _)| label).chain([&CARRYING]);
    // A world that rewords the labels wants them.
    if !stage.world.has_lists && !labels().any(|label| stage.world.messages.contains_key(label.key)) {
        let (worn, loose): (Things, Things) = items.into_iter().partition(|&id| stage.flag(id, Prop::WORN));
        let mut lists = [(&HOLDING, loose), (&WEARING, worn)].into_iter().filter(|(_, items)| !items.is_empty());
        return lists.try_for_each(|(message, items)| tell(message, &items, true));
    }
    let group = |id: Id| GROUPS.iter().position(|&(kind, ..)| stage.flag(id, kind)).unwrap_or(GROUPS.len());
    items.sort_by(|&a, &b| {
        group(a).cmp(&group(b)).then_with(|| stage.state().names(a)[0].cmp(&stage.state().names(b)[0]))
    });
    let mut groups = items.chunk_by(|&a, &b| group(a) == group(b));
    groups.try_for_each(|items| tell(labels().nth(group(items[0])).unwrap_or(&CARRYING), items, false))
}

/// What the player can see that a holder holds, by itself or in a part such as a pocket.
fn on_view(state: &State, holder: Id) -> Things {
    let seen = state.contents(holder).iter().copied().filter(|&id| state.shows(holder, id, state.player()));
    seen.flat_map(|id| if state.is_part(id) { on_view(state, id) } else { Things::from([id]) }).collect()
}

/// Items by name, each with its figure, its state and what it holds.
fn annotated(stage: &Stage, items: &[Id], as_prose: bool) -> String {
    names(stage, items, as_prose, |state, id| {
        let contents = on_view(state, id);
        let remarks = [
            figure(state, id),
            (state.flag(id, Prop::WORN) && !as_prose).then(|| "worn".to_owned()),
            state.flag(id, Prop::WIELDED).then(|| "wielded".to_owned()),
            state.shines(id).then(|| "giving light".to_owned()),
            (!contents.is_empty()).then(|| format!("holding {}", annotated(stage, &contents, as_prose))),
        ];
        remarks.into_iter().flatten().collect::<Vec<_>>().join(", ")
    })
}

/// The number that a potion, treasure, weapon or armour has: "power 5".
pub fn figure(state: &State, id: Id) -> Option<String> {
    let &(.., prop) = GROUPS.iter().find(|&&(kind, ..)| state.flag(id, kind))?;
    let figure = format!("{} {}", prop.builtin()?.name, state.int(id, prop));
    Some(match state.get(id, Prop::DAMAGE).text() {
        "" => figure,
        dice => format!("{figure}, damage {dice}"),
    })
}

pub fn status(stage: &Stage) -> Outcome {
    let (player, turns) = (stage.player(), stage.state().turn());
    let blanks = [
        ("name", Blank::Name(player.id)),
        ("score", Blank::Int(player.score())),
        ("hp", Blank::Int(player.hp())),
        ("skill", Blank::Int(player.skill())),
        ("armour", Blank::Int(player.defence())),
        ("turns", Blank::Int(turns)),
    ];
    stage.tell(&STATUS, &blanks)
}
