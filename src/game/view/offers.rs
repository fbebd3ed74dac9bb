//! The commands that fit a thing, spelt from the world's own grammar.
//!
//! Only what is plain to see decides which fit. That a thing is locked, hides something or has a hook is not, so the
//! verbs that turn on such facts are offered for the innocent things too.

use serde::Serialize;

use super::{can_act, things::Named};
use crate::{
    actions::{ACTIONS, Action, Run, session::QUIT},
    game::Game,
    parser::{Rank, Rule},
    stage::Stage,
    state::entities::{Item, Object, Player},
    world::{Need, Part, VerbId},
};

/// A command that a front end can offer for a thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Offer {
    /// The verb's name, as hooks know it.
    pub verb: String,
    /// The line to play, which also serves as a label.
    pub command: String,
    /// The thing is plainly of the sort for this verb. Otherwise it is only something to try, and can be tucked away.
    pub is_apt: bool,
}

/// Which things a verb is offered for.
#[derive(Clone, Copy)]
enum Fit {
    /// Those that the action itself says it suits.
    Suited,
    /// Those that it suits, with each second thing that passes this test.
    With(fn(&Player, &Object) -> bool),
    /// All that pass this test, whether or not anything would come of it.
    WorthTrying(fn(&Player, &Object) -> bool),
}

/// The standard verbs on offer, in order. The world's own verbs follow them.
const STANDARD: &[(&str, Fit)] = &[
    ("examine", Fit::Suited),
    ("talk", Fit::Suited),
    ("fight", Fit::Suited),
    ("wield", Fit::Suited),
    ("take", Fit::Suited),
    ("read", Fit::Suited),
    ("open", Fit::Suited),
    ("close", Fit::Suited),
    ("go", Fit::Suited),
    ("enter", Fit::Suited),
    ("get_out", Fit::Suited),
    ("switch_on", Fit::Suited),
    ("switch_off", Fit::Suited),
    ("wear", Fit::Suited),
    ("take_off", Fit::Suited),
    ("eat", Fit::Suited),
    ("drink", Fit::Suited),
    ("drop", Fit::Suited),
    ("give", Fit::With(|_, other| other.character().is_some() && other.monster().is_none())),
    ("put", Fit::With(|_, other| other.is(|item| item.is_supporter() || (item.is_container() && !is_shut(item))))),
    ("unlock", Fit::WorthTrying(|_, thing| thing.is(is_shut))),
    ("search", Fit::WorthTrying(|_, thing| thing.item().is_some())),
    ("push", Fit::WorthTrying(|player, thing| thing.item().is_some() && !player.has(thing))),
];

/// In a crowded room, pairing every thing with every other would bury the rest.
const MOST_SECONDS: usize = 12;

fn is_shut(item: &Item) -> bool {
    item.is_openable() && !item.is_open()
}

/// The verbs on offer at this moment.
pub(super) struct Offers<'g> {
    stage: &'g Stage,
    verbs: Vec<Verb<'g>>,
}

struct Verb<'g> {
    fit: Fit,
    /// Its patterns that have just the slots to be filled, in the order written.
    rules: Vec<&'g Rule>,
    seconds: Vec<&'g Named>,
}

