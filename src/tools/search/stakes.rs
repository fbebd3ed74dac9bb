//! How much each thing, hook and topic can matter to a search.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    actions::{
        fight::FIGHT,
        give::GIVE,
        go::GO,
        lock::{LOCK, UNLOCK},
        take::TAKE,
        wait::WAIT,
    },
    game::Game,
    script::analysis::{Concern, Rules},
    state::State,
    world::{Class, Classes, CodeId, Entity, Id, Part, Prop, Topic, Trigger, VerbId, World},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stake {
    /// No rule can tell where it is or what is done with it.
    Inert,
    /// Only a rule that takes any thing can.
    Unnamed,
    /// A key, a door or a container that no script knows of. Having it, or having it open, never hurts.
    Useful,
    Scripted,
}

pub struct Stakes {
    pub rules: Rules,
    pub concern: Concern,
    /// Some rule can come upon a thing that it does not name.
    pub open_ended: bool,
    /// Time matters, and `wait` may not be the way to pass it.
    pub restive: bool,
    things: Vec<Stake>,
    /// By code.
    effects: Vec<bool>,
}

impl Stakes {
    pub fn new(game: &Game, rules: Rules, concern: Concern) -> Self {
        let world = game.world();
        let effect = |code| concern == Concern::Everything || rules.has_effect(code);
        let effects = (0..world.code.len() as u32).map(CodeId).map(effect).collect();
        let mut stakes = Self { rules, concern, open_ended: true, restive: false, things: Vec::new(), effects };
        stakes.restive = stakes.rules.keep_time && !can_always_wait(game);
        stakes.open_ended = concern == Concern::Everything
            || stakes.restive
            || stakes.rules.watch_commands
            || stakes.rules.see_any_thing()
            || stakes.hooks_any_thing(game);
        stakes.things = (0..).map(Id).zip(&world.entities).map(|(id, entity)| stakes.appraise(id, entity)).collect();
        for key in world.definitions().filter_map(|entity| entity.values.get(Prop::KEY)?.thing()) {
            stakes.things[key.index()] = stakes.things[key.index()].max(Stake::Useful);
        }
        stakes.dismiss_bystanders(world);
        stakes.match_twins(&game.stage().state());
        stakes
    }

    /// A person who only wanders and chats makes no difference, wherever the dice take them.
    fn dismiss_bystanders(&mut self, world: &World) {
        let is_for_gifts = |trigger| trigger == Trigger::After(Some(GIVE.verb()));
        let gifts = world.definitions().flat_map(|entity| &entity.hooks).any(|&(trigger, _)| is_for_gifts(trigger));
        if self.open_ended || gifts || self.rules.see_any_person() {
            return;
        }
        let holders: FxHashSet<_> =
            world.definitions().filter_map(|entity| entity.values.get(Prop::AT)?.thing()).collect();
        for id in world.all(Classes::PEOPLE).filter(|id| !holders.contains(id)) {
            let person = world.entity(id);
            if person.hooks.iter().all(|&(trigger, code)| trigger == Trigger::Turn && !self.rules.reaches_others(code))
                && !self.rules.mention(id)
                && person.methods.is_empty()
                && person.values.get(Prop::SOLID).is_none()
                && !person.topics.iter().any(|topic| self.is_worth_asking(topic))
            {
                self.things[id.index()] = Stake::Inert;
            }
        }
    }

    /// Of things with one name the parser picks the first, so one that matters can be hidden behind any other.
    fn match_twins(&mut self, state: &State) {
        let ids = (0..self.things.len() as u32).map(Id).filter(|&id| state.is(id, Classes::THINGS));
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        ids.for_each(|id| by_name.entry(state.names(id).first().cloned()).or_default().push(id));
        for twins in by_name.values().filter(|twins| twins.len() > 1) {
            if twins.iter().any(|&id| self.of(id) > Stake::Unnamed) {
                let most = twins.iter().map(|&id| self.of(id)).max().unwrap_or(Stake::Scripted);
                twins.iter().for_each(|id| self.things[id.index()] = most);
            }
        }
    }

