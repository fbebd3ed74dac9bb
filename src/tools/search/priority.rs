//! The moves that can be made in a state, and how soon to try each.

use super::{
    Plan,
    moves::{self, Form, fillings},
    relevance::{Interest, Relevance},
};
use crate::{
    actions::{
        Effect,
        go::GO,
        lock::LOCK,
        perform::Command,
        push::PUSH,
        talk::{self, ASK},
    },
    game::{Game, Move},
    stage::{ANY_TEXT, Stage, Things},
    state::{State, entities::Character},
    world::{Direction, Entity, Id, Need, Trigger, Value, VerbId},
};

/// A search tries all of a state's likely moves, later its doubtful ones, and last every one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Likely,
    Doubtful,
    Last,
}

/// The things that a noun can be.
pub fn nameable(plan: &mut Plan, game: &mut Game) -> Things {
    game.host.refuel();
    let mut things = plan.observe(game, None, &[], |game| in_sight(game.stage(), game.stage().player().id));
    things.push(game.stage().player().id);
    things
}

fn in_sight(stage: &Stage, viewer: Id) -> Things {
    stage.in_sight(viewer).unwrap_or_default()
}

/// Each character who might take an order, with the things that one can name.
fn addressees(plan: &mut Plan, game: &mut Game, things: &[Id]) -> Vec<(Id, Things)> {
    let obeys = |&id: &Id| game.stage().definition(id).has_hook(Trigger::Obeys) && id != game.stage().player().id;
    let obedient: Things = things.iter().copied().filter(obeys).collect();
    let with_sight = |who| {
        let theirs = plan.observe(game, None, &[], |game| in_sight(game.stage(), who));
        (who, things.iter().copied().chain(theirs.into_iter().filter(|id| !things.contains(id))).collect())
    };
    obedient.into_iter().map(with_sight).collect()
}

/// The moves that have this priority or, for the last, all moves. One that takes any text is listed with that left
/// open, at its own priority and each later one. `thorough` asks for every script to be run early.
pub fn moves(plan: &mut Plan, game: &mut Game, things: &[Id], priority: Priority, thorough: bool) -> Vec<Move> {
    let thorough = thorough || plan.shown.is_wanted;
    let addressees = addressees(plan, game, things);
    let known = game.world().notes_sightings.then(|| plan.observe(game, None, &[], |game| game.stage().known()));
    let known: Things = known.into_iter().flatten().flatten().chain([game.stage().player().id]).collect();
    let (stage, mut moves) = (game.stage(), Vec::new());
    let question = stage.state().question();
    if let Some(question) = &question {
        let any_text = question.choices.is_empty().then(|| Value::from(ANY_TEXT));
        let choices = question.choices.iter().filter(|_| priority != Priority::Doubtful).cloned();
        moves.extend(choices.chain(any_text).map(Move::Answer));
    }
    let directions = moves::directions(stage);
    for (&form, &is_idle) in plan.forms.iter().zip(&plan.idle) {
        if (question.is_some() && !form.action().essential) || (is_idle && priority != Priority::Last) {
            continue;
        }
        let mut list = |addressee: Option<Id>, things: &[Id]| {
            let actor = Command { actor: addressee, ..Command::new(form.verb) }.actor(stage);
            let lister = Lister {
                stage,
                relevance: &plan.relevance,
                form,
                actor,
                general: general(stage, plan, form, thorough),
            };
            let fillers = form.needs.map(|need| if need == Need::Known { &known[..] } else { things });
            lister.list(fillers, &directions, priority, &mut moves);
        };
        match form.is_order {
            true => addressees.iter().for_each(|(who, things)| list(Some(*who), things)),
            false => list(None, things),
        }
    }
    let partner = stage.state().partner();
    if let Some(who) = partner.filter(|_| question.is_none() && priority == Priority::Last) {
        let menu = plan.observe(game, None, &[], |game| talk::menu(game.stage(), who).unwrap_or_default());
        moves.extend(menu.into_iter().map(|(topic, _)| Move::Command(talk::pick(game.stage(), who, topic))));
    }
    moves
}

/// Whether an entity has a hook for a verb, or with `None` for `any`, that seems to do more than talk.
pub fn is_hooked(relevance: &Relevance, entity: &Entity, verb: Option<VerbId>) -> bool {
    let is_for = |trigger| trigger == Trigger::Before(verb) || trigger == Trigger::After(verb);
    entity.hooks.iter().any(|&(trigger, code)| is_for(trigger) && relevance.hints.effective.contains(&code))
}

/// The priority that a verb has from scripts that run whatever its nouns are.
fn general(stage: &Stage, plan: &Plan, form: Form, thorough: bool) -> Priority {
    let owners = [Id::STORY, stage.here()].map(|owner| stage.definition(owner));
    let hooked = |verb| owners.iter().any(|owner| is_hooked(&plan.relevance, owner, verb));
    match () {
        () if stage.world.verb(form.verb).run.is_some_and(|code| plan.relevance.hints.effective.contains(&code))
            || hooked(Some(form.verb)) =>
        {
            Priority::Likely
        }
        () if hooked(None) || plan.relevance.watches_commands || (thorough && !form.second) => Priority::Doubtful,
        () => Priority::Last,
    }
}

/// Lists the moves of one form.
struct Lister<'a> {
    stage: &'a Stage,
    relevance: &'a Relevance,
    form: Form,
    actor: Character,
    general: Priority,
}

