//! Having characters act, telling of what they do, and asking what they can see and where they can go.

use rhai::Dynamic;

use super::{Call, Function, Parameter, Parameter::*, story};
use crate::{
    actions::{
        Action, Attempt, Nouns, Run, go, look,
        perform::{self, Command},
        tiles,
    },
    diagnostic::did_you_mean,
    script::{Reply, complaint, complaint_with},
    stage::{Act, Blank, Cause, Outcome, Perception, Stage, Style},
    state::entities::Character,
    world::{Classes, Exit, Id, Part, Pattern, VerbId},
};

const ANYONE: (&str, Parameter) = ("this", Entity(Classes::CHARACTERS));
const THING: (&str, Parameter) = ("thing", Entity(Classes::THINGS));
const ACT: &[(&str, Parameter)] = &[ANYONE, ("verb", Verb), ("noun?", Any), ("second?", Any)];

pub const FUNCTIONS: &[Function] = &[
    Function {
        name: "perform",
        parameters: &[("verb", Verb), ("noun?", Any), ("second?", Any)],
        returns: "bool",
        changes: true,
        doc: "Has the player do something, through the usual hooks, and says whether it succeeded. The nouns need not be in sight. A direction, text or number goes last: `perform(\"go\", \"north\")`.",
        run: |call| act(call, call.stage.player().id, Cause::Performed, 0),
    },
    Function {
        name: "act",
        parameters: ACT,
        returns: "bool",
        changes: true,
        doc: "As `perform`, for anyone, who must be able to see and reach the nouns. The player is told what can be seen of it.",
        run: |call| act(call, call.entity(0)?, Cause::Scripted, 1),
    },
    Function {
        name: "act_quietly",
        parameters: ACT,
        returns: "bool",
        changes: true,
        doc: "The same, with no standard response.",
        run: |call| act(call, call.entity(0)?, Cause::Quiet, 1),
    },
    Function {
        name: "report",
        parameters: &[ANYONE, ("wording", Shown), ("style?", Text)],
        returns: "",
        changes: true,
        doc: "As `say`, if the player is or can see it. It is `{actor}`, among the blanks of a [standard response](messages.md): `actor.report(\"{actor} {waves|wave} {noun}.\")`.",
        run: report,
    },
    Function {
        name: "play_as",
        parameters: &[("character", Entity(Classes::CHARACTERS))],
        returns: "",
        changes: true,
        doc: "Makes a character the player, and shows where that is. The last player stays behind as a person. The first has the id `player`.",
        run: play_as,
    },
    Function {
        name: "can_see",
        parameters: &[ANYONE, THING],
        returns: "bool",
        changes: false,
        doc: "Whether it could name the thing now.",
        run: |call| answer(call, call.stage.sees(call.entity(0)?, call.entity(1)?)),
    },
    Function {
        name: "can_reach",
        parameters: &[ANYONE, THING],
        returns: "bool",
        changes: false,
        doc: "Whether it could touch the thing now.",
        run: |call| {
            let (stage, who, thing) = (call.stage, call.entity(0)?, call.entity(1)?);
            let is_at_hand = || stage.barrier(who, thing).is_none() && stage.state().is_near(thing, who);
            answer(call, stage.perceive(who, thing).map(|seen| seen == Perception::Present && is_at_hand()))
        },
    },
    Function {
        name: "exit_to",
        parameters: &[ANYONE, ("place", Entity(Classes::LOCATIONS))],
        returns: "?",
        changes: false,
        doc: "The direction of an exit by which it could go straight there now, with no door to open, or `()`.",
        run: exit_to,
    },
];

fn answer(call: &Call, outcome: Outcome<impl Into<Dynamic>>) -> Reply {
    outcome.map(Into::into).or_else(|halt| call.host.leave(halt))
}

/// `at` is the position of the verb among the arguments.
fn act(call: &Call, actor: Id, cause: Cause, at: usize) -> Reply {
    let (world, name) = (&call.stage.world, call.text(at)?);
    let Some(verb) = world.verb_named(&name) else {
        let help = did_you_mean(&name, world.verbs.iter().map(|verb| &*verb.name));
        return complaint_with(format!("unknown verb `{name}`"), help);
    };
    if let Run::Session(_) = Action::of(verb).run {
        return complaint(format!("`{name}` is outside the story, so a script cannot perform it"));
    }
    let mut command = read_command(call, verb, at + 1)?;
    (command.actor, command.cause) = (Some(actor).filter(|&actor| actor != call.stage.player().id), cause);
    let is_on_stage = call.stage.state().location(actor).is_some();
    Ok((is_on_stage && call.host.settle(perform::nested(call.stage, &command))?).into())
}

