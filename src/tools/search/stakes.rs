//! How much each thing, hook and topic can matter to a search.

use crate::{
    actions::Action,
    game::Game,
    script::analysis::{Concern, Rules},
    state::State,
    world::{Class, Classes, CodeId, Entity, Id, Part, Prop, Topic, Trigger, VerbId},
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
    things: Vec<Stake>,
    /// By code.
    effects: Vec<bool>,
}

impl Stakes {
    pub fn new(game: &Game, rules: Rules, concern: Concern) -> Self {
        let world = game.world();
        let effect = |code| concern == Concern::Everything || rules.has_effect(code);
        let effects = (0..world.code.len() as u32).map(CodeId).map(effect).collect();
        let mut stakes = Self { rules, concern, open_ended: true, things: Vec::new(), effects };
        stakes.open_ended =
            concern == Concern::Everything || stakes.rules.see_any_thing() || stakes.hooks_any_thing(game);
        stakes.things = (0..).map(Id).zip(&world.entities).map(|(id, entity)| stakes.appraise(id, entity)).collect();
        for key in world.definitions().filter_map(|entity| entity.values.get(Prop::KEY)?.thing()) {
            stakes.things[key.index()] = stakes.things[key.index()].max(Stake::Useful);
        }
        stakes
    }

    /// Whether a script with an effect can run for a thing that it is not written on.
    fn hooks_any_thing(&self, game: &Game) -> bool {
        let (world, rules) = (game.world(), game.grammar.rules());
        let with = |slot| -> rustc_hash::FxHashSet<_> {
            rules.iter().filter(|rule| rule.pattern.has(&slot)).map(|rule| rule.verb).collect()
        };
        let (mut one, mut two) = (with(Part::Noun), with(Part::Second));
        // These take only a door or a character for their noun, or do with two nouns just what they do with one.
        one.retain(|&verb| !matches!(Action::of(verb).name, "go" | "fight"));
        two.retain(|&verb| !matches!(Action::of(verb).name, "take" | "fight" | "lock" | "unlock"));
        let catches = |entity: &Entity| {
            let verbs = if Classes::THINGS.has(entity.class) { &two } else { &one };
            entity.hooks.iter().any(|&(trigger, code)| match trigger {
                Trigger::Before(verb) | Trigger::After(verb) => {
                    self.has_effect(code) && verb.is_none_or(|verb| verbs.contains(&verb))
                }
                _ => false,
            })
        };
        let waits = rules.iter().any(|rule| Action::of(rule.verb).name == "wait");
        !waits
            || world.definitions().any(catches)
            || one.iter().any(|&verb| world.verb(verb).run.is_some_and(|code| self.has_effect(code)))
    }

    fn appraise(&self, id: Id, entity: &Entity) -> Stake {
        let has = |prop| entity.values.get(prop).is_some();
        let scripted = self.rules.mention(id)
            || entity.hooks.iter().any(|&(_, code)| self.has_effect(code))
            || !entity.methods.is_empty()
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

    pub fn is_created(&self, id: Id) -> bool {
        id.index() >= self.things.len()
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
