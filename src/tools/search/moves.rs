//! Every move that there is: each verb with each set of slots that its patterns have, and what can fill those.

use crate::{
    actions::{
        ACTIONS, Action, Effect, Nouns, Range, Run,
        go::GO,
        help::is_advertised,
        open::OPEN,
        perform::Command,
        session::{BACK, GO_TO},
        talk::ASK,
        wait::WAIT,
    },
    game::Game,
    parser::Rule,
    script::analysis::Hints,
    stage::{ANY_NUMBER, ANY_TEXT, Stage},
    world::{Direction, Id, Need, Part, Trigger, VerbId, World},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Form {
    /// It is an order to another character.
    pub is_order: bool,
    pub verb: VerbId,
    pub noun: bool,
    pub second: bool,
    pub direction: bool,
    pub text: bool,
    pub number: bool,
    pub needs: [Need; 2],
    pub on_top: bool,
}

impl Form {
    /// With `wait` first, so that it is what passes time where anything would, and `take lamp` ahead of a bare `take`.
    pub fn all(game: &Game) -> Vec<Self> {
        let rules = game.grammar.rules().iter().filter(|rule| !matches!(Action::of(rule.verb).run, Run::Session(_)));
        let mut forms: Vec<_> = rules.map(Self::of).collect();
        if game.world().definitions().any(|entity| entity.has_hook(Trigger::Obeys)) {
            let orders =
                forms.iter().filter(|form| form.action().for_anyone).map(|&form| Self { is_order: true, ..form });
            forms.extend(orders.collect::<Vec<_>>());
        }
        // `go to` and `back` walk and open doors, even in a world that has no words for those.
        if game.grammar.rules().iter().any(|rule| [GO_TO.verb(), BACK.verb()].contains(&rule.verb)) {
            forms.push(Self { direction: true, ..Self::bare(GO.verb()) });
            forms.push(Self { noun: true, ..Self::bare(OPEN.verb()) });
        }
        forms.sort_by_key(|&Self { is_order, verb, noun, second, direction, text, number, needs, on_top }| {
            (
                is_order,
                verb != WAIT.verb(),
                verb.index(),
                !(noun || direction),
                [noun, second, direction, text, number, on_top],
                needs,
            )
        });
        forms.dedup();
        forms
    }

    fn bare(verb: VerbId) -> Self {
        Self::of_command(&Command::new(verb))
    }

    pub fn of(Rule { verb, pattern, on_top, .. }: &Rule) -> Self {
        let [noun, second, direction, text, number] =
            [Part::Noun, Part::Second, Part::Direction, Part::Text, Part::Number].map(|slot| pattern.has(&slot));
        Self {
            is_order: false,
            verb: *verb,
            noun,
            second,
            direction,
            text,
            number,
            needs: pattern.needs,
            on_top: *on_top,
        }
    }

    pub fn of_command(command: &Command) -> Self {
        Self {
            is_order: command.actor.is_some(),
            verb: command.verb,
            noun: command.nouns.is_some(),
            second: command.second.is_some(),
            direction: command.direction.is_some(),
            text: command.text.is_some(),
            number: command.number.is_some(),
            needs: command.needs,
            on_top: command.on_top,
        }
    }

    /// Whether it takes any text or number that a player cares to type.
    pub fn is_open(self) -> bool {
        self.text || self.number
    }

    /// Whether it is a library verb that nothing in the world seems to be for.
    pub fn seems_idle(self, world: &World, hints: &Hints) -> bool {
        let (action, verb) = (self.action(), world.verb(self.verb));
        let may_be_answered = match action.only_replies {
            true => verb.is_named || hints.words.contains(action.name),
            false => verb.is_hooked || is_advertised(world, self.verb),
        };
        action.is_library && !may_be_answered
    }

    /// Whether its verb only replies, and nothing in the world names that verb.
    pub fn is_stock(self, world: &World) -> bool {
        self.action().only_replies && !world.verb(self.verb).is_named
    }

    /// Whether it is given its reply whatever it names, without being out of reach or handed over to another verb.
    pub fn always_replies(self) -> bool {
        self.action().fallback.is_none() && (self.action().range == Range::Sight || !self.noun)
    }

    /// Whether it can do nothing that another stock form and the standard verbs cannot, for as long as no script tells
    /// their verbs apart.
    pub fn is_twin_of(self, other: Self, world: &World) -> bool {
        Self { verb: other.verb, ..self } == other
            && self.is_stock(world)
            && other.is_stock(world)
            && other.always_replies()
            && self.action().takes_time == other.action().takes_time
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

    /// Whether the engine itself makes something of the text, in a way that no move stands for. That of `ask` names a
    /// topic, and a library verb at most hands its text on to `ask`.
    pub fn hides_text(self, world: &World) -> bool {
        self.text && self.standard(world).is_some_and(|standard| !standard.is(&ASK) && !standard.is_library)
    }

    /// The command, with any text or number left open.
    pub fn command(self, noun: Option<Id>, second: Option<Id>, direction: Option<Direction>) -> Command {
        let nouns = noun.map(|noun| Nouns::from([noun]));
        let (text, number) = (self.text.then(|| ANY_TEXT.into()), self.number.then_some(ANY_NUMBER));
        Command {
            nouns,
            second,
            needs: self.needs,
            on_top: self.on_top,
            direction,
            text,
            number,
            ..Command::new(self.verb)
        }
    }
}

/// What can fill a slot, or the lack of one.
pub fn fillings<T: Clone>(has_slot: bool, choices: &[T]) -> Vec<Option<T>> {
    if has_slot { choices.iter().cloned().map(Some).collect() } else { vec![None] }
}

/// The directions that can be typed here: the exits first, and then those of every place, where a hook may lead on.
pub fn directions(stage: &Stage) -> Vec<Direction> {
    let steps = stage.grid().into_iter().flat_map(|_| Direction::CARDINAL);
    let exits = stage.exits();
    let exits = exits.iter().map(|exit| exit.direction.clone());
    let mut own: Vec<_> = stage.world.directions.values().cloned().collect();
    own.sort_by(|a, b| a.name().cmp(b.name()));
    let mut directions = Vec::new();
    for direction in steps.chain(exits).chain(Direction::standard_names().map(Direction::new)).chain(own) {
        if !directions.contains(&direction) {
            directions.push(direction);
        }
    }
    directions
}
