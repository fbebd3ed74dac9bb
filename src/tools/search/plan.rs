//! What the searches of one game share, and go on learning from the log.

use std::rc::Rc;

use super::{
    futile::Futile,
    key::Keys,
    moves::Form,
    priority::{self, Priority},
    relevance::Relevance,
    spelling, texts,
    texts::ShownWords,
};
use crate::{
    game::{Game, Move},
    script::analysis::Hints,
    state::{Access, Field, Log, Test},
    world::{Prop, Value},
};

pub struct Plan {
    pub(super) forms: Vec<Form>,
    /// For each of those, whether it is tried only last.
    pub(super) idle: Vec<bool>,
    /// The forms that are left out because one of those does the same, each with whether it is idle.
    twins: Vec<(Form, bool)>,
    pub(super) relevance: Relevance,
    pub(super) keys: Keys,
    pub(super) futile: Futile,
    pub(super) shown: ShownWords,
    /// How much all runs have read and written, which measures their time better than their number does.
    pub(super) toil: u64,
    /// That of the last run.
    log: Option<Box<Log>>,
}

impl Plan {
    /// Also readies the game for searching, after which it shows no text and has no `undo`.
    pub fn new(game: &mut Game, hints: Hints) -> Self {
        let shown = ShownWords::new(game.output().text());
        game.mute();
        game.stage().state_mut().keep_every_change();
        let (mut forms, mut idle, mut twins) = (Vec::new(), Vec::new(), Vec::new());
        let mut all = Form::all(game);
        all.sort_by_key(|form| form.is_stock(game.world()) && !form.always_replies());
        for form in all {
            let is_idle = form.seems_idle(game.world(), &hints);
            if forms.iter().any(|&kept| form.is_twin_of(kept, game.world())) {
                twins.push((form, is_idle));
            } else {
                forms.push(form);
                idle.push(is_idle);
            }
        }
        Self {
            forms,
            idle,
            twins,
            relevance: Relevance::new(game.world(), hints),
            keys: Keys::default(),
            futile: Futile::default(),
            shown,
            toil: 0,
            log: Some(Box::default()),
        }
    }

    pub fn key(&self, game: &Game) -> super::Key {
        let state = game.stage().state();
        self.keys.key(&state, super::key::sum(&state), super::key::spot(&state))
    }

    /// A key that tells apart even states that differ only in what no turn has read.
    pub fn whole_key(&self, game: &Game) -> super::Key {
        super::key::whole(&game.stage().state())
    }

    /// Tests a condition that the search will go on testing, so that it learns what that reads.
    pub fn watch(&mut self, game: &mut Game, holds: &mut dyn FnMut(&Game) -> bool) -> bool {
        self.observe(game, None, &[], |game| holds(game))
    }

    /// Plays a line, and returns each field that it changed, with its value before and after.
    pub fn changes(&mut self, game: &mut Game, line: &str) -> Vec<(Field, Value, Value)> {
        let mark = game.stage().state_mut().mark();
        let existing = game.stage().state().ids().len();
        game.try_line(line);
        let state = game.stage().state();
        let fields = super::key::changed_since(&state, mark).into_iter().map(|it| Field::Value(it.id, it.prop));
        let after: Vec<_> = fields.filter(|it| it.owner().index() < existing).map(|it| (it, state.field(it))).collect();
        drop(state);
        game.stage().state_mut().roll_back(mark);
        let changes =
            after.into_iter().map(|(field, after)| (field, game.stage().state().field(field), after)).collect();
        game.try_line(line);
        changes
    }

    /// How to type each likely move that names a thing, in the state where the game stands.
    pub fn likely_deeds(&mut self, game: &mut Game) -> Vec<Rc<str>> {
        let things = priority::nameable(self, game);
        let mut steps = priority::moves(self, game, &things, Priority::Likely, false);
        steps.retain(|step| matches!(step, Move::Command(command) if command.nouns.is_some()) && !texts::is_open(step));
        let spell = |step| {
            let mark = game.stage().state_mut().mark();
            let line = spelling::play(game, &[step]);
            game.stage().state_mut().roll_back(mark);
            line?.pop()
        };
        steps.into_iter().filter_map(spell).collect()
    }

    /// Whether the action of a line rolls dice, or picks by the turn. The game is left as it was.
    pub fn is_gamble(&mut self, game: &mut Game, line: &str) -> bool {
        let mark = game.stage().state_mut().mark();
        self.logged(game, |_| {}, |game| game.try_line(line));
        game.stage().state_mut().roll_back(mark);
        self.log().entries[self.log().action()].iter().any(|entry| match entry.access {
            Access::Add(Field::Value(_, prop)) => prop == Prop::ROLLS,
            access => entry.by_script && access == Access::Read(Field::TURN, Test::Value),
        })
    }

    pub(super) fn log(&self) -> &Log {
        self.log.as_ref().expect("the log is lent only during a run")
    }

    /// Runs something with the log kept. `prepare` is given the empty log.
    pub(super) fn logged<T>(
        &mut self,
        game: &mut Game,
        prepare: impl FnOnce(&mut Log),
        run: impl FnOnce(&mut Game) -> T,
    ) -> T {
        let mut log = self.log.take().expect("runs do not nest");
        log.clear();
        prepare(&mut log);
        game.stage().state_mut().swap_log(Some(log));
        let result = run(game);
        self.log = game.stage().state_mut().swap_log(None);
        self.toil += self.log().entries.len() as u64;
        self.admit_twins();
        result
    }

    /// Brings in the twins that the last run could have told apart: by comparing `verb` with their names, or in any way.
    fn admit_twins(&mut self) {
        let log = self.log.as_ref().expect("the run is over");
        if log.named_stock_verb || log.compared.iter().any(|value| matches!(value, Value::Text(_))) {
            let is_told_apart = |(form, _): &mut (Form, bool)| {
                log.named_stock_verb || log.compared.iter().any(|name| name.text() == form.action().name)
            };
            for (form, is_idle) in self.twins.extract_if(.., is_told_apart) {
                self.forms.push(form);
                self.idle.push(is_idle);
            }
        }
    }

    /// Runs something in a real state, and learns from what it read. `step` is the move that it makes, if any.
    pub(super) fn observe<T>(
        &mut self,
        game: &mut Game,
        step: Option<&Move>,
        choices: &[u32],
        run: impl FnOnce(&mut Game) -> T,
    ) -> T {
        let result = self.logged(game, |log| log.choices.extend(choices), run);
        let (log, state) = (self.log.as_ref().expect("the run is over"), game.stage().state());
        self.keys.learn(log);
        self.relevance.learn(&state, log, step);
        result
    }

    /// Notes the move that was last run if its action changed nothing. It must have been taken back.
    pub(super) fn learn_futile(&mut self, game: &Game, step: &Move) {
        self.futile.learn(&game.stage().state(), step, self.log.as_ref().expect("the run is over"));
    }

    /// Grows whenever something is learnt that makes more states, or more moves, worth trying.
    pub(super) fn edition(&self) -> usize {
        self.keys.edition() + self.shown.words.len() + self.forms.len()
    }
}
