//! The game as it stands, as data for a front end. It holds only what the player could have read.

mod heard;
mod map;
mod offers;
mod status;
mod things;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Game, answer, spans::Paragraph};
use crate::{
    actions::{look, quests, talk},
    diagnostic::Diagnostic,
    stage::{Outcome, Output, Stage, Style},
    world::{self, Id},
};
pub(super) use heard::Heard;
pub use map::{Map, MapExit, MapRoom, Standing, TileRoom};
pub use offers::Offer;
use offers::Offers;
pub(super) use status::MESSAGES;
pub use status::{Place, Status};
pub use things::Thing;

/// All that a front end shows beside the story, but for the maps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// The place, the figures and the ending. In JSON its fields are the view's own.
    #[serde(flatten)]
    pub status: Status,
    /// The exits that `look` lists.
    pub exits: Vec<Exit>,
    /// The things and characters that `look` mentions.
    pub things: Vec<Thing>,
    /// What the player carries or wears, and what can be seen in that.
    pub inventory: Vec<Thing>,
    /// The commands that `help` lists and that need no more words, the world's own first.
    pub commands: Vec<String>,
    /// The quest log.
    pub quests: Vec<Quest>,
    /// The question that the next line must answer.
    pub question: Option<Question>,
    /// The topics of the conversation under way. Any other command leaves it.
    pub menu: Option<Menu>,
}

/// A way out of the player's location.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Exit {
    /// Such as `north`, or a word of the author's.
    pub direction: String,
    /// The line that takes it. There is none during a question, or after the ending.
    pub command: Option<String>,
    /// The id of the place that it leads to, if the player has been there.
    pub to: Option<String>,
}

/// An entry of the quest log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Quest {
    /// The author's id for it.
    pub id: String,
    /// Its title.
    pub name: String,
    /// `active`, `done` or `failed`.
    pub status: &'static str,
    /// What the log says of it, a paragraph at a time.
    pub details: Vec<String>,
}

/// A question from a script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Question {
    /// What is asked.
    pub prompt: String,
    /// With none, any text is an answer.
    pub choices: Vec<Choice>,
}

/// The topics on offer in a conversation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Menu {
    /// The id of the character who is being talked to.
    pub partner: String,
    /// One for each topic.
    pub choices: Vec<Choice>,
}

/// An answer to a question, or a line of a menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choice {
    /// What the player reads.
    pub text: String,
    /// The line that picks it.
    pub command: String,
}

impl Game {
    /// The game as it stands. Asking changes nothing. A part whose script fails is left empty: see [`Status::fault`].
    pub fn view(&self) -> View {
        let (mut view, fault) = self.peek(|stage| {
            let room = self.describe_room();
            let (around, carried) =
                (self.survive(things::mentioned(self, &room)).unwrap_or_default(), things::carried(stage));
            let offers = Offers::new(self, around.iter().chain(&carried));
            View {
                status: status::of(self),
                exits: self.survive(exits(stage, &room)).unwrap_or_default(),
                things: things::describe(stage, &around, &offers),
                inventory: things::describe(stage, &carried, &offers),
                commands: offers::whole_commands(self),
                quests: self.survive(quest_log(stage)).unwrap_or_default(),
                question: self.open_question(),
                menu: self.survive(menu(stage)).flatten(),
            }
        });
        view.status.fault = fault;
        view
    }

    /// As [`Game::complete`], but it offers only the exits and things in the view, and by their names there.
    pub fn complete_from_view(&self, line: &str) -> (usize, Vec<String>) {
        let complete = |stage: &Stage| {
            let room = self.describe_room();
            let mut known = self.survive(things::mentioned(self, &room)).unwrap_or_default();
            known.extend(things::carried(stage));
            let names: FxHashMap<_, _> = known.into_iter().map(|thing| (thing.id, thing.name)).collect();
            let (start, mut options) = self.complete_with(&|id| names.get(&id).cloned(), line);
            let (all, listed) = (stage.exits(), self.survive(exits(stage, &room)).unwrap_or_default());
            let is_exit = |word: &str| all.iter().any(|exit| exit.direction.name() == word);
            options.retain(|word| !is_exit(word) || listed.iter().any(|exit| exit.direction == *word));
            (start, options)
        };
        self.peek(complete).0
    }