    /// Whether a script with an effect can run for a thing that it is not written on.
    fn hooks_any_thing(&self, game: &Game) -> bool {
        let (world, rules) = (game.world(), game.grammar.rules());
        let with = |slot| -> FxHashSet<_> {
            rules.iter().filter(|rule| rule.pattern.has(&slot)).map(|rule| rule.verb).collect()
        };
        let (mut one, mut two) = (with(Part::Noun), with(Part::Second));
        // These take only a door or a character for their noun, or no second noun but a key.
        [GO, FIGHT].iter().for_each(|action| _ = one.remove(&action.verb()));
        [FIGHT, LOCK, UNLOCK].iter().for_each(|action| _ = two.remove(&action.verb()));
        let catches = |entity: &Entity| {
            let verbs = if Classes::THINGS.has(entity.class) { &two } else { &one };
            let plain = Classes::THINGS.has(entity.class) && !Classes::RECEPTACLES.has(entity.class);
            entity.hooks.iter().any(|&(trigger, code)| match trigger {
                // Nothing can be taken from it.
                Trigger::Before(Some(verb)) | Trigger::After(Some(verb)) if plain && verb == TAKE.verb() => false,
                Trigger::Before(verb) | Trigger::After(verb) => {
                    self.has_effect(code) && verb.is_none_or(|verb| verbs.contains(&verb))
                }
                _ => false,
            })
        };
        world.definitions().any(catches)
            || one.iter().any(|&verb| world.verb(verb).run.is_some_and(|code| self.has_effect(code)))
    }

    fn appraise(&self, id: Id, entity: &Entity) -> Stake {
        let has = |prop| entity.values.get(prop).is_some();
        let scripted = self.rules.mention(id)
            || entity.hooks.iter().any(|&(_, code)| self.has_effect(code))
            || !entity.methods.is_empty()
            || (self.rules.see_owners() && entity.class != Class::Scenery && !entity.hooks.is_empty())
            || (self.open_ended && entity.values.iter().any(|(prop, _)| prop.builtin().is_none()))
            || [Prop::LIGHT, Prop::SOLID, Prop::EXIT].into_iter().any(has);
        match entity.class {
            _ if scripted => Stake::Scripted,
            Class::Item | Class::Treasure | Class::Scenery if self.open_ended => Stake::Unnamed,
            Class::Item | Class::Treasure | Class::Scenery => Stake::Inert,
            Class::Door | Class::Container | Class::Supporter => Stake::Useful,
            _ => Stake::Scripted,
        }
    }

    pub fn of(&self, id: Id) -> Stake {
        self.things.get(id.index()).copied().unwrap_or(Stake::Scripted)
    }

    /// How many things were created in play before this one, if it was.
    pub fn birth_order(&self, id: Id) -> Option<usize> {
        id.index().checked_sub(self.things.len())
    }

    pub fn is_inert(&self, id: Id) -> bool {
        self.of(id) == Stake::Inert
    }

    pub fn has_effect(&self, code: CodeId) -> bool {
        self.effects[code.index()]
    }

    /// Whether an entity has a hook with an effect for a verb, or with `None` for `any`.
    pub fn is_hooked(&self, entity: &Entity, verb: Option<VerbId>) -> bool {
        let is_for = |trigger| trigger == Trigger::Before(verb) || trigger == Trigger::After(verb);
        entity.hooks.iter().any(|&(trigger, code)| is_for(trigger) && self.has_effect(code))
    }

    /// Whether some rule looks for a thing in a holder.
    pub fn wants(&self, thing: Id, holder: Id) -> bool {
        let placements = &self.rules.placements;
        placements.contains(&(Some(thing), holder)) || placements.contains(&(None, holder))
    }

    pub fn is_worth_asking(&self, topic: &Topic) -> bool {
        self.concern == Concern::Everything
            || self.rules.recall(&topic.id)
            || topic.run.is_some_and(|code| self.has_effect(code))
    }

    /// Whether it makes a difference that a topic has been discussed.
    pub fn remembers(&self, state: &State, who: Id, topic: &str) -> bool {
        let spent = |known: &Topic| *known.id == *topic && known.once && self.is_worth_asking(known);
        self.rules.recall(topic) || state.definition(who).topics.iter().any(spent)
    }
}

/// Whether `wait` passes a turn and does nothing else, wherever it is typed.
fn can_always_wait(game: &Game) -> bool {
    let (world, wait) = (game.world(), WAIT.verb());
    let triggers = [Trigger::Before(None), Trigger::Before(Some(wait)), Trigger::After(Some(wait))];
    let mut places = world.definitions().filter(|entity| !Classes::THINGS.has(entity.class));
    game.grammar.rules().iter().any(|rule| rule.verb == wait)
        && world.verb(wait).run.is_none()
        && world.verb(wait).takes_time != Some(false)
        && !places.any(|place| triggers.into_iter().any(|trigger| place.has_hook(trigger)))
}