/// The command that the arguments from `first` on make of a verb.
fn read_command(call: &Call, verb: VerbId, first: usize) -> Reply<Command> {
    let world = &call.stage.world;
    let (own, standard) = (&world.verb(verb).patterns, Action::of(verb).patterns);
    let takes =
        |slot: Part, spelled| own.iter().any(|it| it.has(&slot)) || standard.iter().any(|it| it.contains(spelled));
    let (mut command, mut nouns) = (Command::new(verb), &call.args[first..]);
    match nouns.split_last() {
        Some((last, others)) if last.is_string() => {
            let text = call.words(call.args.len() - 1)?;
            if takes(Part::Direction, "<direction>") && (verb == go::GO.verb() || call.host.find(last).is_none()) {
                (command.direction, nouns) = (Some(world.direction(&text)), others);
            } else if takes(Part::Text, "<text>") {
                (command.text, nouns) = (Some(text.as_str().into()), others);
            }
        }
        Some((last, others)) if last.is_int() && takes(Part::Number, "<number>") => {
            (command.number, nouns) = (last.as_int().ok().map(|number| number.max(-i64::MAX)), others);
        }
        _ => {}
    }
    let mut nouns = nouns.iter().map(|noun| call.host.entity(noun, Classes::THINGS));
    command.nouns = nouns.next().transpose()?.map(|noun| Nouns::from([noun]));
    command.second = nouns.next().transpose()?;
    let fits = |it: &&Pattern| {
        it.has(&Part::Noun) == command.nouns.is_some() && it.has(&Part::Second) == command.second.is_some()
    };
    command.needs = own.iter().find(fits).map(|pattern| pattern.needs).unwrap_or_default();
    Ok(command)
}

fn report(call: &Call) -> Reply {
    let (who, wording, style) = (call.character(0)?, call.text(1)?, story::style(call, 2)?);
    call.host.budget.afford(wording.len())?;
    answer(call, tell_of(call.stage, &who, &wording, style, &[]))
}

/// Shows an author's wording about a character, who is its `{actor}`, if the player is or can see that character.
pub(super) fn tell_of(
    stage: &Stage,
    who: &Character,
    wording: &str,
    style: Style,
    blanks: &[(&str, Blank)],
) -> Outcome {
    stage.display(|| {
        let Act { noun, second, .. } = *stage.act();
        let act = Act { actor: (!who.is_player()).then_some(who.id), noun, second, ..Act::default() };
        stage.during(act.clone(), || {
            let attempt = Attempt::new(stage, &act)?;
            // On the way through a `go to`, a follower's every step is no news.
            let is_in_passing = style == Style::Aside && stage.moment.get().hurrying;
            if !is_in_passing && (who.is_player() || stage.sees(stage.player().id, who.id)?) {
                stage.note(|moment| moment.script_spoke |= style != Style::Aside);
                stage.narrate(style, wording.trim_end(), &attempt.blanks(blanks));
            }
            Ok(())
        })
    })
}

fn play_as(call: &Call) -> Reply {
    let (stage, character) = (call.stage, call.character(0)?);
    if character.is_dead() || character.location().is_none() {
        return complaint(format!(
            "`{}` is in no location, so it cannot be the player",
            stage.state().id_name(character.id)
        ));
    }
    if character.is_player() {
        return Ok(Dynamic::UNIT);
    }
    stage.state_mut().set_player(character.id);
    character.reveal();
    if stage.moment.get().starting {
        return Ok(Dynamic::UNIT);
    }
    tiles::find_footing(stage, None);
    answer(call, look::describe(stage).and_then(|()| stage.room()).map(|here| here.visit()))
}

fn exit_to(call: &Call) -> Reply {
    let (stage, who, goal) = (call.stage, call.character(0)?, call.entity(1)?);
    let Some(from) = who.location() else { return Ok(Dynamic::UNIT) };
    let (exits, actor) = (from.exits(&stage.world), (!who.is_player()).then_some(who.id));
    for branches in Exit::by_direction(&exits).filter(|branches| branches.iter().any(|it| it.to == Some(goal))) {
        let direction = &branches[0].direction;
        let act = Act { actor, verb: Some(go::GO.verb()), direction: Some(direction.clone()), ..Act::default() };
        if stage.during(act, || stage.passes(from.id, branches)).or_else(|halt| call.host.leave(halt))? == Some(goal) {
            return Ok(direction.name().into());
        }
    }
    Ok(Dynamic::UNIT)
}