    /// Works something out with the author's scripts, and then takes back every trace of that.
    /// Also returns the first script error that `work` survived.
    fn peek<T>(&self, work: impl FnOnce(&Stage) -> T) -> (T, Option<Diagnostic>) {
        let stage = self.stage();
        let mut scratch = Box::<Output>::default();
        scratch.annotated = true;
        let output = std::mem::replace(&mut *stage.output(), scratch);
        let (moment, trace, mark) = (stage.moment.get(), stage.trace.take(), stage.state_mut().mark());
        self.host.refuel();
        let result = work(stage);
        stage.state_mut().roll_back(mark);
        stage.moment.set(moment);
        stage.trace.replace(trace);
        let scratch = std::mem::replace(&mut *stage.output(), output);
        (result, scratch.fault)
    }

    /// What `look` would say. The view goes by that, so it keeps whatever secrets the author's wording keeps.
    fn describe_room(&self) -> Vec<Paragraph> {
        let stage = self.stage();
        let mark = stage.state_mut().mark();
        self.survive(look::describe(stage));
        stage.state_mut().roll_back(mark);
        stage.output().seal();
        stage.output().spans()
    }

    fn open_question(&self) -> Option<Question> {
        let question = self.question()?;
        let labels = self.labels(&question.choices);
        let choice = |at: usize| Choice { text: Output::plain(&labels[at]), command: answer::command_for(&labels, at) };
        Some(Question { prompt: Output::plain(&question.prompt), choices: (0..labels.len()).map(choice).collect() })
    }
}

/// Whether the next line can be an action in the story.
fn can_act(stage: &Stage) -> bool {
    !stage.is_over() && stage.state().asking() == 0
}

fn id_of(stage: &Stage, id: Id) -> String {
    Output::plain(stage.state().id_name(id))
}

fn name_of(stage: &Stage, id: Id) -> String {
    Output::plain(stage.state().name(id))
}

fn exits(stage: &Stage, room: &[Paragraph]) -> Outcome<Vec<Exit>> {
    let lists = room.iter().filter(|paragraph| paragraph.style == Style::Exits);
    let listed: Vec<_> = lists.flat_map(|list| &list.spans).filter_map(|span| span.command.as_ref()).collect();
    let if_listed = |exit: &world::Exit| {
        let command = Some(look::command_for(&exit.direction)).filter(|command| listed.contains(&command))?;
        let to = exit.to.filter(|&to| look::survey::has_visited(&stage.state(), to));
        Some(Exit {
            direction: exit.direction.name().to_owned(),
            command: can_act(stage).then_some(command),
            to: to.map(|to| id_of(stage, to)),
        })
    };
    Ok(look::known_exits(stage, &stage.exits())?.into_iter().filter_map(if_listed).collect())
}

fn quest_log(stage: &Stage) -> Outcome<Vec<Quest>> {
    let entry = |(quest, status)| {
        let details = quests::details(stage, quest)?.iter().map(|text| Output::plain(text)).collect();
        Ok(Quest { id: id_of(stage, quest), name: name_of(stage, quest), status, details })
    };
    quests::known(stage).into_iter().map(entry).collect()
}

fn menu(stage: &Stage) -> Outcome<Option<Menu>> {
    let Some(partner) = stage.state().partner().filter(|_| can_act(stage)) else { return Ok(None) };
    let choice = |(number, (_, prompt)): (usize, (_, String))| Choice {
        text: Output::plain(&prompt),
        command: number.to_string(),
    };
    let choices: Vec<_> = (1..).zip(talk::menu(stage, partner)?).map(choice).collect();
    Ok((!choices.is_empty()).then(|| Menu { partner: id_of(stage, partner), choices }))
}
