//! Every move that there is: each verb with each set of slots that its patterns have, and what can fill those.

use crate::{
    actions::{
        ACTIONS, Action, Effect, Nouns, Run, go::GO, open::OPEN, perform::Command, session::GO_TO, talk::ASK,
        wait::WAIT,
    },
    game::Game,
    stage::{ANY_TEXT, Stage},
    world::{Direction, Id, Part, Pattern, VerbId, World},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Form {
    pub verb: VerbId,
    pub noun: bool,
    pub second: bool,
    pub direction: bool,
    pub text: bool,
}

impl Form {
    /// With `wait` first, so that it is what passes time where anything would, and `take lamp` ahead of a bare `take`.
    pub fn all(game: &Game) -> Vec<Self> {
        let rules = game.grammar.rules().iter().filter(|rule| !matches!(Action::of(rule.verb).run, Run::Session(_)));
        let mut forms: Vec<_> = rules.map(|rule| Self::of(rule.verb, &rule.pattern)).collect();
        // `go to` walks and opens doors, even in a world that has no words for those.
        if game.grammar.rules().iter().any(|rule| rule.verb == GO_TO.verb()) {
            forms.push(Self::of(GO.verb(), &Pattern(vec![Part::Direction])));
            forms.push(Self::of(OPEN.verb(), &Pattern(vec![Part::Noun])));
        }
        forms.sort_by_key(|&Self { verb, noun, second, direction, text }| {
            (verb != WAIT.verb(), verb.index(), !(noun || direction), [noun, second, direction, text])
        });
        forms.dedup();
        forms
    }

    pub fn of(verb: VerbId, pattern: &Pattern) -> Self {
        let [noun, second, direction, text] =
            [Part::Noun, Part::Second, Part::Direction, Part::Text].map(|slot| pattern.has(&slot));
        Self { verb, noun, second, direction, text }
    }

    pub fn of_command(command: &Command) -> Self {
        Self {
            verb: command.verb,
            noun: command.nouns.is_some(),
            second: command.second.is_some(),
            direction: command.direction.is_some(),
            text: command.text.is_some(),
        }
    }

    pub fn action(self) -> &'static Action {
        Action::of(self.verb)
    }

    /// The standard action, unless the verb is the world's own or the world has replaced it.
    pub fn standard(self, world: &World) -> Option<&'static Action> {
        ACTIONS.get(self.verb.index()).filter(|_| world.verb(self.verb).run.is_none())
    }

    pub fn is(self, world: &World, action: &Action) -> bool {
        self.standard(world).is_some_and(|standard| standard.is(action))
    }

    pub fn effect(self, world: &World) -> Effect {
        self.standard(world).map_or(Effect::Shows, |standard| standard.effect)
    }

    /// Whether the engine itself makes something of the text, in a way that no move stands for. That of `ask` names a topic.
    pub fn hides_text(self, world: &World) -> bool {
        self.text && self.standard(world).is_some_and(|standard| !standard.is(&ASK))
    }

    /// The command, with any text left open.
    pub fn command(self, noun: Option<Id>, second: Option<Id>, direction: Option<Direction>) -> Command {
        let nouns = noun.map(|noun| Nouns::from_slice(&[noun]));
        Command { nouns, second, direction, text: self.text.then(|| ANY_TEXT.into()), ..Command::new(self.verb) }
    }
}

/// What can fill a slot, or the lack of one.
pub fn fillings<T: Clone>(has_slot: bool, choices: &[T]) -> Vec<Option<T>> {
    if has_slot { choices.iter().cloned().map(Some).collect() } else { vec![None] }
}

/// The directions that can be typed here: the exits first, and then the standard ones, where a hook may lead on.
pub fn directions(stage: &Stage) -> Vec<Direction> {
    let steps = stage.grid().into_iter().flat_map(|_| Direction::CARDINAL);
    let exits = stage.exits();
    let exits = exits.iter().map(|exit| exit.direction.clone());
    let mut directions = Vec::new();
    for direction in steps.chain(exits).chain(Direction::standard_names().map(Direction::new)) {
        if !directions.contains(&direction) {
            directions.push(direction);
        }
    }
    directions
}