impl<'g> Offers<'g> {
    /// `known` are all the things in the view, any of which may be a command's second thing.
    pub fn new(game: &'g Game, known: impl Iterator<Item = &'g Named> + Clone) -> Self {
        let (stage, world, player) = (game.stage(), game.world(), game.stage().player());
        let position = |name| ACTIONS.iter().position(|action| action.name == name);
        let standard = STANDARD.iter().filter_map(|&(name, fit)| Some((VerbId::at(position(name)?), fit)));
        let own = (ACTIONS.len()..world.verbs.len()).map(|at| (VerbId::at(at), Fit::WorthTrying(|_, _| true)));
        let verb = |(id, fit): (VerbId, Fit)| {
            let is_second = |thing: &&Named| matches!(fit, Fit::With(test) if test(&player, &stage.object(thing.id)));
            let slots: &[Part] = if let Fit::With(_) = fit { &[Part::Noun, Part::Second] } else { &[Part::Noun] };
            let mut rules: Vec<_> =
                game.grammar.rules().iter().filter(|rule| rule.verb == id && has_just(rule, slots)).collect();
            rules.sort_by_key(|rule| (rule.is_authored(), rule.written));
            Verb { fit, rules, seconds: known.clone().filter(is_second).take(MOST_SECONDS).collect() }
        };
        let offered = standard.chain(own).filter(|&(id, _)| can_act(stage) && game.grammar.advertises(world, id));
        Self { stage, verbs: offered.map(verb).filter(|verb| !verb.rules.is_empty()).collect() }
    }

    pub fn of(&self, thing: &Named) -> Vec<Offer> {
        let (player, object) = (self.stage.player(), self.stage.object(thing.id));
        let mut offers = Vec::new();
        for Verb { fit, rules, seconds } in &self.verbs {
            let is_suited = || (Action::of(rules[0].verb).suits)(&player, &object);
            let is_at_hand = || rules[0].pattern.needs[0] != Need::Held || player.has(&object);
            match fit {
                Fit::Suited if is_suited() => offers.push(self.offer(best_for(rules, &object), thing, "", true)),
                Fit::With(_) if is_suited() => {
                    for second in seconds
                        .iter()
                        .filter(|second| !self.stage.state().is_within(second.id, thing.id) && second.id != thing.id)
                    {
                        let rule = best_for(rules, &self.stage.object(second.id));
                        offers.push(self.offer(rule, thing, &second.name, true));
                    }
                }
                Fit::WorthTrying(test) if test(&player, &object) && is_at_hand() => {
                    offers.push(self.offer(rules[0], thing, "", false));
                }
                _ => {}
            }
        }
        offers
    }

    fn offer(&self, rule: &Rule, thing: &Named, second: &str, is_apt: bool) -> Offer {
        let command =
            rule.pattern.spell(|slot| if *slot == Part::Noun { &thing.name } else { second }.replace('\n', " "));
        Offer { verb: self.stage.world.verb(rule.verb).name.to_string(), command, is_apt }
    }
}

/// One wording of each advertised verb that can stand alone, but for those that are about the game and not in it.
pub(super) fn whole_commands(game: &Game) -> Vec<String> {
    let is_offered = |rule: &&Rule| {
        let is_in_story = !matches!(Action::of(rule.verb).run, Run::Session(_)) && rule.verb != QUIT.verb();
        rule.rank > Rank::Synonym
            && has_just(rule, &[])
            && is_in_story
            && game.grammar.advertises(game.world(), rule.verb)
    };
    let mut rules: Vec<_> = game.grammar.rules().iter().filter(|_| can_act(game.stage())).filter(is_offered).collect();
    rules.sort_by_key(|rule| (rule.verb.index() < ACTIONS.len(), rule.verb.index(), rule.is_authored(), rule.written));
    rules.dedup_by_key(|rule| rule.verb);
    rules.iter().map(|rule| rule.pattern.spell(|_| String::new())).collect()
}

fn has_just(rule: &Rule, slots: &[Part]) -> bool {
    rule.pattern.parts.iter().filter(|part| !matches!(part, Part::Word(_))).eq(slots)
}

/// The first rule or, where a verb tells "in" from "on" and the thing is only a surface, the first that says "on".
fn best_for<'g>(rules: &[&'g Rule], thing: &Object) -> &'g Rule {
    let wants_on =
        Action::of(rules[0].verb).tells_in_from_on && thing.is(|item| item.is_supporter() && !item.is_container());
    let says_on = |rule: &&&Rule| wants_on && rule.pattern.parts.iter().any(|part| part.accepts("on"));
    rules.iter().find(says_on).unwrap_or(&rules[0])
}