impl Lister<'_> {
    /// `fillers` are what the noun can be, and what the second noun can.
    fn list(&self, fillers: [&[Id]; 2], directions: &[Direction], wanted: Priority, moves: &mut Vec<Move>) {
        let (form, state, world) = (self.form, self.stage.state(), &*self.stage.world);
        let is_pointless = self.general == Priority::Last && !world.verb(form.verb).is_hooked;
        if wanted != Priority::Last && is_pointless && form.effect(world) == Effect::Shows {
            return;
        }
        let is_worthy =
            |id: &Id| !form.second || wanted != Priority::Likely || self.relevance.of(*id) == Interest::Scripted;
        let [things, seconds] = fillers.map(|things| things.iter().copied().filter(is_worthy).collect::<Things>());
        let (seconds, directions) = (fillings(form.second, &seconds), fillings(form.direction, directions));
        let exits = self.stage.exits();
        for noun in fillings(form.noun, &things) {
            for &second in &seconds {
                let priority = if wanted == Priority::Last { wanted } else { self.priority(&state, noun, second) };
                for direction in directions.iter().filter(|_| priority <= wanted) {
                    let leads_on = direction.as_ref().is_none_or(|way| {
                        exits.iter().any(|exit| exit.direction == *way)
                            || (self.stage.grid().is_some() && way.rank() < 4)
                    });
                    let priority = match leads_on || !(form.is(world, &GO) || form.is(world, &PUSH)) {
                        true => priority,
                        false => priority.max(self.general).max(Priority::Doubtful),
                    };
                    let actor = form.is_order.then_some(self.actor.id);
                    let command = Command { actor, ..form.command(noun, second, direction.clone()) };
                    let asks = form.is(world, &ASK);
                    for topic in noun.filter(|_| asks).into_iter().flat_map(|who| 0..state.definition(who).topics.len())
                    {
                        let is_worthy = noun.is_some_and(|who| self.relevance.is_worth_asking(&state, who, topic));
                        let priority = if is_worthy { priority } else { priority.max(Priority::Doubtful) };
                        moves.extend((priority == wanted).then(|| self.about(&command, topic)));
                    }
                    let priority = if asks { priority.max(Priority::Doubtful) } else { priority };
                    if priority == wanted || (form.is_open() && priority < wanted) {
                        moves.push(Move::Command(command));
                    }
                }
            }
        }
    }

    fn about(&self, command: &Command, topic: usize) -> Move {
        let who = command.nouns.as_ref().expect("a topic is somebody's")[0];
        let text = Some(self.stage.definition(who).topics[topic].names[0].as_str().into());
        Move::Command(Command { text, topic: Some(topic), ..command.clone() })
    }

    fn priority(&self, state: &State, noun: Option<Id>, second: Option<Id>) -> Priority {
        let (form, action, world) = (self.form, self.form.action(), &*self.stage.world);
        let Some(noun) = noun else {
            return match form.effect(world) {
                Effect::PassesTime => Priority::Likely,
                // Naming the noun does as much, and reads better.
                _ if action.implied.is_some() && form.standard(world).is_some() => Priority::Last,
                _ => self.general,
            };
        };
        let nouns = || [noun].into_iter().chain(second);
        let has_own_hook = world.verb(form.verb).is_hooked
            && nouns().any(|id| {
                [Some(form.verb), None].into_iter().any(|verb| is_hooked(self.relevance, state.definition(id), verb))
            });
        let by_script = if has_own_hook { Priority::Likely } else { self.general };
        if second == Some(noun) || (by_script == Priority::Last && form.effect(world) == Effect::Shows) {
            return Priority::Last;
        }
        let thing = self.stage.object(noun);
        let suits_second = |second| (action.suits_second)(&self.actor, &second) && (action.suits_with)(&thing, &second);
        let suits =
            (action.suits)(&self.actor, &thing) && second.map(|id| self.stage.object(id)).is_none_or(suits_second);
        let are_scripted = nouns().all(|id| self.relevance.of(id) == Interest::Scripted);
        let undoes = matches!(form.effect(world), Effect::HandsOver | Effect::Reverses);
        let by_script = match (suits, second) {
            (_, None) if has_own_hook => by_script,
            (false, _) => Priority::Last,
            _ if nouns().any(|id| id == self.actor.id) => Priority::Last,
            _ if are_scripted && (!undoes || has_own_hook) => by_script,
            (_, None) if form.standard(world).is_none() && !state.is_within(noun, self.actor.id) => by_script,
            _ => by_script.max(Priority::Doubtful),
        };
        let priority = if suits { by_script.min(self.by_engine(noun, second)) } else { by_script };
        // Whoever takes orders is there to do what the player cannot.
        let priority = if suits && form.is_order { priority.min(Priority::Doubtful) } else { priority };
        if second.is_some() && !are_scripted { priority.max(Priority::Doubtful) } else { priority }
    }

    /// The priority that a standard action has by itself, for nouns that suit it.
    fn by_engine(&self, noun: Id, second: Option<Id>) -> Priority {
        let (world, holder) = (&*self.stage.world, second.unwrap_or(self.stage.here()));
        let unless_plain = match self.relevance.of(noun) {
            Interest::Plain if self.relevance.any_thing_matters => Priority::Doubtful,
            Interest::Plain => Priority::Last,
            _ => Priority::Likely,
        };
        match (self.form.effect(world), second) {
            (Effect::Gains, None) => unless_plain,
            (Effect::Advances, None) => Priority::Likely,
            (Effect::HandsOver, _) if self.relevance.wants(&self.stage.state(), noun, holder) => unless_plain,
            (Effect::HandsOver, _) if self.relevance.may_want(noun, holder) => unless_plain.max(Priority::Doubtful),
            (Effect::Reverses, None)
                if !self.form.is(world, &LOCK) && self.relevance.hints.mentioned.contains(&noun) =>
            {
                Priority::Likely
            }
            _ => Priority::Last,
        }
    }
}
