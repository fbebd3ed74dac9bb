//! `use`, which does the obvious thing where there is one.

use super::{Action, Attempt, Effect, Run};
use crate::{
    stage::{Act, Outcome, messages},
    state::entities::{Item, Object},
    world::{Classes, Id, Part, VerbId},
};

pub const USE: Action = Action {
    name: "use",
    patterns: &["use/operate/work/apply <noun>", "use/try <noun> on/with/in/at/against <second>"],
    help: ("use THING [on THING]", "do the obvious thing with it"),
    run: Run::On(operate),
    // It does nothing that another verb does not.
    effect: Effect::Shows,
    needs: |_| false,
    ..Action::LIBRARY
};

messages! {
    NO_USE "no_use" Prose "It is not clear how to use {noun}. Try a more exact verb.";
    NO_USE_ON "no_use_on" Prose "It is not clear how to use {noun} on {second}. Try a more exact verb.";
}

/// The verbs by which a thing is worked, if it has a hook for one. None of them harms it.
const WORKINGS: [&str; 15] = [
    "switch_on",
    "push",
    "pull",
    "turn",
    "ring",
    "play",
    "blow",
    "wave",
    "rub",
    "climb",
    "enter",
    "read",
    "wear",
    "eat",
    "drink",
];

/// The same for a thing that a tool is used on.
const TOOL_WORK: [&str; 9] = ["unlock", "pry", "cut", "dig", "fix", "turn", "fill", "clean", "burn"];

fn operate(attempt: &Attempt, noun: &Object) -> Outcome {
    let act = match attempt.second() {
        None => obvious_use(attempt, noun)?,
        Some(target) => obvious_use_on(attempt, noun, &target),
    };
    let unclear = if attempt.act.second.is_some() { &NO_USE_ON } else { &NO_USE };
    act.map_or_else(|| attempt.reply(unclear), |act| attempt.perform(act))
}

fn obvious_use(attempt: &Attempt, noun: &Object) -> Outcome<Option<Act>> {
    let Some(item) = noun.item() else { return Ok(step(attempt, "talk", noun.id, None)) };
    let by_nature = [
        ("switch_off", item.is_switchable() && item.is_switched_on()),
        ("switch_on", item.is_switchable()),
        ("eat", item.is_edible()),
        ("drink", item.is_potion()),
        ("wear", item.is_wearable()),
        ("enter", item.is_enterable()),
        ("go", item.is_door()),
        ("open", item.is_openable() && !item.is_open()),
    ];
    let natural = by_nature.into_iter().filter(|&(_, applies)| applies).map(|(verb, _)| verb);
    let hooked = WORKINGS.into_iter().filter(|verb| is_hooked(attempt, noun.id, verb));
    let mut verbs = natural.chain(hooked).chain(item.has_text().then_some("read"));
    if let act @ Some(_) = verbs.find_map(|verb| step(attempt, verb, noun.id, None)) {
        return Ok(act);
    }
    // A key or a weapon is for whatever there is here to use it on.
    let is_its_lock = |&id: &Id| noun.other(id).is(|lock| lock.key().as_ref() == Some(noun));
    let mut targets: Vec<_> = attempt.stage.world.all(Classes::ITEMS).filter(is_its_lock).collect();
    targets.extend(attempt.actor.location().filter(|_| item.is_weapon()).iter().flat_map(|here| here.monsters()));
    let mut acts = Vec::new();
    for target in targets {
        let act = by_design(attempt, noun, &noun.other(target));
        acts.extend(if act.is_some() && attempt.stage.sees(attempt.actor.id, target)? { act } else { None });
    }
    Ok(acts.pop().filter(|_| acts.is_empty()))
}

fn obvious_use_on(attempt: &Attempt, tool: &Object, target: &Object) -> Option<Act> {
    let mut hooked = TOOL_WORK.into_iter().filter(|verb| is_hooked(attempt, target.id, verb));
    let by_default = || match target.item() {
        _ if target.is_player() => None,
        None => step(attempt, "give", tool.id, Some(target.id)),
        Some(item) if item.is_locked() => step(attempt, "unlock", target.id, Some(tool.id)),
        Some(item) if item.is_receptacle() || is_hooked(attempt, item.id, "put") => {
            step(attempt, "put", tool.id, Some(target.id))
        }
        Some(_) => None,
    };
    by_design(attempt, tool, target)
        .or_else(|| hooked.find_map(|verb| step(attempt, verb, target.id, Some(tool.id))))
        .or_else(by_default)
}

/// A key turned in its lock, or a weapon raised against a monster.
fn by_design(attempt: &Attempt, tool: &Object, target: &Object) -> Option<Act> {
    let verb = match target.item() {
        Some(lock) if lock.is_locked() && lock.key().as_ref() == Some(tool) => "unlock",
        None if target.monster().is_some() && tool.is(Item::is_weapon) => "fight",
        _ => return None,
    };
    step(attempt, verb, target.id, Some(tool.id))
}

fn is_hooked(attempt: &Attempt, owner: Id, verb: &str) -> bool {
    attempt.stage.world.verb_named(verb).is_some_and(|verb| attempt.is_hooked(owner, verb))
}

/// The act of whichever verb has this name, the world's own included, if the player could type it with these nouns.
fn step(attempt: &Attempt, name: &str, noun: Id, second: Option<Id>) -> Option<Act> {
    let world = &attempt.stage.world;
    let verb = world.verb_named(name).filter(|&verb| world.verb(verb).enabled)?;
    let slots = |parts: &[Part]| parts.iter().filter(|part| !matches!(part, Part::Word(_))).count();
    let own = world.verb(verb).patterns.iter().find(|pattern| {
        let has_nouns = pattern.has(&Part::Noun) && pattern.has(&Part::Second) == second.is_some();
        has_nouns && slots(&pattern.parts) == 1 + usize::from(second.is_some())
    });
    let is_standard = |verb: VerbId| !Action::of(verb).name.is_empty();
    let needs = own.map(|pattern| pattern.needs).or(is_standard(verb).then(Default::default))?;
    Some(Act { verb: Some(verb), noun: Some(noun), second, needs, ..attempt.step(&USE, None) })
}
