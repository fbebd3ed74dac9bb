//! What the searches of one game share, and go on learning from the log.

use super::{futile::Futile, key::Keys, moves::Form, relevance::Relevance, texts::ShownWords};
use crate::{
    game::{Game, Move},
    script::analysis::Hints,
    state::Log,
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
        for form in Form::all(game) {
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
        if self.log().named_stock_verb {
            for (form, is_idle) in self.twins.drain(..) {
                self.forms.push(form);
                self.idle.push(is_idle);
            }
        }
        result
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
